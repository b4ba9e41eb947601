"""The teams page."""

from typing import NamedTuple

from js import Element

from peluang import InputError, teams
from peluang.draw.rules import ORDER, TEAMS, Rule
from peluang.names.model import Person
from peluang.randomness import SYSTEM, shuffled
from peluang_site.browser import clipboard, dom, events, fields, motion
from peluang_site.browser.page import Page
from peluang_site.tools.teams import view
from peluang_site.widgets.handover import parcels
from peluang_site.widgets.name_list.panel import NameListPanel
from peluang_site.widgets.name_list.state import ListsState
from peluang_site.widgets.name_list.view import Options
from peluang_site.widgets.results import view as results

SLIDE_IN = [{"opacity": 0, "translate": "0 14px", "offset": 0}]


class Split(NamedTuple):
    teams: list[list[str]]


class RandomOrder(NamedTuple):
    names: list[str]


class TeamsState:
    """The last result, and who was here when it was made."""

    def __init__(self) -> None:
        self.result: Split | RandomOrder | None = None
        self.made_from: list[str] = []


class TeamsPage(Page):
    """Splits the people who are here."""

    def preparation(self) -> events.Job | None:
        return self.visit.state(ListsState).unfinished_loading()

    def open(self) -> None:
        self.state = self.visit.state(TeamsState)
        self.list = NameListPanel(self, Options(captains=True))
        self.list.changed.add_listener(self.draw_plan)
        self.on_click("#split", self.shuffle)
        self.on_click("#copy", lambda: clipboard.copy(self.result_as_text()))
        self.on_click("#seal", self.seal)
        self.on("click", "[data-carry]", self.carry)
        self.on_edit("#plan", self.draw_plan)
        self.draw_result()
        self.list.open(parcels.receive(self, "teams").names)

    def team_count(self, people: int, amount: int) -> int:
        if fields.chosen("mode") == "teams":
            return amount
        return teams.count_for_size(people, amount)

    def planned_sizes(self, people: int) -> list[int]:
        """The sizes that Shuffle would give, or none. A fault in the plan is told only at Shuffle."""
        typed = fields.text("#amount")
        if fields.chosen("mode") == "order" or not typed.isdecimal() or len(typed) > 4:
            return []
        if not 1 <= int(typed) <= people:
            return []
        return teams.sizes(people, self.team_count(people, int(typed)))

    def draw_plan(self) -> None:
        dom.find("#amount-box").disabled = fields.chosen("mode") == "order"
        here = [person.label for person in self.list.names.present]
        dom.show("#outdated", self.state.result is not None and here != self.state.made_from)
        if self.state.result is None:
            dom.fill("#result", view.waiting(self.planned_sizes(len(here))))
        dom.show("#weights-note", any(person.weight != "1" for person in self.list.names.people))

    def split(self, people: list[Person]) -> Split:
        leading = self.list.names.captains
        captains = [person.label + view.CAPTAIN for person in people if person.id in leading]
        others = [person.label for person in people if person.id not in leading]
        with fields.about("#amount"):
            count = self.team_count(len(people), fields.whole("#amount"))
            return Split(teams.split(captains, others, count, SYSTEM))

    def shuffle(self) -> None:
        people = self.list.require(2)
        names = [person.label for person in people]
        if fields.chosen("mode") == "order":
            self.state.result = RandomOrder(shuffled(names, SYSTEM))
        else:
            self.state.result = self.split(people)
        self.state.made_from = names
        dom.hide("#outdated")
        self.draw_result()
        for at, card in enumerate(dom.find_all("#result > *")[:24]):
            motion.animate(card, SLIDE_IN, 0.25, delay=at * 0.04)
        dom.reveal("#split")
        dom.reveal("#result")
        dom.announce(self.result_as_text()[:600])

    def result_as_text(self) -> str:
        result = self.state.result
        assert result
        if isinstance(result, Split):
            return results.teams_as_text(result.teams)
        return results.numbered(result.names)

    def draw_result(self) -> None:
        result = self.state.result
        if result is None:
            return
        if isinstance(result, Split):
            dom.fill("#result", results.team_cards(result.teams))
        else:
            dom.fill("#result", results.ranked(result.names))
        dom.find("#result").classList.remove("waiting")
        dom.enable("#copy")

    def carry(self, button: Element) -> None:
        parcels.send_people(self, dom.data(button, "carry"), self.list.require(1))

    def seal(self) -> None:
        people = self.list.require(2)
        if fields.chosen("mode") == "order":
            parcels.send(self, "draw", parcels.Parcel(rule=Rule(ORDER)))
            return
        count = self.team_count(len(people), fields.whole("#amount"))
        with fields.about("#names"):
            if any(person.id in self.list.names.captains for person in people):
                raise InputError(
                    "A sealed draw cannot spread captains. Untick them first, or split the teams here."
                )
        parcels.send(self, "draw", parcels.Parcel(rule=Rule(TEAMS, count)))
