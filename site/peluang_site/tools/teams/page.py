"""The teams page."""

from peluang import InputError, teams
from peluang.randomness import SYSTEM, shuffled
from peluang_site.browser import dom, fields, motion, sharing
from peluang_site.browser.page import Page
from peluang_site.tools.teams import view
from peluang_site.widgets.name_list.panel import NameListPanel
from peluang_site.widgets.results import view as results

# The last result, which outlasts a look at another page. A random order is one list with no team.
_teams: list[list[str]] = []
_order: list[str] = []
_split_among: list[str] = []


class View(Page):
    def open(self) -> None:
        self.list = NameListPanel(self, "teams", self.draw_plan)
        self.on_click("#split", self.split)
        self.on_click(
            "#copy", lambda: sharing.copy(results.teams_as_text(_teams) or results.numbered(_order))
        )
        self.on_click("#seal", self.seal)
        self.on_edit("#plan", self.draw_plan)
        self.draw_result()
        self.list.open()

    def team_count(self, people: int) -> int:
        amount = fields.whole("#amount")
        return amount if dom.chosen("mode") == "teams" else teams.count_for_size(people, amount)

    def planned_sizes(self, people: int) -> list[int]:
        """Without complaint: what is wrong with the plan is said when it is carried out."""
        typed, mode = fields.text("#amount"), dom.chosen("mode")
        if mode == "order" or not (typed.isdecimal() and len(typed) < 5 and 0 < int(typed) <= people):
            return []
        count = int(typed) if mode == "teams" else teams.count_for_size(people, int(typed))
        return [len(range(at, people, count)) for at in range(count)]

    def draw_plan(self) -> None:
        dom.find("#amount-box").disabled = dom.chosen("mode") == "order"
        here = [person.name for person in self.list.present()]
        dom.show("#outdated", bool(_split_among) and here != _split_among)
        if not _split_among:
            dom.fill("#result", view.waiting(self.planned_sizes(len(here))))
        dom.show("#weights-note", any(person.weight > 1 for person in self.list.everyone))

    def split(self) -> None:
        people, leading = self.list.require(2), set(self.list.kept.captains)
        if dom.chosen("mode") == "order":
            _teams[:], _order[:] = [], shuffled([person.name for person in people], SYSTEM)
        else:
            captains = [person.name + view.CAPTAIN for person in people if person.key in leading]
            others = [person.name for person in people if person.key not in leading]
            with fields.about("#amount"):
                _teams[:], _order[:] = teams.split(captains, others, self.team_count(len(people)), SYSTEM), []
        _split_among[:] = [person.name for person in people]
        dom.show("#outdated", False)
        self.draw_result()
        for at, card in enumerate(dom.find_all("#result > *")[:24]):
            motion.animate(card, [{"opacity": 0, "translate": "0 14px", "offset": 0}], 0.25, delay=at * 0.04)
        dom.reveal("#split")
        dom.reveal("#result")
        dom.announce(results.teams_as_text(_teams)[:600] or results.numbered(_order[:40]))

    def draw_result(self) -> None:
        if _teams or _order:
            dom.fill("#result", results.team_cards(_teams) if _teams else results.ranked(_order))
            dom.find("#result").classList.remove("waiting")
            dom.enable("#copy")

    def seal(self) -> None:
        people = self.list.require(2)
        if dom.chosen("mode") == "order":
            self.list.carry("draw", "order")
            return
        count = self.team_count(len(people))
        with fields.about("#names"):
            if any(person.key in self.list.kept.captains for person in people):
                raise InputError(
                    "A sealed draw cannot spread captains. Untick them first, or split the teams here."
                )
        self.list.carry("draw", f"teams={count}")
