"""Dice as they lie on the table."""

from collections.abc import Iterator

from peluang.dice.rolling import Die, Roll
from peluang.dice.tree import Group
from peluang_site.views.language import MINUS, _, number
from peluang_site.views.markup import Node, h

MAX_DRAWN = 40

_CUBE = ("M22 10h56q12 0 12 12v56q0 12-12 12H22q-12 0-12-12V22q0-12 12-12z", "", 50, 44)
# Outline, facets, and the height and size of the number.
_SHAPES = {
    4: ("M50 8 96 88H4z", "", 63, 36),
    8: ("M50 3 91 27v46L50 97 9 73V27z", "M50 3 91 73H9z", 52, 32),
    10: ("M50 3 96 44 93 62 50 97 7 62 4 44z", "M50 3 78 60 50 77 22 60zM4 56l18 4m74-4-18 4M50 77v20", 50, 28),
    12: ("M50 3 78 12 95 36v29L78 88 50 97 22 88 5 65V36L22 12z", "M50 18 81 40 69 76H31L19 40zV3M81 40l14-4M69 76l9 12M31 76l-9 12M19 40 5 36", 52, 30),
    20: ("M50 3 91 27v46L50 97 9 73V27z", "M50 20 80 71H20zV3M9 27l41-7 41 7L80 71l11 2M80 71 50 97 20 71 9 73M20 71 9 27", 55, 25),
    100: ("M50 5a45 45 0 1 0 .1 0z", "M50 16a34 34 0 1 0 .1 0z", 50, 32),
}  # fmt: skip
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def _shown(group: Group, value: int) -> str:
    return {-1: MINUS, 0: "0", 1: "+"}.get(value, str(value)) if group.faces[0] < 0 else str(value)


def face(group: Group, value: int, *, out: bool = False, badge: str = "", label: str = "") -> Node:
    sides = len(group.faces)
    outline, facets, y, size = _SHAPES.get(sides, _CUBE)
    text = _shown(group, value)
    if sides == 6 and value in _PIPS:
        spots = (divmod(int(spot), 3) for spot in _PIPS[value])
        mark = h("path.pips", d="".join(f"M{28 + 22 * x} {28 + 22 * y}h0" for y, x in spots))
    else:
        mark = h("text", text, x=50, y=y, font_size=min(size, 115 // len(text)))
    hit = bool(group.success and group.score(value) and not out)
    badge = badge or "✓" * hit
    return h(
        "svg.die" + ".out" * out + ".hit" * hit,
        h("path.body", d=outline),
        h("path.facets", d=facets) if facets else None,
        mark,
        h("path.strike", d="M14 86 86 14") if out else None,
        h("g.badge", h("circle", cx=86, cy=14, r=15), h("text", badge, x=86, y=14)) if badge else None,
        viewBox="0 0 100 100",
        role="img",
        aria_label=label or text,
    )


def _faces(group: Group, die: Die) -> Iterator[Node]:
    for value in die.rerolled:
        yield face(group, value, out=True, badge="↻", label=_("{value}, rerolled", value=value))
    label = _("{value}, dropped", value=die.value) if die.dropped else ""
    yield face(group, die.value, out=die.dropped, badge="!" * (die.extra or len(die.throws) > 1), label=label)


def _die_text(die: Die) -> str:
    rerolled = "".join(f"{number(value)}↻" for value in die.rerolled)
    text = "!" * die.extra + rerolled + "+".join(map(number, die.throws))
    return f"({text})" if die.dropped else text


def as_text(roll: Roll) -> str:
    """Dropped dice are in brackets."""
    return " | ".join(" ".join(map(_die_text, dice)) for _group, dice in roll.groups)


def on_table(roll: Roll) -> list[Node]:
    if sum(1 + len(die.rerolled) for _group, dice in roll.groups for die in dice) > MAX_DRAWN:
        return [h("p", as_text(roll))]
    return [node for group, dice in roll.groups for die in dice for node in _faces(group, die)]
