"""New pairs after one person has left or joined, with as few new receivers as the rules allow."""

from itertools import combinations, pairwise, permutations

from peluang.gifts import drawing, matching
from peluang.gifts.puzzle import Puzzle, Receivers
from peluang.randomness import Source, shuffled
from peluang.slicing.work import Work

# After this many tries, one circle is drawn afresh.
MOST_ORDERS = 200_000


def mend(puzzle: Puzzle, kept: dict[int, int], source: Source) -> Work[Receivers]:
    """`kept` has a receiver for all but one: the newcomer, or whoever gave to the one who left."""
    allowed = list(puzzle.allowed)
    for giver, receiver in kept.items():
        allowed[giver] |= 1 << receiver  # A pair that the organiser once let break a rule may stay.
    puzzle = puzzle._replace(allowed=allowed)
    if puzzle.one_circle:
        yield from drawing.check(puzzle)
        found = yield from _mend_circle(puzzle, kept, source)
        return found or (yield from drawing.draw(puzzle, source)).receivers
    pairs = dict(kept)
    shortage = yield from matching.complete(allowed, pairs, shuffled(range(len(allowed)), source))
    if shortage:
        raise (yield from matching.refusal(puzzle, shortage))
    return [pairs[giver] for giver in range(len(pairs))]


def _mend_circle(puzzle: Puzzle, kept: dict[int, int], source: Source) -> Work[Receivers | None]:
    """Cut none of the kept pairs, then one, then two, until the pieces join up into one circle."""
    givers = shuffled(list(kept), source)
    orders_left = MOST_ORDERS
    for count in range(len(givers) + 1):
        for cut in combinations(givers, count):
            first, *others = _pieces(
                {giver: kept[giver] for giver in kept if giver not in cut}, len(puzzle.names)
            )
            if len(first) + sum(map(len, others)) < len(puzzle.names):
                continue  # The old circle is still whole, with the newcomer outside it.
            for order in permutations(others):
                joints = pairwise([first, *order, first])
                if all(puzzle.allows(before[-1], after[0]) for before, after in joints):
                    circle = [person for piece in (first, *order) for person in piece]
                    return [receiver for _giver, receiver in sorted(pairwise([*circle, circle[0]]))]
                orders_left -= 1
                yield
            orders_left -= len(givers) // 10
            if orders_left < 0:
                return None
    return None


def _pieces(pairs: dict[int, int], size: int) -> list[list[int]]:
    """The chains of gifts that start with someone who has no giver."""
    pieces = []
    for first in sorted(set(range(size)).difference(pairs.values())):
        piece = [first]
        while piece[-1] in pairs:
            piece.append(pairs[piece[-1]])
        pieces.append(piece)
    return pieces
