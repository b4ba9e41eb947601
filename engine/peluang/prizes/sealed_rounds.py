"""Sending a round to a sealed draw, and taking its winners back."""

from peluang.draw import receipts, sealing
from peluang.draw.rules import WINNERS, Rule, read_rule
from peluang.draw.sealing import Draw
from peluang.errors import InputError
from peluang.names.model import MAX_NAMES, Entry
from peluang.prizes import drawing
from peluang.prizes.model import Event, Kind, Prize, Series
from peluang.prizes.standing import Standing
from peluang.prizes.steps import Stamp, Step, logged, refuse_if_closed, refuse_while_sealed
from peluang.randomness import Source


def _open_prize(standing: Standing) -> Prize:
    refuse_while_sealed(standing)
    if standing.next_prize is None:
        raise InputError("There is nothing left to draw.")
    if standing.next_prize.id in standing.revealed:
        raise InputError("This round has been sealed once, and follows that order.")
    return standing.next_prize


def _lines(standing: Standing, prize: Prize) -> list[tuple[int, Entry]]:
    """What is sealed, each line with its entry's id. A share has a line of its own, since each wins once."""
    series = standing.series
    tickets = standing.tickets(prize)
    count = sum(tickets) if series.is_arisan else len(tickets) - tickets.count(0)
    if not count:
        raise drawing.nobody_left(standing, prize)
    if count > MAX_NAMES:
        raise InputError("A draw takes 1 to {limit} entries, not {count}.", limit=MAX_NAMES, count=count)
    lines = []
    for entry, held in enumerate(tickets):
        if series.is_arisan:
            lines += [(entry, Entry(standing.names[entry]))] * held
        elif held:
            lines.append((entry, Entry(standing.names[entry], held)))
    return lines


def seal(series: Series, title: str, witness: str, source: Source) -> Draw:
    """A pending draw for all that is left of the next prize."""
    standing = Standing(series)
    prize = _open_prize(standing)
    entries = [entry for _id, entry in _lines(standing, prize)]
    rule = Rule(WINNERS, min(standing.left_of(prize), len(entries)))
    return sealing.seal(title, rule, witness, entries, source)


def note_seal(draw: Draw, stamp: Stamp) -> Step:
    """Log a seal. Nothing else is drawn until it is revealed or abandoned."""

    def step(series: Series) -> Series:
        standing = Standing(series)
        prize = _open_prize(standing)
        refuse_if_closed(standing, prize, stamp.day)
        ids, entries = zip(*_lines(standing, prize), strict=True)
        if entries != draw.terms.entries:
            raise InputError("Something else has happened since.")
        return logged(series, Event(*stamp, Kind.SEALED, prize.id, ids, text=draw.seal))

    return step


def waits_for(series: Series, seal: str) -> bool:
    """Whether the series has sealed a round with this seal, and has yet to hear the result."""
    sealed = Standing(series).sealed
    return sealed is not None and sealed.text == seal


def has_abandoned(series: Series, seal: str) -> bool:
    """Whether the series gave up on this seal."""
    seals = {event.id for event in series.log if event.kind is Kind.SEALED and event.text == seal}
    return any(event.kind is Kind.ABANDONED and event.about in seals for event in series.log)


def take_back(draw: Draw, stamp: Stamp) -> Step:
    """Log a finished draw's receipt and winners. If another tab has done so, nothing changes."""
    places = draw.drawn_places()

    def step(series: Series) -> Series:
        sealed = Standing(series).sealed
        if sealed is None or sealed.text != draw.seal:
            return series
        order = tuple(sealed.entries[place] for place in places)
        receipt = receipts.to_json(draw)
        revealed = Event(f"{stamp.id}-0", stamp.time, Kind.REVEALED, sealed.prize, order, sealed.id, receipt)
        winners = order[: read_rule(draw.terms.rule).amount]
        return logged(logged(series, revealed), Event(*stamp, Kind.WON, sealed.prize, winners, revealed.id))

    return step


def abandon(stamp: Stamp) -> Step:
    """Give up on the seal that is waiting. The log says so."""

    def step(series: Series) -> Series:
        sealed = Standing(series).sealed
        if sealed is None:
            return series
        return logged(series, Event(*stamp, Kind.ABANDONED, sealed.prize, about=sealed.id))

    return step
