"""A list's seats: the rules for a plan, who sits where, and the steps that change that.

A plan is for the whole class, so absences play no part in it.
"""

from collections.abc import Callable, Sequence

from peluang.errors import InputError
from peluang.lists.model import NameList
from peluang.lists.steps import Step
from peluang.names.model import Person
from peluang.randomness import Source
from peluang.seats import arranging, rules
from peluang.seats.model import Room, Saved, Seat, Seating, Seats
from peluang.seats.rules import Rules
from peluang.slicing.work import Work
from peluang.storage.keeping import new_key

MOST_FORGOTTEN = 10


def room(names: NameList) -> Room:
    """The room, with its rows. It keeps those that the plan on show uses, even after pupils have left."""
    chosen = names.seats.room
    needed = chosen.for_class_of(len(names.people))
    if chosen.rows or not names.seats.shown:
        return needed
    return needed._replace(
        rows=max([needed.rows, *(seat.row + 1 for seat in names.seats.shown.places.values())])
    )


def rules_for(names: NameList, but_for: str = "") -> Rules:
    """The rules for this class. The plan whose id is `but_for` does not count as an earlier one."""
    seats = names.seats
    earlier = [saved for saved in seats.saved if saved.seating.id != but_for and seats.new_neighbours]
    return Rules(
        room(names),
        in_front=seats.in_front.intersection(person.id for person in names.people),
        apart=rules.pairs_in(names.plan.apart),
        old_neighbours=rules.old_neighbours(earlier),
    )


def shuffle(names: NameList, today: str, source: Source) -> Work[Seating]:
    """A new plan."""
    labels = {person.id: person.label for person in names.people}
    found = yield from arranging.arrange(labels, rules_for(names), source)
    return Seating(new_key(), today, found.places, found.is_even)


def places(names: NameList) -> dict[str, Seat]:
    """The plan on show, without pupils who have left or seats that the room no longer has."""
    planned = names.seats.shown.places if names.seats.shown else {}
    seats = set(room(names).seats)
    return {person.id: planned[person.id] for person in names.people if planned.get(person.id) in seats}


def standing(names: NameList) -> list[Person]:
    """Those who have no seat in the plan on show."""
    seated = places(names)
    return [person for person in names.people if person.id not in seated]


def is_saved(names: NameList) -> bool:
    """Whether the plan on show is saved just as it is."""
    return (names.seats.shown, room(names)) in names.seats.saved


def change(function: Callable[[Seats], Seats]) -> Step:
    """Change the list's seats."""
    return lambda names: names._replace(seats=function(names.seats))


def change_room(function: Callable[[Room], Room]) -> Step:
    """Change the room. The plan stays, so putting the room back puts everyone back."""
    return change(lambda seats: seats._replace(room=function(seats.room)))


def block(seats: Sequence[Seat], is_blocked: bool) -> Step:
    """Keep these seats empty, or open them again."""
    if is_blocked:
        return change_room(lambda room: room._replace(blocked=room.blocked.union(seats)))
    return change_room(lambda room: room._replace(blocked=room.blocked.difference(seats)))


def set_in_front(pupil: str, must: bool) -> Step:
    """Say whether this pupil must sit in front."""
    if must:
        return change(lambda seats: seats._replace(in_front=seats.in_front | {pupil}))
    return change(lambda seats: seats._replace(in_front=seats.in_front - {pupil}))


def show(seating: Seating | None) -> Step:
    """Make this the plan on show."""
    return change(lambda seats: seats._replace(shown=seating))


def open_plan(seating: Seating | None, its_room: Room) -> Step:
    """Show a plan, in the room that it was made for."""
    return change(lambda seats: seats._replace(shown=seating, room=its_room))


def adjust(seating_id: str, function: Callable[[NameList, Seating], Seating]) -> Step:
    """Change the plan on show, unless another has taken its place since."""

    def step(names: NameList) -> NameList:
        shown = names.seats.shown
        if not shown or shown.id != seating_id:
            raise InputError("The seats have been shuffled again.")
        return show(function(names, shown))(names)

    return step


def swap(seating_id: str, one: Seat, other: Seat) -> Step:
    """Exchange two seats. Either may be empty."""
    moves = {one: other, other: one}

    def swapped(_names: NameList, seating: Seating) -> Seating:
        moved = {pupil: moves.get(seat, seat) for pupil, seat in seating.places.items()}
        return seating._replace(places=moved, is_adjusted=True)

    return adjust(seating_id, swapped)


def fit_in(seating_id: str) -> Step:
    """Give those who stand the free seats nearest the front. Nobody else moves."""

    def fitted(names: NameList, seating: Seating) -> Seating:
        seated = places(names)
        free = [seat for seat in room(names).seats if seat not in seated.values()]
        if not free:
            raise InputError("No seat is free. Add a row or a desk.")
        seated |= {person.id: seat for person, seat in zip(standing(names), free, strict=False)}
        return seating._replace(places=seated, is_adjusted=True)

    return adjust(seating_id, fitted)


def _without(plans: tuple[Saved, ...], seating_id: str) -> tuple[Saved, ...]:
    return tuple(saved for saved in plans if saved.seating.id != seating_id)


def save(plan: Saved) -> Step:
    """Keep this plan, in place of an earlier version of it."""

    def saving(seats: Seats) -> Seats:
        saved = sorted([*_without(seats.saved, plan.seating.id), plan], key=lambda each: each.seating.date)
        return seats._replace(saved=tuple(saved), forgotten=_without(seats.forgotten, plan.seating.id))

    return change(saving)


def forget(plan: Saved) -> Step:
    """Delete a saved plan. It can be saved again for as long as it is among the `forgotten`."""

    def forgetting(seats: Seats) -> Seats:
        forgotten = (*_without(seats.forgotten, plan.seating.id), plan)[-MOST_FORGOTTEN:]
        return seats._replace(saved=_without(seats.saved, plan.seating.id), forgotten=forgotten)

    return change(forgetting)
