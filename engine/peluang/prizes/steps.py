"""The changes to a series other than its draws. Each says what it does, so it fits any version."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from peluang.errors import InputError
from peluang.names.model import MAX_ENTRIES, Entry
from peluang.prizes.model import MAX_EVENTS, MAX_PRIZES, Event, Kind, Prize, Series
from peluang.prizes.standing import Standing

Step = Callable[[Series], Series]


class Stamp(NamedTuple):
    """The id and the time for a new event."""

    id: str
    time: str


def logged(series: Series, event: Event) -> Series:
    """The series with this at the end of its log."""
    if len(series.log) >= MAX_EVENTS:
        raise InputError("The log is full at {limit} lines. Start a new draw.", limit=MAX_EVENTS)
    return series._replace(log=(*series.log, event))


def refuse_while_sealed(standing: Standing) -> None:
    """Refuse a change to who can win, while a seal waits for its witness."""
    if standing.sealed:
        raise InputError("This round is sealed. Finish it or abandon it first.")


def with_entries(series: Series, entries: Sequence[Entry]) -> Series:
    """The series with these entries after its own."""
    if len(series.names) + len(entries) > MAX_ENTRIES:
        count = len(series.names) + len(entries)
        raise InputError("This list has {count} names. The limit is {limit}.", count=count, limit=MAX_ENTRIES)
    names = series.names + tuple(entry.name for entry in entries)
    return series._replace(names=names, weights=series.weights + tuple(entry.weight for entry in entries))


def without_known_coupons(series: Series, late: Sequence[Entry]) -> list[Entry]:
    """A coupon is one thing however it is written, but two people can share a name."""
    known = {name.lstrip("0") for name in series.names if name.isdecimal()}
    return [entry for entry in late if not (entry.name.isdecimal() and entry.name.lstrip("0") in known)]


def add_late(entries: Sequence[Entry], stamp: Stamp) -> Step:
    """Add entries to a series that has begun."""

    def step(series: Series) -> Series:
        refuse_while_sealed(Standing(series))
        ids = tuple(range(len(series.names), len(series.names) + len(entries)))
        return logged(with_entries(series, entries), Event(*stamp, Kind.JOINED, entries=ids))

    return step


def mark(kind: Kind, entries: Sequence[int], stamp: Stamp) -> Step:
    """Note that these entries sit out the open meeting, are back, have left, or had their turn earlier."""

    def step(series: Series) -> Series:
        standing = Standing(series)
        refuse_while_sealed(standing)
        if kind is Kind.HAD_TURN and not all(standing.tickets()[entry] for entry in entries):
            raise InputError("They have no turn left.")
        is_for_a_meeting = series.is_arisan and kind in (Kind.SITS_OUT, Kind.BACK)
        meeting = series.prizes[-1].id if is_for_a_meeting else ""
        return logged(series, Event(*stamp, kind, meeting, tuple(entries)))

    return step


def allow_repeats(allowed: bool, stamp: Stamp) -> Step:
    """Say whether someone who has won can win again."""
    kind = Kind.REPEATS_ALLOWED if allowed else Kind.REPEATS_FORBIDDEN

    def step(series: Series) -> Series:
        refuse_while_sealed(Standing(series))
        return logged(series, Event(*stamp, kind))

    return step


def undo(event_id: str, stamp: Stamp) -> Step:
    """Take back an event, which must be the last that can be. It stays in the log."""

    def step(series: Series) -> Series:
        standing = Standing(series)
        refuse_while_sealed(standing)
        last = standing.last_undoable
        if last is None or last.id != event_id:
            raise InputError("Something else has happened since.")
        for later in standing.counting[standing.counting.index(last) + 1 :]:
            if later.kind is Kind.WON:
                series = logged(
                    series,
                    Event(f"{stamp.id}-0", stamp.time, Kind.UNDONE, later.prize, later.entries, later.id),
                )
        return logged(series, Event(*stamp, Kind.UNDONE, last.prize, last.entries, about=event_id))

    return step


def rename(title: str) -> Step:
    """Give the series this title."""
    return lambda series: series._replace(title=title)


def add_prize(prize: Prize, before: str = "") -> Step:
    """Add a prize before the one of this id, or else at the end."""

    def step(series: Series) -> Series:
        if len(series.prizes) >= MAX_PRIZES:
            raise InputError("A draw takes up to {limit} prizes or meetings.", limit=MAX_PRIZES)
        ids = [other.id for other in series.prizes]
        at = ids.index(before) if before in ids else len(ids)
        return series._replace(prizes=(*series.prizes[:at], prize, *series.prizes[at:]))

    return step


def start_meeting(after: str, new_id: str) -> Step:
    """Open the meeting after this one, with as many winners. If another tab has done so, nothing changes."""

    def step(series: Series) -> Series:
        refuse_while_sealed(Standing(series))
        last = series.prizes[-1]
        return add_prize(last._replace(id=new_id))(series) if last.id == after else series

    return step


def change_prize(prize_id: str, change: Callable[[Prize], Prize]) -> Step:
    """Change a prize's name, quantity or way of being drawn."""

    def step(series: Series) -> Series:
        standing = Standing(series)
        prizes = []
        for prize in series.prizes:
            changed = change(prize) if prize.id == prize_id else prize
            if changed.quantity != prize.quantity:
                refuse_while_sealed(standing)
                if standing.left_of(changed) < 0:
                    raise InputError(
                        "{count} of these have been won already.", count=len(standing.wins_of(prize))
                    )
            prizes.append(changed)
        return series._replace(prizes=tuple(prizes))

    return step


def move_prize_up(prize_id: str) -> Step:
    """Have a prize drawn before the one above it."""

    def step(series: Series) -> Series:
        prizes = list(series.prizes)
        for at in range(1, len(prizes)):
            if prizes[at].id == prize_id:
                prizes[at - 1], prizes[at] = prizes[at], prizes[at - 1]
        return series._replace(prizes=tuple(prizes))

    return step


def remove_prize(prize_id: str) -> Step:
    """Remove a prize of which the log says nothing."""

    def step(series: Series) -> Series:
        if any(event.prize == prize_id for event in series.log):
            raise InputError("This prize is in the log, so it stays.")
        return series._replace(prizes=tuple(prize for prize in series.prizes if prize.id != prize_id))

    return step
