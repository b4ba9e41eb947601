"""The teams page."""

from js import Element

from peluang import InputError
from peluang.draw.rules import ORDER, TEAMS, Rule
from peluang.errors import Message
from peluang.lists import splitting, team_steps
from peluang.lists.model import NameList
from peluang.randomness import SYSTEM
from peluang.slicing import slices
from peluang.teams import problem
from peluang_site.browser import clock, dom, events, fields
from peluang_site.browser.page import Page
from peluang_site.tools.teams.result import Result
from peluang_site.tools.teams.settings import Settings
from peluang_site.tools.teams.state import TeamsState
from peluang_site.views.language import _
from peluang_site.widgets import unmoved
from peluang_site.widgets.handover import parcels
from peluang_site.widgets.name_list.panel import NameListPanel
from peluang_site.widgets.name_list.view import Options
from peluang_site.widgets.projector.screen import Projector
from peluang_site.widgets.unmoved import ListsState

DEAL_SECONDS = 0.5
# The teams of more people than this need the whole of a phone's screen.
FEW_NAMES = 20
PROJECTOR_SECONDS_A_NAME = 0.2
MOST_PROJECTOR_SECONDS = 8


class TeamsPage(Page):
    """Splits the people who are here."""

    def preparation(self) -> events.Job | None:
        return self.visit.one(ListsState).unfinished_loading()

    def open(self) -> None:
        self.state = self.visit.state(TeamsState)
        self.list = NameListPanel(self, Options(captains=True))
        self.library = self.list.library
        self.settings = Settings(self, self.library)
        self.result = Result(self, self.library)
        self.projector = Projector(self, advance=self.advance)
        self.projector.opened.add_listener(self.deal)
        self.list.changed.add_listener(self.draw)
        self.on_click("#split", self.start_shuffling)
        self.on_click("#seal", self.seal)
        self.on("click", "#carry [data-tool]:not(#seal)", self.carry)
        self.list.open(unmoved.receive(self, "teams").names)

    def draw(self) -> None:
        self.settings.draw()
        self.result.draw(self.planned_teams())
        weighted = any(person.written != person.name for person in self.list.names.people)
        dom.show("#weights-note", weighted)

    def planned_teams(self) -> int:
        """How many teams Shuffle would give, or 0. A fault in the plan is told only at Shuffle."""
        typed, mode = fields.text("#amount"), fields.chosen("mode")
        people = len(self.list.names.present)
        if mode == "order" or not typed.isdecimal() or len(typed) > 4 or not 1 <= int(typed) <= people:
            return 0
        return int(typed) if mode == "teams" else problem.count_for_size(people, int(typed))

    def advance(self) -> None:
        names = self.list.names
        if self.running("deal"):
            self.result.finish_dealing()
        elif names.split and splitting.is_used(names, names.split):
            dom.toast(_("These teams are in use. For new ones, press Shuffle."))
        else:
            self.start_shuffling()

    def start_shuffling(self) -> None:
        if self.running("shuffle"):
            return
        self.list.require(2)
        self.settings.take_titles()
        self.settings.take_amount()
        self.run("shuffle", self.shuffle(self.list.names))

    async def shuffle(self, names: NameList) -> None:
        times_opened = self.library.times_opened
        dom.find("#split").setAttribute("aria-busy", "true")
        dom.find("#shown").inert = True
        try:
            with fields.about("#amount"):
                split = await slices.finish(splitting.shuffle(names, clock.today(), SYSTEM))
        except events.RefusedError:
            if self.projector.is_on:  # The reason names people, so the room does not see it.
                dom.toast(_("No teams could be made. Leave full screen to see why."))
            raise
        finally:
            if dom.exists("#split"):
                dom.find("#split").removeAttribute("aria-busy")
                dom.find("#shown").inert = False
        if times_opened != self.library.times_opened:
            return
        if names.split:
            self.state.change(
                self.library, Message("the shuffle"), team_steps.show(split), team_steps.show(names.split)
            )
        else:
            self.library.change(team_steps.show(split))
        await slices.pause()
        self.deal()
        if len(names.present) > FEW_NAMES:
            dom.reveal_top("#splitting")
        self.result.announce()

    def deal(self) -> None:
        if not self.list.names.split:
            return
        slowly = min(MOST_PROJECTOR_SECONDS, PROJECTOR_SECONDS_A_NAME * len(self.list.names.present))
        self.result.deal(slowly if self.projector.is_on else DEAL_SECONDS)

    def carry(self, button: Element) -> None:
        unmoved.send_people(self, dom.data(button, "tool"), self.list.require(1))

    def seal(self) -> None:
        people = self.list.require(2)
        self.settings.take_amount()
        names = self.list.names
        if names.plan.mode == "order":
            unmoved.send(self, "draw", parcels.Parcel(rule=Rule(ORDER)))
            return
        wishes = splitting.wishes(names)
        with fields.about("#names"):
            if any(person.id in names.captains for person in people):
                raise InputError(
                    "A sealed draw cannot spread captains. Untick them first, or split the teams here."
                )
            if wishes.mix or wishes.ratings or wishes.apart or wishes.together or wishes.history:
                raise InputError(
                    "A sealed draw cannot mix, balance, keep rules or find new partners. Turn those off first, or split the teams here."  # noqa: E501
                )
        unmoved.send(self, "draw", parcels.Parcel(rule=Rule(TEAMS, splitting.team_count(names))))
