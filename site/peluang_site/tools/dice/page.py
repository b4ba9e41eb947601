"""The dice page. The taps write notation, and the notation is all that is rolled."""

from collections import deque
from contextlib import suppress
from functools import lru_cache

from js import Element

from peluang import InputError, dice
from peluang.dice import taps
from peluang.dice.distribution import Odds
from peluang.dice.notation import parse
from peluang.dice.rolling import Roll
from peluang.dice.taps import Taps
from peluang.randomness import SYSTEM
from peluang_site.browser import clipboard, dom, fields, links, motion
from peluang_site.browser.events import RefusedError
from peluang_site.browser.page import TYPING_SECONDS, Page
from peluang_site.tools.dice import view
from peluang_site.views.language import _, number, say
from peluang_site.views.markup import Node, h
from peluang_site.views.odds import odds_table
from peluang_site.widgets.dice_faces import view as dice_faces

ROLL_SECONDS = 0.55
HISTORY_LENGTH = 50
LONGEST_HISTORY_LINE = 120


class DiceState:
    """This visit's rolls, newest first, and the last few odds that were worked out."""

    def __init__(self) -> None:
        self.history: deque[tuple[str, Roll]] = deque(maxlen=HISTORY_LENGTH)
        self.odds = lru_cache(maxsize=4)(dice.odds)


