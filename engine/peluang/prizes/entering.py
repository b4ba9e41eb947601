"""Who is in a series: coupons that count once, late entries, and entries that were a mistake."""

import re
from collections.abc import Iterable, Sequence

from peluang.errors import InputError
from peluang.names.model import MAX_ENTRIES, Entry
from peluang.prizes.model import CATCHES_UP, Event, Kind, Series
from peluang.prizes.standing import Standing
from peluang.prizes.steps import Stamp, Step, logged, refuse_while_sealed
from peluang.slicing.work import Work, finish
from peluang.text import comparable

# A coupon as a range writes it, alone or after its holder's name: "A003" or "Ani · A003".
_COUPON = re.compile(r"(?i)(?:(.*) · )?([a-z]{0,4})[- ]?0*([0-9]+)")


def first_of_each_coupon(names: Iterable[str]) -> Work[list[int]]:
    """The places of the names that stay. A003 and a-3 are one coupon, but two people can share a name."""
    holders: dict[tuple[str, str], str] = {}
    kept = []
    for at, name in enumerate(names):
        yield
        match = _COUPON.fullmatch(name)
        if not match:
            kept.append(at)
            continue
        holder = match[1] or ""
        coupon = (match[2].lower(), match[3])
        if coupon not in holders:
            holders[coupon] = holder
            kept.append(at)
        elif holder and holders[coupon] and comparable(holder) != comparable(holders[coupon]):
            raise InputError(
                "Coupon {coupon} is listed for both {one} and {other}.",
                coupon=name.rpartition(" · ")[2],
                one=holders[coupon],
                other=holder,
            )
    return kept


def new_among(standing: Standing, late: Sequence[Entry]) -> list[Entry]:
    """The late entries, less the coupons that door prizes have already."""
    if standing.series.is_arisan:
        return list(late)
    known = standing.named(standing.entries)
    kept = finish(first_of_each_coupon([*known, *(entry.name for entry in late)]))
    return [late[at - len(known)] for at in kept if at >= len(known)]


def with_entries(series: Series, entries: Sequence[Entry]) -> Series:
    """The series with these entries after its own."""
    if len(series.names) + len(entries) > MAX_ENTRIES:
        count = len(series.names) + len(entries)
        raise InputError("This list has {count} names. The limit is {limit}.", count=count, limit=MAX_ENTRIES)
    names = series.names + tuple(entry.name for entry in entries)
    return series._replace(names=names, weights=series.weights + tuple(entry.weight for entry in entries))


def refuse_after_the_last_turn(standing: Standing) -> None:
    """A share that came now would have a meeting to itself, and win it."""
    if standing.series.is_arisan and standing.book.latest.is_drawn and not any(standing.tickets()):
        raise InputError("Everyone has had a turn. Start the next cycle first, then change its members.")


def add_late(entries: Sequence[Entry], stamp: Stamp, catches_up: bool = False) -> Step:
    """Add entries to a series that has begun. A member who `catches_up` pays for the whole cycle."""

    def step(series: Series) -> Series:
        standing = Standing(series)
        refuse_while_sealed(standing)
        refuse_after_the_last_turn(standing)
        new = new_among(standing, entries)
        if not new:
            raise InputError("These coupons are in the draw already.")
        ids = tuple(range(len(series.names), len(series.names) + len(new)))
        joined = Event(*stamp, Kind.JOINED, entries=ids, text=CATCHES_UP if catches_up else "")
        return logged(with_entries(series, new), joined)

    return step


def with_a_record(standing: Standing) -> set[int]:
    """The entries that have won or paid. They were no mistake, so they cannot be removed."""
    payers = {entry for meeting in standing.book.meetings for entry in meeting.paid}
    return payers | {win.entry for win in standing.wins}


def remove(entries: Sequence[int], stamp: Stamp) -> Step:
    """Take out entries that were a mistake, and any dues that they owe."""
    removing = set(entries)

    def step(series: Series) -> Series:
        standing = Standing(series)
        refuse_while_sealed(standing)
        staying = with_a_record(standing) & removing
        if staying:
            raise InputError("{name} has won or paid, so they stay.", name=standing.names[min(staying)])
        still_in = tuple(entry for entry in standing.entries if entry in removing)
        return logged(series, Event(*stamp, Kind.REMOVED, entries=still_in)) if still_in else series

    return step


def let_back_in(entry: int, stamp: Stamp) -> Step:
    """Have someone take part again who was not here, or who left."""

    def step(series: Series) -> Series:
        standing = Standing(series)
        refuse_while_sealed(standing)
        if entry not in standing.out - standing.removed:
            return series
        return logged(series, Event(*stamp, Kind.BACK, entries=(entry,)))

    return step
