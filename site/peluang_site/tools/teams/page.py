"""The teams' projector, and the animation that deals the names."""

from peluang_site.browser import clock, dom, motion
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.teams import result_view
from peluang_site.tools.teams.model import Advance, Deal, NotFound, Teams
from peluang_site.tools.teams.update import PROGRAM
from peluang_site.views.language import _
from peluang_site.views.posts import Post
from peluang_site.widgets.handover import buttons as handover
from peluang_site.widgets.name_list import page as name_list
from peluang_site.widgets.projector.screen import Projector

DEALT_IN = [{"opacity": 0, "translate": "0 -1.5em", "scale": 1.4, "offset": 0}]
DEAL_SECONDS = 0.5
PROJECTOR_SECONDS_A_NAME = 0.2
MOST_PROJECTOR_SECONDS = 8
# Past this many names, dealing them out would only slow the page down.
MOST_DEALT = 120


class TeamsPage(ToolPage[Teams]):
    program = PROGRAM

    def open(self) -> None:
        # When the last name will have been dealt, in milliseconds.
        self.dealt_at = 0.0
        self.projector = Projector(self, advance=self.advance)
        self.projector.opened.add_listener(self.deal)
        handover.attach(self)
        name_list.attach(self)

    def post(self) -> Post | None:
        return result_view.post(self.loop.model.names)

    def play(self, cue: object) -> None:
        if isinstance(cue, Deal):
            self.deal()
        elif isinstance(cue, NotFound) and self.projector.is_on:
            # The reason names people, so the room does not see it.
            dom.toast(_("No teams could be made. Leave full screen to see why."))

    def advance(self) -> None:
        """Show at once the names that are still to come, or else go on to new teams."""
        if clock.milliseconds() < self.dealt_at:
            self.dealt_at = 0
            for name in dom.find_all("#result li"):
                motion.stop(name)
        else:
            self.press(Advance())

    def deal(self) -> None:
        """Animate the names into their teams, round by round as cards are dealt."""
        split = self.loop.model.names.split
        if not split or motion.is_reduced() or sum(map(len, split.teams)) > MOST_DEALT:
            return
        teams = [list(card.querySelectorAll("li")) for card in dom.find_all("#result > *")]
        rounds = range(max(map(len, teams), default=0))
        in_turn = [team[at] for at in rounds for team in teams if at < len(team)]
        seconds = DEAL_SECONDS
        if self.projector.is_on:
            seconds = min(MOST_PROJECTOR_SECONDS, PROJECTOR_SECONDS_A_NAME * len(in_turn))
        for at, name in enumerate(in_turn):
            motion.animate(name, DEALT_IN, 0.25, delay=seconds * at / len(in_turn), easing="ease-out")
        self.dealt_at = clock.milliseconds() + 1000 * seconds
