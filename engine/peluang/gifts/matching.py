"""Whether rules can be met at all. If they cannot, some people have too few others to give to or get from."""

from collections.abc import Sequence
from typing import NamedTuple

from peluang.errors import InputError
from peluang.gifts.puzzle import Puzzle, Receivers, members, set_of
from peluang.slicing.work import Work


class Shortage(NamedTuple):
    """These people have only so many `others` between them."""

    people: list[int]
    others: int


def complete(allowed: Sequence[int], pairs: dict[int, int], order: Sequence[int]) -> Work[Shortage | None]:
    """Add to the `pairs` until every giver has a receiver. `order` says who is tried first."""
    for giver in order:
        if giver not in pairs and (shortage := _add(giver, allowed, pairs, order)):
            return shortage
        yield
    return None


def _add(
    newcomer: int, allowed: Sequence[int], pairs: dict[int, int], order: Sequence[int]
) -> Shortage | None:
    """Give the newcomer a receiver, by the shortest chain of givers who each take the next one's receiver."""
    giver_of = {receiver: giver for giver, receiver in pairs.items()}
    taken_by: dict[int, int] = {}
    seen = 0
    chain = [newcomer]
    for giver in chain:  # The list grows as we go.
        fresh = allowed[giver] & ~seen
        seen |= fresh
        for receiver in order if fresh else ():
            if not fresh >> receiver & 1:
                continue
            taken_by[receiver] = giver
            if receiver not in giver_of:
                _pass_along(receiver, taken_by, pairs)
                return None
            chain.append(giver_of[receiver])
    return Shortage(chain, seen.bit_count())


def _pass_along(receiver: int | None, taken_by: dict[int, int], pairs: dict[int, int]) -> None:
    while receiver is not None:
        giver = taken_by[receiver]
        pairs[giver], receiver = receiver, pairs.get(giver)


def solve(puzzle: Puzzle, order: Sequence[int]) -> Work[Receivers]:
    """Some pairs that keep every rule but that of one circle, or an `InputError`."""
    pairs: dict[int, int] = {}
    shortage = yield from complete(puzzle.allowed, pairs, order)
    if shortage:
        raise (yield from refusal(puzzle, shortage))
    return [pairs[giver] for giver in range(len(pairs))]


def refusal(puzzle: Puzzle, of_givers: Shortage) -> Work[InputError]:
    """The error that names the fewer people: those short of receivers, or those short of givers."""
    everyone = range(len(puzzle.names))
    givers_of = []
    for receiver in everyone:
        givers_of.append(set_of(giver for giver in everyone if puzzle.allows(giver, receiver)))
        yield
    of_receivers = (yield from complete(givers_of, {}, everyone)) or of_givers
    if len(of_receivers.people) < len(of_givers.people):
        names = puzzle.named(of_receivers.people)
        if not of_receivers.others:
            return InputError("The rules leave nobody who can give to {names}.", names=names)
        return InputError(
            "{names} can only get from {count} of the others.", names=names, count=of_receivers.others
        )
    names = puzzle.named(of_givers.people)
    if not of_givers.others:
        return InputError("The rules leave {names} nobody to give to.", names=names)
    return InputError("{names} can only give to {count} of the others.", names=names, count=of_givers.others)


def reach(steps: Sequence[int]) -> Work[list[int]]:
    """For each person, the set that one or more steps lead to."""
    reached = list(steps)
    for between in range(len(reached)):
        for person, theirs in enumerate(reached):
            if theirs >> between & 1:
                reached[person] |= reached[between]
        yield
    return reached


def possible_receivers(puzzle: Puzzle, solved: Receivers) -> Work[list[int]]:
    """The set that each gives to in some outcome. To take another's receiver, a chain must come back."""
    giver_of = {receiver: giver for giver, receiver in enumerate(solved)}
    can_take_from = []
    for allowed in puzzle.allowed:
        can_take_from.append(set_of(giver_of[receiver] for receiver in members(allowed)))
        yield
    reached = yield from reach(can_take_from)
    possible = []
    for giver, others in enumerate(can_take_from):
        possible.append(set_of(solved[other] for other in members(others) if reached[other] >> giver & 1))
        yield
    return possible
