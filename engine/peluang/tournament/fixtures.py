"""The matches that a draw gives, whatever their results."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from peluang.randomness import Item
from peluang.tournament import brackets
from peluang.tournament.model import LEGS, THIRD_PLACE, Tournament


class Side(NamedTuple):
    """Where one of a match's two comes from. `of` is an entrant's id, a match's number or a group."""

    kind: Literal["entrant", "winner", "loser", "first", "second"]
    of: int


class Match(NamedTuple):
    """Matches are numbered from 1. A bye has the number 0 and only one side. `round` counts from 0."""

    number: int
    stage: str
    round: int
    one: Side | None
    other: Side | None
    group: int | None = None


class Fixtures:
    """`rounds` are those of the groups, and then the knockout's from `knockout_starts` on."""

    def __init__(self) -> None:
        self.rounds: list[list[Match]] = []
        self.knockout_starts = 0
        self.matches: list[Match] = []  # By number, without byes.

    @property
    def knockout(self) -> list[list[Match]]:
        """The knockout's rounds. The last has the match for third place, if any, and then the final."""
        return self.rounds[self.knockout_starts :]

    def add(self, stage: str, one: Side | None, other: Side | None, group: int | None = None) -> Match:
        """Add a match or a bye to the last round."""
        number = len(self.matches) + 1 if one and other else 0
        match = Match(number, stage, len(self.rounds) - 1, one, other, group)
        self.rounds[-1].append(match)
        if number:
            self.matches.append(match)
        return match


def circle(entrants: Sequence[Item]) -> list[list[tuple[Item, Item]]]:
    """Rounds in which all meet once. The last entrant stays put, if they are even, and the rest rotate."""
    turning = len(entrants) - 1 + len(entrants) % 2
    rounds = []
    for turn in range(turning):
        pairs = []
        if turning < len(entrants):
            pairs.append((entrants[turn], entrants[-1]) if turn % 2 == 0 else (entrants[-1], entrants[turn]))
        for step in range(1, turning // 2 + 1):
            ahead, behind = entrants[(turn + step) % turning], entrants[(turn - step) % turning]
            pairs.append((ahead, behind) if step % 2 else (behind, ahead))
        rounds.append(pairs)
    return rounds


def of(tournament: Tournament) -> Fixtures:
    """The tournament's fixtures. They are the same object for as long as they stay the same."""
    draw, rules = tournament.draw, tournament.rules
    return _fixtures(draw.slots, draw.groups, rules.legs, rules.through, rules.has_third_place)


@lru_cache(4)
def _fixtures(
    slots: tuple[int | None, ...],
    groups: tuple[tuple[int, ...], ...],
    legs: int,
    through: int,
    has_third_place: bool,
) -> Fixtures:
    fixtures = Fixtures()
    for leg in LEGS[:legs]:
        _add_leg(fixtures, groups, leg)
    fixtures.knockout_starts = len(fixtures.rounds)
    sides = [None if slot is None else Side("entrant", slot) for slot in slots]
    if len(groups) > 1:
        seconds = [Side("second", group) for group in range(len(groups)) if through == 2]
        sides = brackets.after_groups([Side("first", group) for group in range(len(groups))], seconds)
    _add_knockout(fixtures, sides, has_third_place, are_two_winners=len(groups) == len(sides) == 2)
    return fixtures


def _add_leg(fixtures: Fixtures, groups: Sequence[Sequence[int]], leg: str) -> None:
    circles = [circle([Side("entrant", entrant) for entrant in group]) for group in groups]
    for turn in range(max(map(len, circles), default=0)):
        fixtures.rounds.append([])
        for group, rounds in enumerate(circles):
            for one, other in rounds[turn] if turn < len(rounds) else []:
                if leg == LEGS[0]:
                    fixtures.add(leg, one, other, group)
                else:
                    fixtures.add(leg, other, one, group)


def _add_knockout(
    fixtures: Fixtures, sides: list[Side | None], has_third_place: bool, are_two_winners: bool
) -> None:
    """Third place is between the semi-finals' losers, or else the runners-up of two groups."""
    while len(sides) > 1:
        fixtures.rounds.append([])
        losers = [Side("loser", side.of) for side in sides if side and side.kind == "winner"]
        if are_two_winners:
            losers = [Side("second", 0), Side("second", 1)]
        if has_third_place and len(sides) == len(losers) == 2:
            fixtures.add(THIRD_PLACE, losers[0], losers[1])
        going_on = []
        for one, other in zip(sides[::2], sides[1::2], strict=True):
            match = fixtures.add(f"of {len(sides)}", one, other)
            going_on.append(Side("winner", match.number) if match.number else one or other)
        sides = going_on
