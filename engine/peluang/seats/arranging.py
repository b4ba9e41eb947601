"""Drawing a plan. Where few plans keep the rules, a search finds one."""

from collections.abc import Mapping
from typing import NamedTuple

from peluang.errors import InputError
from peluang.randomness import Source, shuffled
from peluang.seats import rules as judging
from peluang.seats.model import Seat
from peluang.seats.rules import Rules
from peluang.slicing.work import Work

MOST_DRAWS = 200
SWAPS_FOR_EACH_SEAT = 150
# A broken rule is worse than any number of old neighbours that one swap could part.
BROKEN_RULE = 10
# One swap in so many is kept though it is worse, so that the search does not stay stuck.
WANDER = 200


class Found(NamedTuple):
    places: dict[str, Seat]
    is_even: bool


def arrange(names: Mapping[str, str], rules: Rules, source: Source) -> Work[Found]:
    """A seat for each pupil. `names` has each one's name by their id.

    The class fills the room from the front, unless it takes the spare seats to keep some apart.
    """
    pupils, seats = list(names), rules.room.seats
    if len(seats) < len(pupils):
        raise InputError(
            "There are {pupils} pupils, but only {seats} seats. Add a row or a desk.",
            pupils=len(pupils),
            seats=len(seats),
        )
    for taken in (seats[: len(pupils)], seats):
        found = yield from _arrange_in(taken, pupils, rules, source)
        too_close = judging.too_close(rules, found.places)
        if not too_close:
            return found
    raise InputError(
        "No plan was found that keeps {names} apart. Remove a rule, or add seats.",
        names=", ".join(sorted(names[pupil] for pupil in too_close)),
    )


def _arrange_in(seats: list[Seat], pupils: list[str], rules: Rules, source: Source) -> Work[Found]:
    for _ in range(MOST_DRAWS):
        places = _draw(seats, pupils, rules, source)
        if not judging.too_close(rules, places) and not judging.repeats(rules, places):
            return Found(places, is_even=True)
        yield
    return Found((yield from _search(seats, places, rules, source)), is_even=False)


def _draw(seats: list[Seat], pupils: list[str], rules: Rules, source: Source) -> dict[str, Seat]:
    """Any plan in which those who must sit in front do, each equally likely."""
    last_row = rules.last_front_row
    front = shuffled([seat for seat in seats if seat.row <= last_row], source)
    places = dict(zip(sorted(rules.in_front), front, strict=False))
    free = shuffled([seat for seat in seats if seat not in places.values()], source)
    others = [pupil for pupil in pupils if pupil not in places]
    return places | dict(zip(others, free, strict=False))


def _search(seats: list[Seat], start: dict[str, Seat], rules: Rules, source: Source) -> Work[dict[str, Seat]]:
    """Swap two seats at a time, and give the best plan that this comes upon."""
    sitting = dict.fromkeys(seats, "") | {seat: pupil for pupil, seat in start.items()}
    around = {seat: [other for other in judging.around(seat) if other in sitting] for seat in seats}
    beside = {
        seat: [other for other in judging.beside(rules.room, seat) if other in sitting] for seat in seats
    }
    last_row = rules.last_front_row

    def cost_at(seat: Seat) -> int:
        pupil = sitting[seat]
        broken = sum(frozenset((pupil, sitting[other])) in rules.apart for other in around[seat])
        again = sum(frozenset((pupil, sitting[other])) in rules.old_neighbours for other in beside[seat])
        return BROKEN_RULE * broken + again

    def may_move(here: Seat, there: Seat) -> bool:
        return there.row <= last_row or sitting[here] not in rules.in_front

    cost = sum(map(cost_at, seats)) // 2
    best, least = start, cost
    for _ in range(SWAPS_FOR_EACH_SEAT * len(seats)):
        yield
        one, other = seats[source.below(len(seats))], seats[source.below(len(seats))]
        if not (may_move(one, other) and may_move(other, one)):
            continue
        before = cost_at(one) + cost_at(other)
        sitting[one], sitting[other] = sitting[other], sitting[one]
        change = cost_at(one) + cost_at(other) - before
        if change > 0 and source.below(WANDER * change):
            sitting[one], sitting[other] = sitting[other], sitting[one]
            continue
        cost += change
        if cost < least:
            best, least = {pupil: seat for seat, pupil in sitting.items() if pupil}, cost
        if least == 0:
            break
    return best
