"""A picture as boxes, texts and lines, each with its place in pixels."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from peluang_site.views.posts import Card, Picture

# As in the stylesheets' light theme, since a picture looks the same to everyone.
PAPER, WHITE, INK, QUIET, EDGE = "#f8f2e6", "#fffdf8", "#26221c", "#645a4b", "#c9bb9f"
COLOURS = ("#f59b7f", "#7cc8bd", "#f5cd62", "#a9a6f0", "#a8d284", "#f0a3c6", "#86bdf0", "#dcb88a")
MARGIN = 28
GAP = 12
PADDING = 10
LEAST_WIDTH = 420
BETWEEN_NAMES = 6


class Font(NamedTuple):
    size: int
    is_bold: bool = False

    @property
    def line(self) -> int:
        return round(1.25 * self.size)


TITLE, SMALL, NAME, STRONG = Font(30, True), Font(15), Font(18), Font(18, True)
Measure = Callable[[str, Font], float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str
    edge: str


class Text(NamedTuple):
    """`y` is the middle of the line. `x` is at its "left", "center" or "right"."""

    text: str
    x: float
    y: float
    font: Font
    align: str = "left"
    colour: str = INK


class Path(NamedTuple):
    points: list[tuple[float, float]]


Shape = Box | Text | Path


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]


def wrapped(text: str, font: Font, width: float, measure: Measure) -> list[str]:
    """The text in lines that fit. A word is broken only if it is wider than a line."""
    if measure(text, font) <= width:
        return [text] if text else []
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".strip()
        if measure(joined, font) <= width:
            lines[-1] = joined
            continue
        lines.append("")
        for letter in word:
            if measure(lines[-1] + letter, font) > width:
                lines.append("")
            lines[-1] += letter
    return [line for line in lines if line]


class _Content(NamedTuple):
    """A card's texts, placed from its own top left corner."""

    texts: list[Text]
    width: float
    heading_height: float
    height: float


def _content(card: Card, picture: Picture, measure: Measure) -> _Content:
    width = card.across * (picture.column_width + GAP) - GAP
    room = width - 2 * PADDING
    x, align = (width / 2, "center") if picture.is_centred else (PADDING, "left")
    texts = []
    y = 0.0
    for part in wrapped(card.heading, STRONG, room, measure):
        texts.append(Text(part, x, y + BETWEEN_NAMES + STRONG.line / 2, STRONG, align))
        y += STRONG.line
    heading_height = y + 2 * BETWEEN_NAMES if card.heading else 0
    y = heading_height + (PADDING if card.lines else 0)
    for line in card.lines:
        font = STRONG if line.is_strong else NAME
        left = room
        if line.figure:
            texts.append(Text(line.figure, width - PADDING, y + font.line / 2, font, "right"))
            left -= measure(line.figure, font) + PADDING
        for part in wrapped(line.text, font, left, measure) or [""]:
            texts.append(Text(part, x, y + font.line / 2, font, align))
            y += font.line
        y += BETWEEN_NAMES
    return _Content(texts, width, heading_height, y + (PADDING - BETWEEN_NAMES if card.lines else 0))


def _boxes(picture: Picture, contents: list[_Content], left: float, top: float) -> list[Box]:
    """Each card's frame. A row is as high as its highest card."""
    heights = [0.0] * max(card.row + card.down for card in picture.cards)
    for card, content in zip(picture.cards, contents, strict=True):
        for row in range(card.row, card.row + card.down):
            heights[row] = max(heights[row], (content.height + GAP) / card.down)
    tops = list(accumulate(heights, initial=top))
    boxes = []
    for card, content in zip(picture.cards, contents, strict=True):
        room = tops[card.row + card.down] - tops[card.row] - GAP
        height = room if card.down == 1 else content.height
        x = left + card.column * (picture.column_width + GAP)
        edge = EDGE if card.colour is None else COLOURS[card.colour % len(COLOURS)]
        boxes.append(Box(x, tops[card.row] + (room - height) / 2, content.width, height, WHITE, edge))
    return boxes


def _joint(start: Box, end: Box) -> Path:
    x, y = start.x + start.width, start.y + start.height / 2
    bend, end_y = (x + end.x) / 2, end.y + end.height / 2
    return Path([(x, y), (bend, y), (bend, end_y), (end.x, end_y)])


def lay_out(picture: Picture, measure: Measure) -> Drawing:
    """The title, the cards, and our name at the foot. `measure` gives a text's width."""
    columns = max(card.column + card.across for card in picture.cards)
    grid_width = columns * (picture.column_width + GAP) - GAP
    width = max(LEAST_WIDTH, grid_width + 2 * MARGIN)
    shapes: list[Shape] = []
    y: float = MARGIN
    for text, font, colour in ((picture.title, TITLE, INK), (picture.subtitle, SMALL, QUIET)):
        for part in wrapped(text, font, width - 2 * MARGIN, measure):
            shapes.append(Text(part, width / 2, y + font.line / 2, font, "center", colour))
            y += font.line + 2

    contents = [_content(card, picture, measure) for card in picture.cards]
    boxes = _boxes(picture, contents, (width - grid_width) / 2, y + GAP)
    for card, content, box in zip(picture.cards, contents, boxes, strict=True):
        if card.leads_to is not None:
            shapes.append(_joint(box, boxes[card.leads_to]))
        shapes.append(box)
        if card.heading:
            shapes.append(box._replace(height=content.heading_height, fill=box.edge))
        top = box.y + ((box.height - content.height) / 2 if not card.heading else 0)
        shapes += [text._replace(x=box.x + text.x, y=top + text.y) for text in content.texts]

    foot = max(box.y + box.height for box in boxes) + MARGIN
    shapes.append(Text("Peluang", width / 2, foot, SMALL, "center", QUIET))
    return Drawing(width, foot + MARGIN, shapes)
