"""The changes to a tournament. Each fits any version of it, and has used its chance beforehand."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from peluang.errors import InputError
from peluang.randomness import Source, shuffled
from peluang.tournament import model, scores
from peluang.tournament.model import KNOCKOUT, Draw, Entrant, Key, Result, Rules, Timetable, Tournament
from peluang.tournament.progress import Progress

Step = Callable[[Tournament], Tournament]
Slot = TypeVar("Slot", int, int | None)


def _overtaken() -> InputError:
    return InputError("Something else has happened since.")


def use_draw(draw: Draw, drawn_from: Tournament) -> Step:
    """Start afresh from this draw, and count it."""

    def step(tournament: Tournament) -> Tournament:
        if (len(tournament.entrants), tournament.results) != (len(drawn_from.entrants), drawn_from.results):
            raise _overtaken()
        return tournament._replace(draw=draw, times_drawn=tournament.times_drawn + 1, results={}, rulings=())

    return step


def record(result: Result) -> Step:
    """Enter a result, in place of any that the match had."""
    result = scores.checked(result.seen_by(min(result.one, result.other)))

    def step(tournament: Tournament) -> Tournament:
        if result.other >= len(tournament.entrants):
            raise _overtaken()
        return tournament._replace(results={**tournament.results, result.key: result})

    return step


def clear(key: Key) -> Step:
    """Have a match unplayed again."""

    def step(tournament: Tournament) -> Tournament:
        results = dict(tournament.results)
        results.pop(key, None)
        return tournament._replace(results=results)

    return step


def retitle(title: str) -> Step:
    """Give the tournament this title."""
    return lambda tournament: tournament._replace(title=title)


def change_rules(change: Callable[[Rules], Rules]) -> Step:
    """Change the points, the tie-breaks, or which matches there are."""
    return lambda tournament: tournament._replace(rules=change(tournament.rules))


def set_timetable(timetable: Timetable) -> Step:
    """Set the courts and the times."""
    return lambda tournament: tournament._replace(timetable=timetable)


def _with_entrants(tournament: Tournament, entrants: Sequence[Entrant]) -> Tournament:
    if not all(entrant.name for entrant in entrants):
        raise InputError("Give it a name first.")
    model.check_names([entrant.name for entrant in entrants])
    return tournament._replace(entrants=tuple(entrants))


def _check_drawn(tournament: Tournament, *entrants: int) -> None:
    if not set(entrants) <= set(drawn_entrants(tournament)):
        raise _overtaken()


def drawn_entrants(tournament: Tournament) -> list[int]:
    """Those who have a place in the draw. One who withdrew before a redraw has none."""
    draw = tournament.draw
    in_slots = [slot for slot in draw.slots if slot is not None]
    return sorted(in_slots + [entrant for group in draw.groups for entrant in group])


def rename(entrant: int, name: str) -> Step:
    """Correct an entrant's name."""

    def step(tournament: Tournament) -> Tournament:
        _check_drawn(tournament, entrant)
        entrants = list(tournament.entrants)
        entrants[entrant] = entrants[entrant]._replace(name=name)
        return _with_entrants(tournament, entrants)

    return step


def withdraw(entrant: int, is_out: bool) -> Step:
    """Have an entrant lose all their unplayed matches by walkover, or take that back."""

    def step(tournament: Tournament) -> Tournament:
        _check_drawn(tournament, entrant)
        others = tuple(each for each in tournament.withdrawn if each != entrant)
        return tournament._replace(withdrawn=(*others, entrant) if is_out else others)

    return step


def swap(one: int, other: int) -> Step:
    """Have two entrants change places in the draw. Both are marked."""

    def swapped(places: Sequence[Slot]) -> tuple[Slot, ...]:
        return tuple(other if each == one else one if each == other else each for each in places)

    def step(tournament: Tournament) -> Tournament:
        _check_drawn(tournament, one, other)
        draw = tournament.draw
        by_hand = tuple(sorted({*draw.by_hand, one, other}))
        groups = tuple(swapped(group) for group in draw.groups)
        return tournament._replace(draw=Draw(swapped(draw.slots), groups, draw.is_even, by_hand))

    return step


def add_late(tournament: Tournament, name: str, source: Source) -> Step:
    """Draw a place for a late entrant now: a bye's, or one in the smallest group. The step gives it."""
    late = len(tournament.entrants)
    draw = tournament.draw
    if tournament.format == KNOCKOUT:
        slot = _bye_to_give(tournament, source)
        draw = draw._replace(slots=(*draw.slots[:slot], late, *draw.slots[slot + 1 :]))
    else:
        smallest = min(shuffled(draw.groups, source), key=len)
        draw = draw._replace(
            groups=tuple((*each, late) if each == smallest else each for each in draw.groups)
        )

    def step(latest: Tournament) -> Tournament:
        if (latest.draw, len(latest.entrants)) != (tournament.draw, late):
            raise _overtaken()
        return _with_entrants(latest, [*latest.entrants, Entrant(name)])._replace(draw=draw)

    return step


def _bye_to_give(tournament: Tournament, source: Source) -> int:
    """The slot of a bye whose holder has not played yet, if any. The best seeds keep theirs longest."""
    slots = tournament.draw.slots
    byes = [at for at, slot in enumerate(slots) if slot is None]
    if not byes:
        raise InputError("There is no bye left for a late entrant. Start a new tournament with them in it.")
    have_played = {
        each for result in Progress(tournament).results.values() for each in (result.one, result.other)
    }
    worst_first = tournament.seeds[::-1]

    def claim(bye: int) -> tuple[bool, int]:
        holder = slots[bye - 1 if bye % 2 else bye + 1]
        return holder in have_played, worst_first.index(holder) if holder in worst_first else -1

    return min(shuffled(byes, source), key=claim)


def draw_lots(level: Sequence[int], source: Source) -> Step:
    """Draw an order for those who are level now. The step records it, unless they have one already."""
    order = tuple(shuffled(level, source))

    def step(tournament: Tournament) -> Tournament:
        if any(set(lot) == set(order) for lot in tournament.lots):
            return tournament
        _check_drawn(tournament, *order)
        return tournament._replace(lots=(*tournament.lots, order))

    return step


def put_first(level: Sequence[int], first: int) -> Step:
    """The organiser's ruling that one of those who are level stands above the others."""

    def step(tournament: Tournament) -> Tournament:
        _check_drawn(tournament, first, *level)
        others = tuple(ruling for ruling in tournament.rulings if set(ruling) != set(level))
        return tournament._replace(rulings=(*others, (first, *(each for each in level if each != first))))

    return step


def drop_rulings(entrant: int) -> Step:
    """Take back the organiser's rulings on this entrant."""
    return lambda tournament: tournament._replace(
        rulings=tuple(ruling for ruling in tournament.rulings if entrant not in ruling)
    )


def go_back(before: Tournament, after: Tournament) -> Step:
    """Undo a change. Chance cannot be undone, so the count of draws and the lots stay, as does the title."""

    def with_what_stays(version: Tournament, latest: Tournament) -> Tournament:
        return version._replace(title=latest.title, times_drawn=latest.times_drawn, lots=latest.lots)

    def step(tournament: Tournament) -> Tournament:
        if with_what_stays(after, tournament) != tournament:
            raise _overtaken()
        return with_what_stays(before, tournament)

    return step
