"""Every way that two dice can fall, as a grid for a lesson."""

from peluang.dice.tree import Group
from peluang_site.tools.dice.model import Dice
from peluang_site.views.changes import remembered
from peluang_site.views.language import _, number
from peluang_site.views.markup import Node, h

MOST_SIDES = 8


def part(model: Dice) -> Node:
    """It shows for two plain dice, and marks the last roll."""
    group = model.plan.notation.expression if model.plan else None
    if (
        not (isinstance(group, Group) and group.dice == 2 and group.is_plain)
        or len(group.die.faces) > MOST_SIDES
    ):
        return _grid((), ())
    roll = model.landed.only_roll if model.landed and not model.tumbling else None
    return _grid(tuple(group.die.faces), tuple(die.value for die in roll.groups[0][1]) if roll else ())


@remembered
def _grid(faces: tuple[int, ...], fallen: tuple[int, ...]) -> Node:
    if not faces:
        return h("div", id="ways")
    rows = [h("tr", h("td", "+"), [h("th", number(face), scope="col") for face in faces])]
    for one in faces:
        cells = []
        for other in faces:
            total = number(one + other)
            if (one, other) == fallen:
                cells.append(h("td", h("mark", total), aria_current="true"))
            else:
                cells.append(h("td", h("mark", total) if fallen and one + other == sum(fallen) else total))
        rows.append(h("tr", h("th", number(one), scope="row"), cells))
    caption = h("caption", _("The {count} equally likely ways that two dice can fall", count=len(faces) ** 2))
    return h("div", h("table", caption, h("tbody", rows)), id="ways")
