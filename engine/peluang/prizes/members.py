"""The steps that correct an arisan's members. Each keeps the member's wins and payments."""

import re
from collections.abc import Sequence

from peluang.errors import InputError
from peluang.prizes import entering, meetings
from peluang.prizes.model import CATCHES_UP, Event, Kind, Series
from peluang.prizes.standing import Standing
from peluang.prizes.steps import Stamp, Step, logged, refuse_if_closed, refuse_while_sealed
from peluang.text import comparable

_SMALL_NUMBER = re.compile(r"(?<![0-9])[2-9](?![0-9])")


def shares_hinted_by(name: str) -> int | None:
    """The number in a name such as "Rina (2 nama)". It may be her shares, so the page asks."""
    found = _SMALL_NUMBER.findall(name)
    return int(found[-1]) if found else None


def _with_member(series: Series, entry: int) -> Standing:
    standing = Standing(series)
    if entry not in standing.entries:
        raise InputError("Something else has happened since.")
    return standing


def rename(entry: int, name: str, stamp: Stamp) -> Step:
    """Call a member by this name, everywhere but in the receipts of sealed rounds."""

    def step(series: Series) -> Series:
        standing = _with_member(series, entry)
        if name == standing.names[entry]:
            return series
        if not name:
            raise InputError("Give it a name first.")
        for other in standing.entries:
            if other != entry and comparable(standing.names[other]) == comparable(name):
                raise InputError(
                    "{name} is a member already. Add something that tells them apart.", name=name
                )
        return logged(series, Event(*stamp, Kind.RENAMED, entries=(entry,), text=name))

    return step


def set_shares(entry: int, shares: int, stamp: Stamp, catches_up: bool = False) -> Step:
    """Set a member's shares, from the first meeting that is not yet drawn or for the whole cycle."""

    def step(series: Series) -> Series:
        standing = _with_member(series, entry)
        if shares == standing.weights[entry]:
            return series
        refuse_while_sealed(standing)
        entering.refuse_after_the_last_turn(standing)
        if entry in standing.out:
            raise InputError("{name} has left. Let them back in first.", name=standing.names[entry])
        won = standing.turns_had(entry)
        if shares < won:
            raise InputError("{count} of these have been won already.", count=won)
        return logged(
            series,
            Event(
                *stamp, Kind.SHARES, entries=(entry,), text=CATCHES_UP if catches_up else "", number=shares
            ),
        )

    return step


def sit_out(entries: Sequence[int], is_out: bool, stamp: Stamp) -> Step:
    """Leave these members out of the current meeting's draw, or put them back in. They still pay."""

    def step(series: Series) -> Series:
        standing = Standing(series)
        prize = meetings.current_prize(standing)
        refuse_while_sealed(standing)
        refuse_if_closed(standing, prize, stamp.day)
        tickets = standing.tickets()
        changing = tuple(
            entry
            for entry in range(len(tickets))
            if entry in entries and tickets[entry] and ((prize.id, entry) in standing.sitting_out) != is_out
        )
        kind = Kind.SITS_OUT if is_out else Kind.BACK
        return logged(series, Event(*stamp, kind, prize.id, changing)) if changing else series

    return step


def had_turn(entry: int, stamp: Stamp) -> Step:
    """Note that one of a member's shares won before the arisan was kept here."""

    def step(series: Series) -> Series:
        standing = _with_member(series, entry)
        refuse_while_sealed(standing)
        if not standing.tickets()[entry]:
            raise InputError("They have no turn left.")
        return logged(series, Event(*stamp, Kind.HAD_TURN, entries=(entry,)))

    return step


def leave(entry: int, stamp: Stamp) -> Step:
    """A member who leaves keeps their debts, and pays on only for shares that have won in this cycle."""

    def step(series: Series) -> Series:
        standing = _with_member(series, entry)
        refuse_while_sealed(standing)
        if entry in standing.out:
            return series
        return logged(series, Event(*stamp, Kind.LEFT, entries=(entry,)))

    return step
