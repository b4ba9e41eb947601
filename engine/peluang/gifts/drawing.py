"""Choosing the way to draw. Each way but the last makes every valid outcome equally likely."""

from typing import NamedTuple

from peluang.errors import InputError
from peluang.gifts import matching
from peluang.gifts.counting import Outcomes
from peluang.gifts.households import Households
from peluang.gifts.puzzle import Puzzle, Receivers, circle_from, members
from peluang.randomness import Source, shuffled
from peluang.slicing.work import Work

MOST_ALWAYS_COUNTED = 10
# Each way of drawing and rejecting gives up after about this many pairs.
MOST_PAIRS_SHUFFLED = 30_000
MOST_PAIRS_BY_HOUSEHOLD = 400_000
MOST_SEARCHES = 60


class Drawn(NamedTuple):
    """`is_even` says that every valid outcome was equally likely."""

    receivers: Receivers
    is_even: bool = True


def check(puzzle: Puzzle) -> Work[list[int]]:
    """Refuse rules that cannot be met. Otherwise, give those whom they leave only one possible receiver."""
    everyone = range(len(puzzle.names))
    possible = yield from matching.possible_receivers(puzzle, (yield from matching.solve(puzzle, everyone)))
    if puzzle.one_circle:
        closed = min((yield from matching.reach(possible)), key=int.bit_count)
        if closed.bit_count() < len(everyone):
            names = puzzle.named(members(closed))
            raise InputError(
                "{names} can only give to each other, so there cannot be one circle.", names=names
            )
        if len(everyone) <= MOST_ALWAYS_COUNTED:
            possible = (yield from _counted(puzzle)).possible_receivers()
    return [giver for giver in everyone if possible[giver].bit_count() == 1]


def draw(puzzle: Puzzle, source: Source) -> Work[Drawn]:
    """An outcome that keeps every rule, or an `InputError`."""
    yield from check(puzzle)
    if len(puzzle.names) > MOST_ALWAYS_COUNTED:
        found = (yield from _by_shuffling(puzzle, source)) or (yield from _by_household(puzzle, source))
        if found:
            return Drawn(found)
    outcomes = yield from _counted(puzzle)
    if outcomes.total:
        return Drawn(outcomes.numbered(source.below(outcomes.total)))
    return Drawn((yield from _by_searching(puzzle, source)), is_even=False)


def _counted(puzzle: Puzzle) -> Work[Outcomes]:
    """Their total is 0 if they were too many to count."""
    outcomes = Outcomes(puzzle)
    if not (yield from outcomes.count()):
        return Outcomes(puzzle)
    if not outcomes.total:
        raise InputError("No one circle keeps the rules for {names}.", names=_most_restricted(puzzle))
    return outcomes


def _most_restricted(puzzle: Puzzle) -> str:
    choices = [allowed.bit_count() for allowed in puzzle.allowed]
    return puzzle.named(giver for giver, count in enumerate(choices) if count == min(choices))


def _by_shuffling(puzzle: Puzzle, source: Source) -> Work[Receivers | None]:
    """A try is thrown away whole at its first bad pair, which leaves the others equally likely."""
    pairs_left = MOST_PAIRS_SHUFFLED
    while pairs_left > 0:
        pairs = shuffle_once(puzzle, source)
        if len(pairs) == len(puzzle.names):
            return [pairs[giver] for giver in range(len(pairs))]
        pairs_left -= len(pairs) + 1
        yield
    return None


def shuffle_once(puzzle: Puzzle, source: Source) -> dict[int, int]:
    """Random pairs, up to the first that breaks a rule."""
    size = len(puzzle.names)
    free = list(range(1 if puzzle.one_circle else 0, size))
    pairs: dict[int, int] = {}
    giver = 0
    while len(pairs) < size:
        receiver = free.pop(source.below(len(free))) if free else 0
        if not puzzle.allows(giver, receiver):
            break
        pairs[giver] = receiver
        giver = receiver if puzzle.one_circle else giver + 1
    return pairs


def _by_household(puzzle: Puzzle, source: Source) -> Work[Receivers | None]:
    """The households are kept apart by counting. A try that breaks another rule is thrown away whole."""
    if len(puzzle.households) == len(puzzle.names):
        return None
    households = Households(puzzle.households)
    yield from households.count()
    for _try in range(min(MOST_PAIRS_BY_HOUSEHOLD // len(puzzle.names), 100 * len(puzzle.names))):
        receivers = yield from households.draw(source)
        if puzzle.is_solved_by(receivers):
            return receivers
    return None


def _by_searching(puzzle: Puzzle, source: Source) -> Work[Receivers]:
    for _search in range(MOST_SEARCHES):
        receivers = yield from matching.solve(puzzle, shuffled(range(len(puzzle.names)), source))
        while puzzle.one_circle and _join_two_circles(puzzle, receivers):
            yield
        if puzzle.is_solved_by(receivers):
            return receivers
    raise InputError(
        "The search gave up before it found one circle that keeps the rules for {names}. Try again, or remove a rule.",  # noqa: E501
        names=_most_restricted(puzzle),
    )


def _join_two_circles(puzzle: Puzzle, receivers: Receivers) -> bool:
    """Have two givers of different circles swap their receivers, if any may."""
    circle = circle_from(0, receivers)
    for outsider in set(range(len(receivers))).difference(circle):
        for insider in circle:
            if puzzle.allows(insider, receivers[outsider]) and puzzle.allows(outsider, receivers[insider]):
                receivers[insider], receivers[outsider] = receivers[outsider], receivers[insider]
                return True
    return False
