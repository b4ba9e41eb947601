"""Taking back one change, without touching what other tabs have changed since."""

from collections.abc import Mapping
from typing import TypeVar

from peluang.errors import InputError
from peluang.league import editing
from peluang.league.model import League

Part = TypeVar("Part")


def take_back(league: League, before: League, after: League) -> League:
    """The league with each part that differs between `before` and `after` as it was before."""
    if league == after:
        return before
    versions = (league, before, after)
    nights = _by_key(*({night.id: night for night in each.nights} for each in versions))
    adjustments = _by_key(*({one.id: one for one in each.adjustments} for each in versions))
    players = list(_by_key(*(dict.fromkeys(each.roster, True) for each in versions)))
    # Someone who has been given results since stays on the roster.
    players += [result.player for night in nights.values() for result in night.results]
    players += [adjustment.player for adjustment in adjustments.values()]
    return League(
        name=_part(league.name, before.name, after.name),
        rules=editing.change_rules(league, after.rules, before.rules).rules,
        roster=tuple(dict.fromkeys(players)),
        nights=editing.in_order(list(nights.values())),
        adjustments=tuple(adjustments.values()),
        draft=_part(league.draft, before.draft, after.draft),
        aliases=_by_key(league.aliases, before.aliases, after.aliases),
        setup=_part(league.setup, before.setup, after.setup),
        sheet=before.sheet if league.sheet == after.sheet else league.sheet,
    )


def _part(now: Part, before: Part, after: Part) -> Part:
    if before == after:
        return now
    if now not in (before, after):
        raise InputError("That has been changed again since, so it cannot be undone.")
    return before


def _by_key(
    now: Mapping[str, Part], before: Mapping[str, Part], after: Mapping[str, Part]
) -> dict[str, Part]:
    """Each part taken back by itself. Those that were there before keep their order."""
    taken_back = {}
    for key in {**before, **now}:
        part = _part(now.get(key), before.get(key), after.get(key))
        if part is not None:
            taken_back[key] = part
    return taken_back
