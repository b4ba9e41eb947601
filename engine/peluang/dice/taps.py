"""What taps do to notation. Each changes its own part of the text, and leaves the rest as it was typed.

Tapping Advantage adds a keep option to the text. Any other tap either preserves the roll's `edge` or
removes that option.
"""

import re
from typing import NamedTuple

from peluang.dice import framing
from peluang.dice.framing import plain
from peluang.dice.readings import all_readings
from peluang.dice.tree import Comparison, Expression, Group, Keep, Operation, groups, is_test
from peluang.errors import InputError

MAX_MODIFIER = 999
D20 = range(1, 21)
_KEEP_BY_EDGE = {1: Keep(True, True, 1), -1: Keep(True, False, 1)}
_TEXT_BY_EDGE = {0: "", 1: "kh1", -1: "kl1"}
_LAST_NUMBER = re.compile(r"\s*[+-]\s*[0-9]+\Z")


class Notation(NamedTuple):
    """Some text and its tree. The dice that taps change are the first group."""

    text: str
    expression: Expression

    @property
    def group(self) -> Group | None:
        """The first dice, if there are any."""
        return next(groups(self.expression), None)

    @property
    def label(self) -> str:
        """The words around the roll."""
        return framing.read(self.text).label

    @property
    def is_bare_dice(self) -> bool:
        """Whether it is no more than the taps can make: one group, with no label or comment."""
        return len(list(groups(self.expression))) <= 1 and not self.label and "[" not in self.text

    def with_count(self, count: int) -> str:
        """The text with this many of its first dice. One die alone has no advantage."""
        group = self.group
        if group is None:
            return f"{count}d6+{self.text}"
        if _edge_of(group) and count == 1:
            return self.with_edge(0)
        head = self.text[group.places.dice : group.places.options]
        faces = head[plain(head).rindex("d") + 1 :]
        return self._with_dice(group, f"{count}d{faces}")

    def with_sides(self, sides: int) -> str:
        """The text with these sides on its first dice. Only a d20 has advantage."""
        group = self.group
        if group is None:
            return f"1d{sides}+{self.text}"
        if _edge_of(group) and sides != len(D20):
            count = 1 if group.dice == 2 else group.dice  # The second die came with the advantage.
            return self._with_plain_dice(group, f"{count}d{sides}")
        return self._with_dice(group, f"{group.dice}d{sides}")

    def _with_dice(self, group: Group, dice: str) -> str:
        """The group's options stay if the new dice can take them. Two dice cannot keep three."""
        text = self.text[: group.places.dice] + dice + self.text[group.places.options :]
        try:
            all_readings(text)
        except InputError:
            return self._with_plain_dice(group, dice)
        return text

    def _with_plain_dice(self, group: Group, dice: str) -> str:
        return self.text[: group.places.dice] + dice + self.text[group.places.end :]

    @property
    def modifier(self) -> int:
        """The number that is added last, before any test or comment."""
        start, end = self._modifier_span()
        return int("".join(plain(self.text)[start:end].split()) or 0)

    def with_modifier(self, modifier: int) -> str:
        """The text with this modifier in place of its own."""
        start, end = self._modifier_span()
        written = f"{modifier:+}" if modifier else ""
        return self.text[:start] + written + self.text[end:]

    def _modifier_span(self) -> tuple[int, int]:
        """Where the modifier is in the text, or where one would go."""
        text = plain(self.text)
        total, end = self.expression, len(text.rstrip())
        if isinstance(total, Comparison):
            end = total.left_end
            total = total.left
        elif isinstance(total, Group) and is_test(total) and self._ends_in_a_bare_count(total):
            end = total.places.scoring  # `d20>=15` becomes `d20+1>=15`, which is the same kind of test.
        number = _LAST_NUMBER.search(text[:end])
        if number and _adds_a_small_number(total):
            return number.span()
        return end, end

    def _ends_in_a_bare_count(self, group: Group) -> bool:
        count = self.text[group.places.scoring : group.places.end].strip()
        return count.startswith(("<", ">", "=")) and group.scoring.failure is None

    @property
    def d20(self) -> Group | None:
        """The d20s that have advantage or disadvantage, or else the first d20s, if there are any."""
        d20s = [group for group in groups(self.expression) if group.die.faces == D20]
        for group in d20s:
            if _edge_of(group):
                return group
        return d20s[0] if d20s else None

    @property
    def edge(self) -> int:
        """1 if the d20 is rolled with advantage, −1 with disadvantage, and otherwise 0."""
        return _edge_of(self.d20) if self.d20 else 0

    def with_edge(self, edge: int) -> str:
        """The text with its d20 rolled so. If it has none, a d20 takes the place of its first dice."""
        dice = "2d20" if edge else "1d20"
        keep = _TEXT_BY_EDGE[edge]
        if self.d20:
            places = self.d20.places
            rerolls = self.text[places.options : places.keeps]
            return f"{self.text[: places.dice]}{dice}{rerolls}{keep}{self.text[places.scoring :]}"
        if self.group:
            return self._with_plain_dice(self.group, dice + keep)
        return f"{dice}{keep}+{self.text}"


def _edge_of(group: Group) -> int:
    """Advantage is two or more d20s that keep the highest, and disadvantage keeps the lowest."""
    if group.die.faces == D20 and group.dice >= 2:
        for edge, keep in _KEEP_BY_EDGE.items():
            if group.keeps == (keep,):
                return edge
    return 0


def _adds_a_small_number(total: Expression) -> bool:
    match total:
        case Operation("+" | "-", _, int(number)):
            return number <= MAX_MODIFIER
    return False
