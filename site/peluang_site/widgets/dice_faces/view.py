"""Dice as they lie on the table. Each is shown in a square of 100 units."""

from typing import NamedTuple

from peluang.dice.die_rules import FUDGE
from peluang.dice.rolling import Die, Roll
from peluang.dice.tree import Group
from peluang_site.views.language import MINUS, _, number
from peluang_site.views.markup import Node, h, with_classes

MAX_DRAWN = 40


class _Shape(NamedTuple):
    """How a kind of die is shown. `outline` and `facets` are SVG paths, and the rest places the number."""

    outline: str
    facets: str
    text_y: int
    font_size: int


_CUBE = _Shape(
    outline="M22 10h56q12 0 12 12v56q0 12-12 12H22q-12 0-12-12V22q0-12 12-12z",
    facets="",
    text_y=50,
    font_size=44,
)
# By the number of sides. Any other die is shown as a cube.
_SHAPES = {
    4: _Shape(outline="M50 8 96 88H4z", facets="", text_y=63, font_size=36),
    8: _Shape(outline="M50 3 91 27v46L50 97 9 73V27z", facets="M50 3 91 73H9z", text_y=52, font_size=32),
    10: _Shape(
        outline="M50 3 96 44 93 62 50 97 7 62 4 44z",
        facets="M50 3 78 60 50 77 22 60zM4 56l18 4m74-4-18 4M50 77v20",
        text_y=50,
        font_size=28,
    ),
    12: _Shape(
        outline="M50 3 78 12 95 36v29L78 88 50 97 22 88 5 65V36L22 12z",
        facets="M50 18 81 40 69 76H31L19 40zV3M81 40l14-4M69 76l9 12M31 76l-9 12M19 40 5 36",
        text_y=52,
        font_size=30,
    ),
    20: _Shape(
        outline="M50 3 91 27v46L50 97 9 73V27z",
        facets="M50 20 80 71H20zV3M9 27l41-7 41 7L80 71l11 2M80 71 50 97 20 71 9 73M20 71 9 27",
        text_y=55,
        font_size=25,
    ),
    100: _Shape(
        outline="M50 5a45 45 0 1 0 .1 0z",
        facets="M50 16a34 34 0 1 0 .1 0z",
        text_y=50,
        font_size=32,
    ),
}
# A number fits on its die while its font size times its length is no more than this.
_ROOM_FOR_TEXT = 115
# The (x, y) of the pips on each face of a six-sided die.
_PIPS = {
    1: [(50, 50)],
    2: [(72, 28), (28, 72)],
    3: [(72, 28), (50, 50), (28, 72)],
    4: [(28, 28), (72, 28), (28, 72), (72, 72)],
    5: [(28, 28), (72, 28), (50, 50), (28, 72), (72, 72)],
    6: [(28, 28), (72, 28), (28, 50), (72, 50), (28, 72), (72, 72)],
}
_FUDGE_SIGNS = {-1: MINUS, 0: "0", 1: "+"}


def _face_text(group: Group, value: int | None) -> str:
    if value is None:
        return "?"
    if group.die.faces == FUDGE and value in _FUDGE_SIGNS:
        return _FUDGE_SIGNS[value]
    return str(value).replace("-", MINUS)


def _score_badge(group: Group, value: int | None) -> str:
    """A tick for a success, and a cross for a failure."""
    if value is None or group.scoring.success is None:
        return ""
    return {1: "✓", 0: "", -1: "✗"}[group.scoring.score(value)]


def face(group: Group, value: int | None, *, out: bool = False, badge: str = "", label: str = "") -> Node:
    """One of a group's dice, showing `value`, or a question mark if it is yet to be rolled.

    A die that is `out` does not count, and is struck through. `badge` is a sign for its corner, where a
    success otherwise gets a tick. `label` is what a screen reader says in place of the value.
    """
    sides = len(group.die.faces)
    shape = _SHAPES.get(sides, _CUBE)
    text = _face_text(group, value)
    score_badge = "" if out else _score_badge(group, value)
    badge = badge or score_badge

    parts = [h("path.body", d=shape.outline)]
    if shape.facets:
        parts.append(h("path.facets", d=shape.facets))
    if group.die.faces == range(1, 7) and value in _PIPS:
        # A stroke of no length with round ends is a dot.
        parts.append(h("path.pips", d="".join(f"M{x} {y}h0" for x, y in _PIPS[value])))
    else:
        font_size = min(shape.font_size, _ROOM_FOR_TEXT // len(text))
        parts.append(h("text", text, x=50, y=shape.text_y, font_size=font_size))
    if out:
        parts.append(h("path.strike", d="M14 86 86 14"))
    if badge:
        parts.append(h("g.badge", h("circle", cx=86, cy=14, r=15), h("text", badge, x=86, y=14)))

    selector = with_classes("svg.die", out=out, hit=score_badge == "✓")
    return h(selector, parts, viewBox="0 0 100 100", role="img", aria_label=label or text)


def _faces(group: Group, die: Die) -> list[Node]:
    """The faces that a die showed: those that were rerolled, then the one that stood."""
    faces = []
    for value in die.rerolled:
        faces.append(face(group, value, out=True, badge="↻", label=_("{value}, rerolled", value=value)))
    from_explosion = die.extra or len(die.throws) > 1
    badge = "!" if from_explosion else ""
    worth = group.die.clamped(die.value)
    if worth != die.value:
        badge = "↑" if worth > die.value else "↓"
    label = _("{value}, dropped", value=worth) if die.dropped else ""
    faces.append(face(group, worth, out=die.dropped, badge=badge, label=label))
    return faces


def _die_text(group: Group, die: Die) -> str:
    text = "!" if die.extra else ""
    for value in die.rerolled:
        text += f"{number(value)}↻"
    text += "+".join(map(number, die.throws))
    if (worth := group.die.clamped(die.value)) != die.value:
        text += f"→{number(worth)}"
    return f"({text})" if die.dropped else text


def dice_as_text(group: Group, dice: list[Die]) -> str:
    """A group's dice as text. Dropped dice are in brackets."""
    return " ".join(_die_text(group, die) for die in dice)


def as_text(roll: Roll) -> str:
    """A roll's dice as text, with a bar between groups."""
    return " | ".join(dice_as_text(group, dice) for group, dice in roll.groups)


def dice_as_faces(group: Group, dice: list[Die]) -> list[Node]:
    """A group's dice as pictures."""
    return [picture for die in dice for picture in _faces(group, die)]


def count_faces(roll: Roll) -> int:
    """How many pictures the roll would take."""
    count = 0
    for _group, dice in roll.groups:
        count += sum(1 + len(die.rerolled) for die in dice)
    return count
