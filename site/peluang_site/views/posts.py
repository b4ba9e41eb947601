"""What Share sends: a result as text for a chat, and as a picture where people would rather look."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

# A picture of this many cards across is still legible on a phone.
MOST_ACROSS = 3
LINES_IN_A_COLUMN = 30


class Line(NamedTuple):
    """A name, with any `figure` at the right edge."""

    text: str
    figure: str = ""
    is_strong: bool = False


class Card(NamedTuple):
    """A box on a grid, `across` columns wide. One that is several rows `down` stands in their middle.

    `colour` counts through the teams' colours. A line joins it to the card that it `leads_to`, by its index.
    """

    heading: str
    lines: Sequence[Line]
    colour: int | None = None
    column: float = 0
    row: int = 0
    across: float = 1
    down: int = 1
    leads_to: int | None = None


class Picture(NamedTuple):
    title: str
    subtitle: str
    cards: Sequence[Card]
    column_width: int = 260
    is_centred: bool = False


class Post(NamedTuple):
    """`link` has the fields of a link to put under the text. With an `offer`, it is sent only on request."""

    text: str = ""
    picture: Picture | None = None
    link: Mapping[str, str] | None = None
    offer: str = ""


def in_rows(cards: Sequence[Card]) -> list[Card]:
    """The cards side by side, in as many rows as make the picture look like a page."""
    across = len(cards) if len(cards) <= MOST_ACROSS else math.ceil(math.sqrt(len(cards)))
    return [card._replace(column=at % across, row=at // across) for at, card in enumerate(cards)]


def in_columns(heading: str, lines: Sequence[Line], colour: int = 2) -> list[Card]:
    """A long list as cards of even length."""
    count = math.ceil(len(lines) / LINES_IN_A_COLUMN)
    length = math.ceil(len(lines) / max(1, count))
    return [Card(heading, lines[at * length : (at + 1) * length], colour) for at in range(count)]


def numbered_lines(names: Sequence[str]) -> list[Line]:
    """The names, numbered from 1."""
    return [Line(f"{place}. {name}") for place, name in enumerate(names, 1)]
