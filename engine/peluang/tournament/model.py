"""A tournament as it is kept: its entrants, its draw and its results. `Progress` works out the rest."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peluang.errors import InputError
from peluang.text import comparable

MAX_ENTRANTS = 128
MAX_TITLE_LENGTH = 60
MAX_SCORE = 999
MAX_SETS = 7
MAX_POINTS = 100
MAX_COURTS = 64
MAX_MINUTES = 600

# The formats
KNOCKOUT = "knockout"
LEAGUE = "league"
GROUPS = "groups"

# The tie-breaks, and their two usual orders
DIFFERENCE = "difference"
SCORED = "scored"
HEAD_TO_HEAD = "head-to-head"
DIFFERENCE_FIRST = (DIFFERENCE, SCORED, HEAD_TO_HEAD)
HEAD_TO_HEAD_FIRST = (HEAD_TO_HEAD, DIFFERENCE, SCORED)

# Who won, as seen by the first of two entrants.
WON = 1
DRAWN = 0
LOST = -1

# The stages. A round of the knockout is named after the number of entrants in it, as "of 8".
LEGS = ("leg 1", "leg 2")
THIRD_PLACE = "third place"

Score = tuple[int, int]
# A stage, and two entrants' ids with the lower first.
Key = tuple[str, int, int]


class Entrant(NamedTuple):
    """A player or a team. A team that came from Teams has its `members`' names."""

    name: str
    members: str = ""


class Result(NamedTuple):
    """How a match ended, as `one` sees it. With `sets`, the `score` is the number of sets that each won."""

    stage: str
    one: int
    other: int
    verdict: int
    score: Score | None = None
    sets: tuple[Score, ...] = ()
    penalties: Score | None = None
    is_walkover: bool = False

    @property
    def key(self) -> Key:
        """What it is kept under."""
        return key_of(self.stage, self.one, self.other)

    @property
    def winner(self) -> int | None:
        """None, for a draw."""
        return {WON: self.one, LOST: self.other}.get(self.verdict)

    @property
    def loser(self) -> int | None:
        """None, for a draw."""
        return {WON: self.other, LOST: self.one}.get(self.verdict)

    def seen_by(self, entrant: int) -> "Result":
        """The same result, with this entrant as `one`."""
        if entrant == self.one:
            return self
        return self._replace(
            one=self.other,
            other=self.one,
            verdict=-self.verdict,
            score=self.score and (self.score[1], self.score[0]),
            sets=tuple((others, ones) for ones, others in self.sets),
            penalties=self.penalties and (self.penalties[1], self.penalties[0]),
        )


class Rules(NamedTuple):
    """What can still be changed after the draw. `through` is how many of each group reach the knockout."""

    legs: int = 1
    through: int = 2
    has_third_place: bool = False
    points: tuple[int, int, int] = (3, 1, 0)
    tiebreaks: tuple[str, ...] = DIFFERENCE_FIRST


class Timetable(NamedTuple):
    """`start` is in minutes after midnight, or None if the matches have no times."""

    courts: int = 1
    start: int | None = None
    minutes: int = 30


class Draw(NamedTuple):
    """A knockout has `slots`, where None is a bye. The other formats have `groups`; a league is one group.

    `is_even` says that every valid draw was equally likely. The organiser has placed those `by_hand`.
    """

    slots: tuple[int | None, ...] = ()
    groups: tuple[tuple[int, ...], ...] = ()
    is_even: bool = True
    by_hand: tuple[int, ...] = ()


class Tournament(NamedTuple):
    """Entrants are only ever added, so an entrant's id is its place in `entrants`.

    A result counts while its two entrants meet at its stage. One that a correction has cut off stays in
    `results`, and counts again if the correction is taken back.

    Each of the `lots` is an order of entrants who were level. Each of the `rulings` is such entrants, of
    whom the organiser has put the first above the rest.
    """

    title: str
    format: str
    entrants: tuple[Entrant, ...]
    seeds: tuple[int, ...] = ()
    clubs: tuple[tuple[int, ...], ...] = ()
    rules: Rules = Rules()
    timetable: Timetable = Timetable()
    draw: Draw = Draw()
    times_drawn: int = 0
    results: Mapping[Key, Result] = {}
    withdrawn: tuple[int, ...] = ()
    lots: tuple[tuple[int, ...], ...] = ()
    rulings: tuple[tuple[int, ...], ...] = ()

    def name(self, entrant: int) -> str:
        """What this entrant is called."""
        return self.entrants[entrant].name


def key_of(stage: str, one: int, other: int) -> Key:
    """The key of these two entrants' result at this stage."""
    return (stage, one, other) if one < other else (stage, other, one)


def verdict(ones: float, others: float) -> int:
    """Whether the first score won, drew or lost."""
    if ones == others:
        return DRAWN
    return WON if ones > others else LOST


def check_names(names: Sequence[str]) -> None:
    """Refuse too few or too many entrants, and two that nobody could tell apart."""
    if not 2 <= len(names) <= MAX_ENTRANTS:
        raise InputError(
            "A tournament takes 2 to {limit} entrants, not {count}.", limit=MAX_ENTRANTS, count=len(names)
        )
    seen = set()
    for name in names:
        if comparable(name) in seen:
            raise InputError("{name} is listed twice. Add something that tells them apart.", name=name)
        seen.add(comparable(name))
