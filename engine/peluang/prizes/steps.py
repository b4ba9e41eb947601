"""The changes that door prizes and an arisan share. Each says what it does, so it fits any version."""

from collections.abc import Callable
from typing import NamedTuple

from peluang.errors import InputError
from peluang.prizes.model import MAX_EVENTS, MAX_PRIZES, Event, Kind, Prize, Series
from peluang.prizes.standing import Standing

Step = Callable[[Series], Series]


class Stamp(NamedTuple):
    """The id and the time for a new event."""

    id: str
    time: str

    @property
    def day(self) -> str:
        """Its date, as 2026-08-03."""
        return self.time[:10]


def logged(series: Series, event: Event) -> Series:
    """The series with this at the end of its log."""
    if len(series.log) >= MAX_EVENTS:
        raise InputError("The log is full at {limit} lines. Start a new draw.", limit=MAX_EVENTS)
    return series._replace(log=(*series.log, event))


def refuse_while_sealed(standing: Standing) -> None:
    """Refuse a change to who can win, while a seal waits for its witness."""
    if standing.sealed:
        raise InputError("This round is sealed. Finish it or abandon it first.")


def refuse_if_closed(standing: Standing, prize: Prize, today: str) -> None:
    """Refuse a change to who wins a meeting that is past."""
    if standing.is_closed(prize, today):
        raise InputError("This meeting is closed. Start the next one, or reopen it.")


def mark_collected(draw_id: str, place: int, is_collected: bool, stamp: Stamp) -> Step:
    """Note whether the winner in this place of a draw has the prize in hand."""
    kind = Kind.COLLECTED if is_collected else Kind.NOT_COLLECTED

    def step(series: Series) -> Series:
        standing = Standing(series)
        win = next((win for win in standing.wins if win.key == (draw_id, place)), None)
        if win is None:
            raise InputError("That win no longer counts.")
        if (win.key in standing.collected) == is_collected:
            return series
        return logged(series, Event(*stamp, kind, win.event.prize, (win.entry,), draw_id, number=place))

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
        last = standing.last_undoable(stamp.day)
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
        if series.prize(prize.id):  # Another tab's Undo has brought it back already.
            return series
        if len(series.prizes) >= MAX_PRIZES:
            raise InputError("A draw takes up to {limit} prizes or meetings.", limit=MAX_PRIZES)
        ids = [other.id for other in series.prizes]
        at = ids.index(before) if before in ids else len(ids)
        return series._replace(prizes=(*series.prizes[:at], prize, *series.prizes[at:]))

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
