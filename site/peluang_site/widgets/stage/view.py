"""What stands on the stage."""

import math
from collections.abc import Sequence

from peluang.randomness import Source
from peluang.text import shortened
from peluang_site.views.markup import Child, Node, h
from peluang_site.widgets.projector.view import LETTER_WIDTH, fit
from peluang_site.widgets.results.view import COLOURS

# The cues that `show.py` plays.
ROLL = "roll"
CELEBRATE = "celebrate"

ROLL_SECONDS = 2.6  # As in the stylesheet.
ROLLING_NAMES = 28
CONFETTI = 36
LONGEST_ROLLING_NAME = 22
_LETTERS_ON_A_LINE = 16
_BESIDE_A_NAME = 2.6  # Ems for a button, and for the letters being bold.


def stage(heading: str, content: Node, note: str = "", title: str = "", remark: str = "") -> Node:
    """What stands on the stage, under the event's `title`, a `heading` and a `remark`, and over a `note`."""
    return h(
        "div.stage",
        h(
            "div",
            h("p", title, id="stage-title"),
            h("p", heading, id="stage-heading"),
            h("p", remark, id="stage-remark"),
        ),
        h("div", content, id="stage-names"),
        h("p", note, id="stage-note"),
        h("div", id="confetti", aria_hidden="true", data_own=True),
        id="stage",
    )


def unknown() -> Node:
    """A question mark, where a winner will be."""
    return h("span.unknown", "?", aria_hidden="true")


def one_name(name: str) -> Node:
    """A name as large as fits. The stylesheet needs to know how many ems it is across and down."""
    longest_word = max(map(len, name.split()), default=1)
    on_a_line = max(min(longest_word, 2 * _LETTERS_ON_A_LINE), min(len(name), _LETTERS_ON_A_LINE), 3)
    lines = 1 if len(name) <= on_a_line else math.ceil(1.3 * len(name) / on_a_line)
    return h(
        "strong.name", name, style=f"--across:{on_a_line * LETTER_WIDTH * 1.2:.1f};--down:{lines * 1.15:.1f}"
    )


def many_names(names: Sequence[str], extras: Sequence[Child] = ()) -> Node:
    """A card for each name, with whatever goes beside it."""
    beside = extras or [None] * len(names)
    cards = [h("li", h("strong", name), extra) for name, extra in zip(names, beside, strict=True)]
    return h("ol.fitted", cards, style=fit([[name] for name in names], _BESIDE_A_NAME))


def some_for_a_reel(names: Sequence[str], source: Source) -> tuple[str, ...]:
    """Enough of these names to roll past."""
    return tuple(names[source.below(len(names))] for _ in range(ROLLING_NAMES))


def reel(names: Sequence[str]) -> Node:
    """Names one above another, which roll past and end on a blank, so that none seems to win."""
    rows = [h("span", shortened(name, LONGEST_ROLLING_NAME)) for name in names]
    return h("div.reel", h("div", rows), aria_hidden="true")


def confetti() -> list[Node]:
    """Bits of paper, spread evenly by steps that share no factor with their number."""
    bits = []
    for at in range(CONFETTI):
        style = f"left:{at * 37 % 100}%;--wait:{at * 13 % 9 / 12:.2f}s;--drift:{at * 29 % 21 - 10}vmin"
        bits.append(h(f"i.colour-{at % COLOURS}", style=style))
    return bits
