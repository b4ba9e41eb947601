"""One die: its faces, and when it is thrown again."""

import operator
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

NEGLIGIBLE = Fraction(1, 10**9)  # A die stops exploding once the chance of getting so far is below this.
MAX_EXPLOSIONS = 200
FUDGE = range(-1, 2)

COMPARISONS: dict[str, Callable[[int | Fraction, int | Fraction], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Condition(NamedTuple):
    """A test of a value, such as `>=7`."""

    symbol: str
    target: int

    def holds(self, value: int | Fraction) -> bool:
        """Whether `value` passes the test."""
        return COMPARISONS[self.symbol](value, self.target)

    def places_among(self, faces: Sequence[int]) -> range:
        """The places of the faces that pass. They are found by bisection, as there can be a million."""
        first_equal = bisect_left(faces, self.target)
        first_above = bisect_right(faces, self.target)
        by_symbol = {
            "<": range(first_equal),
            "<=": range(first_above),
            "=": range(first_equal, first_above),
            ">=": range(first_equal, len(faces)),
            ">": range(first_above, len(faces)),
        }
        return by_symbol[self.symbol]


class DieRules(NamedTuple):
    """A die's `faces`, from low to high, and what happens to a throw, in the order of these fields."""

    faces: Sequence[int]
    rerolls: tuple[Condition, ...] = ()
    once: bool = False  # A rerolled die stands, whatever it then shows.
    explodes_on: Condition | None = None
    compounds: bool = False  # An explosion adds a throw to the same die, rather than an extra die.
    least: int | None = None
    most: int | None = None
    rerolls_extra_throws: bool = True

    @property
    def extra(self) -> "DieRules":
        """The rules for a throw that an explosion brings."""
        return self if self.rerolls_extra_throws else self._replace(rerolls=(), once=False)

    def is_rerolled(self, face: int) -> bool:
        """Whether this face is thrown again."""
        return any(condition.holds(face) for condition in self.rerolls)

    def explodes(self, face: int) -> bool:
        """Whether this face brings another throw."""
        return self.explodes_on is not None and self.explodes_on.holds(face)

    def clamped(self, value: int) -> int:
        """What a die of this value is worth, given the least and the most that one may be."""
        if self.least is not None:
            value = max(value, self.least)
        if self.most is not None:
            value = min(value, self.most)
        return value

    def standing_places(self) -> list[range]:
        """The places of the faces that are not rerolled, as runs of neighbours."""
        rerolled = [condition.places_among(self.faces) for condition in self.rerolls]
        runs = []
        start = 0
        for places in sorted(rerolled, key=lambda places: places.start):
            if places:
                runs.append(range(start, places.start))
                start = max(start, places.stop)
        runs.append(range(start, len(self.faces)))
        return [run for run in runs if run]

    def face_weights(self) -> tuple[int, int]:
        """Two weights: that of a face which is not rerolled, and that of a face which is."""
        if not self.once:
            return 1, 0
        # Count pairs of throws: a rerolled face and then this one, or this one standing and then any.
        rerolled = len(self.faces) - sum(map(len, self.standing_places()))
        return rerolled + len(self.faces), rerolled

    def weight_of(self, places: range) -> int:
        """The ways for a throw to end on one of the faces at these places, after any rerolls."""
        standing = 0
        for run in self.standing_places():
            standing += len(range(max(run.start, places.start), min(run.stop, places.stop)))
        standing_weight, rerolled_weight = self.face_weights()
        return standing * standing_weight + (len(places) - standing) * rerolled_weight

    def total_weight(self) -> int:
        """The ways for a throw to end on any face."""
        return self.weight_of(range(len(self.faces)))

    def chance_to_explode(self) -> Fraction:
        """The chance that a throw brings another."""
        if self.explodes_on is None:
            return Fraction(0)
        return Fraction(self.weight_of(self.explodes_on.places_among(self.faces)), self.total_weight())

    def depth(self) -> int:
        """The cap on extra throws for one die: the fewest explosions in a row whose chance is negligible."""
        if self.explodes_on is None:
            return 0
        reached, again = self.chance_to_explode(), self.extra.chance_to_explode()
        depth = 1
        while reached >= NEGLIGIBLE and depth <= MAX_EXPLOSIONS:
            reached *= again
            depth += 1
        return depth