class DicePage(Page):
    """Rolls the notation, and shows its odds."""

    def open(self) -> None:
        self.state = self.visit.state(DiceState)
        self.shown_odds: dict[str, Odds] = {}
        self.on_click("#roll", self.roll)
        self.on("click", "[data-edge]", self.roll_with_edge)
        self.on_edit("#taps", self.follow_taps)
        self.on_edit("#notation, #compared", self.follow_typing)
        self.on_click("#clear", self.clear_history)
        self.on_click("#share-dice", self.share)
        self.on("toggle", "#table", lambda _details: self.draw_table())
        self.on_window("hashchange", self.follow_link)
        self.draw_history()
        if fields.untouched("#notation"):
            fields.put("#notation", _tapped().notation())  # There may have been taps before Python arrived.
        self.follow_link()

    @property
    def text(self) -> str:
        return fields.text("#notation")

    def share(self) -> None:
        clipboard.share(links.address(roll=self.text, vs=fields.text("#compared")))

    def follow_link(self) -> None:
        if links.read("roll"):
            fields.put("#notation", links.read("roll"))
            fields.put("#compared", links.read("vs"))
        self.lay_out()

    def write_link(self) -> None:
        compared = fields.text("#compared")
        if self.text == view.DEFAULT and not compared:
            links.write()
        else:
            links.write(roll=self.text, vs=compared)

    def typed_as_taps(self) -> Taps | None:
        """The taps that would write the notation, if the page has such taps."""
        typed = taps.read(self.text)
        if typed and typed.sides in view.SIDES:
            return typed
        return None

    def follow_taps(self) -> None:
        """Write the notation. A new modifier leaves the rest, such as the kh3 of 4d6kh3, as it is."""
        tapped = _tapped()
        typed = self.typed_as_taps()
        if typed and (typed.dice, typed.sides) == (tapped.dice, tapped.sides):
            tapped = tapped._replace(options=typed.options)
        fields.put("#notation", tapped.notation())
        self.lay_out()

    def match_taps(self) -> None:
        """Set the taps to what the notation says."""
        fields.put("#modifier", 0)
        typed = self.typed_as_taps()
        if typed:
            fields.choose("sides", typed.sides)
            fields.put("#count", typed.dice)
            fields.put("#modifier", typed.modifier)
        for button in dom.find_all("[data-edge]"):
            dom.set_aria(button, "pressed", self.text.startswith(dom.data(button, "edge")))

    def follow_typing(self) -> None:
        self.stop("land")
        self.later("lay out", TYPING_SECONDS, self.lay_out)

    def read(self) -> None:
        """Check the notation, and blank whatever belonged to the last one."""
        self.stop("land")
        self.stop("lay out")
        dom.fill("#result")
        dom.fill("#luck", view.luck())
        self.match_taps()
        try:
            with fields.about("#notation"):
                dom.set_text("#words", view.in_words(parse(self.text)))
        except RefusedError:
            self.shown_odds = {}
            for stale in ("#words", "#dice", "#odds", "#table div"):
                dom.fill(stale)
            raise
        self.write_link()

    def lay_out(self) -> None:
        """Show the dice at rest, with their odds."""
        self.read()
        dom.fill("#dice", view.at_rest(self.text))
        self.draw_odds(None)

    def roll_with_edge(self, button: Element) -> None:
        """Roll with advantage or disadvantage, keeping the modifier."""
        modifier = fields.whole("#modifier")
        text = dom.data(button, "edge")
        if modifier:
            text += f"{modifier:+}"
        fields.put("#notation", text)
        self.roll()

    def roll(self) -> None:
        self.read()
        rolled = dice.roll(self.text, SYSTEM)
        self.state.history.appendleft((self.text, rolled))
        dom.fill("#dice", dice_faces.on_table(rolled))
        if not dom.exists("#compared:focus"):
            dom.reveal(".felt")
        for at, die in enumerate(dom.find_all("#dice .die")):
            _tumble(die, at)
        self.later("land", motion.duration(ROLL_SECONDS), lambda: self.land(rolled))

    def land(self, rolled: Roll) -> None:
        dom.fill("#result", h("span", _("Total")), h("strong", number(rolled.total)))
        dom.announce(f"{_('Total')} {number(rolled.total)}")
        self.draw_history()
        self.draw_odds(rolled.total)

    def draw_odds(self, total: int | None) -> None:
        try:
            odds = self.state.odds(self.text)
        except InputError as error:
            self.shown_odds = {}
            dom.fill("#odds", h("p.notice", say(error.message)))
        else:
            self.shown_odds = {self.text: odds}
            self.add_compared_odds()
            dom.fill("#odds", view.overview(self.shown_odds, total))
            dom.fill("#luck", view.luck(odds, total))
        self.draw_table()

    def add_compared_odds(self) -> None:
        """A fault in the comparison is shown at its field, and the roll's own odds stay."""
        compared = fields.text("#compared")
        with suppress(RefusedError), fields.about("#compared"):
            if compared.strip():
                self.shown_odds[compared] = self.state.odds(compared)

    def draw_table(self) -> None:
        if self.shown_odds and dom.find("#table").open:
            dom.fill("#table div", odds_table(self.shown_odds))
        else:
            dom.fill("#table div")

    def clear_history(self) -> None:
        self.state.history.clear()
        self.draw_history()

    def draw_history(self) -> None:
        dom.fill("#history", [_history_line(text, rolled) for text, rolled in self.state.history])
        dom.enable("#clear", bool(self.state.history))


def _tapped() -> Taps:
    return Taps(fields.whole("#count"), int(fields.chosen("sides")), modifier=fields.whole("#modifier"))


def _tumble(die: Element, at: int) -> None:
    """Animate one die. Its spin, start and time vary with its place, so that the dice do not move as one."""
    spin = 500 if at % 2 == 0 else -500
    frames: list[dict[str, object]] = [
        {"translate": f"{-160 + at % 4 * 25}px -70px", "rotate": f"{spin}deg", "opacity": 0},
        {"translate": "-20px 10px", "rotate": f"{spin / 5}deg", "offset": 0.5},
        {"translate": "-4px -10px", "rotate": "-12deg", "offset": 0.78},
    ]
    motion.animate(die, frames, ROLL_SECONDS - at % 3 * 0.07, easing="ease-out")


def _history_line(text: str, rolled: Roll) -> Node:
    faces = dice_faces.as_text(rolled)
    if len(faces) > LONGEST_HISTORY_LINE:
        faces = faces[:LONGEST_HISTORY_LINE] + "…"
    return h("li", h("strong", number(rolled.total)), h("span.quiet", h("code", text), " ", faces))
