"""The dice page. The taps write notation, and the notation is all that is rolled."""

import re
from collections import deque
from contextlib import suppress
from functools import lru_cache

from peluang import InputError, dice
from peluang.dice.distribution import Odds
from peluang.dice.notation import parse
from peluang.dice.rolling import Roll
from peluang.randomness import SYSTEM
from peluang_site.browser import dom, fields, links, motion, sharing
from peluang_site.browser.events import RefusedError
from peluang_site.browser.page import TYPING_SECONDS, Event, Page
from peluang_site.tools.dice import view
from peluang_site.views.language import _, number, say
from peluang_site.views.markup import Node, h
from peluang_site.views.odds import odds_table
from peluang_site.widgets.dice_faces import view as dice_faces

ROLL_SECONDS = 0.55
_TAPPABLE = re.compile(r"([1-9]|10|)d([0-9]{1,3})([a-z!<>=][a-z!<>=0-9]*)?([-+][0-9]{1,2})?")

_history: deque[tuple[str, Roll]] = deque(maxlen=50)
_odds = lru_cache(maxsize=4)(dice.odds)


class View(Page):
    def open(self) -> None:
        self.named: dict[str, Odds] = {}
        self.on_click("#roll", self.roll)
        self.on("click", "[data-edge]", self.roll_with_edge)
        self.on_edit("#taps", self.follow_taps)
        self.on_edit("#notation, #compared", self.typing)
        self.on_click("#clear", self.clear_history)
        self.on_click("#share-dice", lambda: sharing.share(self.link()))
        self.on("toggle", "#table", lambda _event: self.draw_table())
        self.on("hashchange", "", lambda _event: self.follow_link())
        self.draw_history()
        if dom.find("#notation").defaultValue == self.text and self.tapped() != view.DEFAULT:
            fields.put("#notation", self.tapped())  # Tapped before Python arrived.
        self.follow_link()

    @property
    def text(self) -> str:
        return fields.text("#notation")

    def link(self) -> str:
        return links.address(roll=self.text, vs=fields.text("#compared"))

    def follow_link(self) -> None:
        if links.read("roll"):
            fields.put("#notation", links.read("roll"))
            fields.put("#compared", links.read("vs"))
        self.lay_out()

    def modifier(self) -> str:
        modifier = fields.whole("#modifier")
        return f"{modifier:+}" if modifier else ""

    def tapped(self) -> str:
        return f"{fields.whole('#count')}d{dom.chosen('sides')}{self.modifier()}"

    def follow_taps(self) -> None:
        """A new modifier leaves the rest, such as the kh3 of 4d6kh3, as it is."""
        match, picked = self.tappable(), (fields.whole("#count"), int(dom.chosen("sides")))
        rest = match[3] if match and (int(match[1] or 1), int(match[2])) == picked else ""
        fields.put("#notation", f"{picked[0]}d{picked[1]}{rest or ''}{self.modifier()}")
        self.lay_out()

    def tappable(self) -> re.Match[str] | None:
        match = _TAPPABLE.fullmatch(self.text.lower().replace(" ", ""))
        return match if match and int(match[2]) in view.SIDES else None

    def match_taps(self) -> None:
        fields.put("#modifier", 0)
        if match := self.tappable():
            dom.choose("sides", int(match[2]))
            for field, value in (("#count", int(match[1] or 1)), ("#modifier", int(match[4] or 0))):
                fields.put(field, value)
        for button in dom.find_all("[data-edge]"):
            button.setAttribute("aria-pressed", str(self.text.startswith(button.dataset.edge)).lower())

    def typing(self) -> None:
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
            self.named = {}
            for stale in ("#words", "#dice", "#odds", "#table div"):
                dom.fill(stale)
            raise
        compared = fields.text("#compared")
        links.write(roll=self.text * (self.text != view.DEFAULT or bool(compared)), vs=compared)

    def lay_out(self) -> None:
        self.read()
        dom.fill("#dice", view.at_rest(self.text))
        self.draw_odds(None)

    def roll_with_edge(self, event: Event) -> None:
        fields.put("#notation", event.target.dataset.edge + self.modifier())
        self.roll()

    def roll(self) -> None:
        self.read()
        rolled = dice.roll(self.text, SYSTEM)
        _history.appendleft((self.text, rolled))
        dom.fill("#dice", dice_faces.on_table(rolled))
        if not dom.find_all("#compared:focus"):
            dom.reveal(".felt")
        for at, die in enumerate(dom.find_all("#dice .die")):
            spin = 500 * (-1) ** at
            frames: list[dict[str, object]] = [
                {"translate": f"{-160 + at % 4 * 25}px -70px", "rotate": f"{spin}deg", "opacity": 0},
                {"translate": "-20px 10px", "rotate": f"{spin / 5}deg", "offset": 0.5},
                {"translate": "-4px -10px", "rotate": "-12deg", "offset": 0.78},
            ]
            motion.animate(die, frames, ROLL_SECONDS - at % 3 * 0.07, easing="ease-out")
        self.later("land", motion.duration(ROLL_SECONDS), lambda: self.land(rolled))

    def land(self, rolled: Roll) -> None:
        dom.fill("#result", h("span", _("Total")), h("strong", number(rolled.total)))
        dom.announce(f"{_('Total')} {number(rolled.total)}")
        self.draw_history()
        self.draw_odds(rolled.total)

    def draw_odds(self, total: int | None) -> None:
        try:
            odds = _odds(self.text)
        except InputError as error:
            self.named = {}
            dom.fill("#odds", h("p.notice", say(error.message)))
        else:
            self.named = {self.text: odds}
            with suppress(RefusedError), fields.about("#compared"):
                if (compared := fields.text("#compared")).strip():
                    self.named[compared] = _odds(compared)
            dom.fill("#odds", view.overview(self.named, total))
            dom.fill("#luck", view.luck(odds, total))
        self.draw_table()

    def draw_table(self) -> None:
        dom.fill("#table div", odds_table(self.named) if self.named and dom.find("#table").open else None)

    def clear_history(self) -> None:
        _history.clear()
        self.draw_history()

    def draw_history(self) -> None:
        dom.fill("#history", (_history_line(*entry) for entry in _history))
        dom.enable("#clear", bool(_history))


def _history_line(text: str, rolled: Roll) -> Node:
    shown = dice_faces.as_text(rolled)
    detail = h("span.quiet", h("code", text), " ", shown[:120], "…" * (len(shown) > 120))
    return h("li", h("strong", number(rolled.total)), detail)
