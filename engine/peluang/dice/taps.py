"""The notation that is simple enough to be set by tapping: how many dice, their sides and a modifier."""

import re
from typing import NamedTuple

from peluang.dice.notation import DICE, parse, plain
from peluang.dice.tree import Group, Operation
from peluang.errors import InputError

MAX_DICE = 10
MAX_MODIFIER = 99


class Taps(NamedTuple):
    """One group of dice and a modifier. `options` is what follows the sides: the `kh3` of `4d6kh3`."""

    dice: int
    sides: int
    options: str = ""
    modifier: int = 0

    def notation(self) -> str:
        """The text that rolls these dice, such as `4d6kh3+1`."""
        group = f"{self.dice}d{self.sides}{self.options}"
        if self.modifier == 0:
            return group
        return f"{group}{self.modifier:+}"


def read(text: str) -> Taps | None:
    """The taps that write `text`, or `None` if it is wrong or is more than taps can say.

    Taps write no brackets, and give the sides as a number, so `(2d6)`, `dF` and `d%` have none.
    """
    try:
        expression = parse(text)
    except InputError:
        return None

    group_text = plain(text)
    if "(" in group_text:
        return None
    match expression:
        case Group() as group:
            modifier = 0
        case Operation("+" | "-" as sign, Group() as group, int(amount)):
            modifier = amount if sign == "+" else -amount
            group_text = group_text[: group_text.rindex(sign)]
        case _:
            return None
    if group.dice > MAX_DICE or abs(modifier) > MAX_MODIFIER:
        return None

    # The tree does not say how the sides and options were written, so they come from the text.
    group_text = "".join(group_text.split())
    dice = re.match(DICE, group_text)
    if dice is None or not dice["sides"].isdigit():
        return None
    return Taps(group.dice, len(group.faces), group_text[dice.end() :], modifier)
