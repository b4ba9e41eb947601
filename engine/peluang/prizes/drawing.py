"""Drawing winners. A draw is made once, as events, and its step adds those to any version of the series."""

from collections import Counter

from peluang.errors import InputError
from peluang.prizes.model import CLASH, REDRAW, Event, Kind, Prize, Series
from peluang.prizes.standing import Standing
from peluang.prizes.steps import Stamp, Step, logged, refuse_if_closed, refuse_while_sealed
from peluang.randomness import Source, weighted

MAX_BATCH = 50  # More names than this cannot be read from one screen.


def batch_size(standing: Standing, prize: Prize) -> int:
    """How many winners the next press draws, if there are entries enough."""
    return min(standing.left_of(prize), MAX_BATCH) if prize.batch else 1


def _sealed_winners(standing: Standing, prize: Prize, count: int, tickets: list[int]) -> list[int]:
    """The next in the prize's sealed order, so that a reserve is one whom the receipt names."""
    if prize.id not in standing.revealed:
        return []
    used = Counter(win.entry for win in standing.wins_of(prize))
    winners: list[int] = []
    for entry in standing.revealed[prize.id].entries:
        if used[entry]:
            used[entry] -= 1
        elif tickets[entry] and len(winners) < count:
            winners.append(entry)
            standing.use_up(tickets, entry)
    return winners


def _winning(
    series: Series, prize: Prize, count: int, stamp: Stamp, source: Source, text: str = ""
) -> list[Event]:
    """The event in which up to `count` more win this prize. There is none if nobody is left."""
    standing = Standing(series)
    tickets = standing.tickets(prize)
    winners = _sealed_winners(standing, prize, count, tickets)
    about = standing.revealed[prize.id].id if winners else ""
    if not winners:
        while len(winners) < count and any(tickets):
            winners.append(weighted(tickets, source))
            standing.use_up(tickets, winners[-1])
    if not winners:
        return []
    return [Event(stamp.id, stamp.time, Kind.WON, prize.id, tuple(winners), about, text)]


def draw(series: Series, stamp: Stamp, source: Source) -> Step:
    """Draw the next prize now: one winner, or a batch. The step records that."""
    standing = Standing(series)
    refuse_while_sealed(standing)
    prize = standing.next_prize
    if prize is None:
        raise InputError("There is nothing left to draw.")
    refuse_if_closed(standing, prize, stamp.day)
    events = _winning(series, prize, batch_size(standing, prize), stamp, source)
    if not events:
        raise nobody_left(standing, prize)
    return _record(events, series)


def nobody_left(standing: Standing, prize: Prize) -> InputError:
    """The error for a prize that nobody can win, with the cause."""
    if prize.id in standing.limits:
        return InputError("Nobody is left who can win this prize. Change who can win it, or how many it has.")
    if standing.book.is_paid_only and any(standing.tickets()):
        return InputError("Nobody can win yet: those who are still to win have not paid, or sit out.")
    return InputError("Nobody is left in the draw.")


def redraw(series: Series, draw_id: str, entry: int, stamp: Stamp, source: Source) -> Step:
    """Draw one prize again now, if anyone is left. The step records that, and that its winner is not here."""
    standing = Standing(series)
    refuse_while_sealed(standing)
    win = next((win for win in standing.wins if (win.event.id, win.entry) == (draw_id, entry)), None)
    prize = series.prize(win.event.prize) if win else None
    if prize is None:
        raise InputError("That win no longer counts.")
    refuse_if_closed(standing, prize, stamp.day)
    not_here = Event(f"{stamp.id}-0", stamp.time, Kind.NOT_HERE, prize.id, (entry,), draw_id)
    events = _winning(logged(series, not_here), prize, 1, stamp, source, REDRAW)
    if series.is_arisan and not events:
        raise InputError("Nobody else can win this meeting, so its winner stays.")
    return _record([not_here, *events], series)


def _record(events: list[Event], drawn_from: Series) -> Step:
    """Log the events. One that another tab's change has ruled out is logged too, and struck out."""

    def step(series: Series) -> Series:
        for event in events:
            event = event._replace(entries=_same_people(event.entries, drawn_from, series))
            fits = _fits(event, Standing(series))
            series = logged(series, event)
            if not fits:
                struck = Event(
                    f"{event.id}-x", event.time, Kind.UNDONE, event.prize, event.entries, event.id, CLASH
                )
                series = logged(series, struck)
        return series

    return step


def _same_people(entries: tuple[int, ...], drawn_from: Series, series: Series) -> tuple[int, ...]:
    """The entries' ids in `series`. A late entry has another id there if two tabs added some at once."""
    found = []
    for entry in entries:
        name = drawn_from.names[entry]
        if name not in series.names[entry:]:
            raise InputError("Something else has happened since.")
        found.append(series.names.index(name, entry))
    return tuple(found)


def _fits(event: Event, standing: Standing) -> bool:
    """Whether the event could still happen, as the series now stands."""
    prize = standing.series.prize(event.prize)
    if prize is None or standing.sealed or standing.is_closed(prize, event.day):
        return False
    if event.kind is Kind.NOT_HERE:
        return any(win.event.id == event.about and win.entry in event.entries for win in standing.wins)
    if standing.left_of(prize) < len(event.entries):
        return False
    tickets = standing.tickets(prize)
    for entry in event.entries:
        if not tickets[entry]:
            return False
        standing.use_up(tickets, entry)
    return True
