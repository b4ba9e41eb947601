"""Whether one copy of a league is an earlier version of another, going by what they hold."""

from peluang.league.model import League, Night


def _without_ids(league: League) -> set[Night]:
    """Version 1 numbered nights by their place, so one night can have two ids."""
    return {night._replace(id="") for night in league.nights}


def has_led_to(earlier: League, later: League) -> bool:
    """Whether `later` has all that `earlier` has. Its name and rules may differ if it has more nights."""
    nights_before = _without_ids(earlier)
    nights_after = _without_ids(later)
    if not nights_before <= nights_after or not set(earlier.roster) <= set(later.roster):
        return False
    if not {each[:3] for each in earlier.adjustments} <= {each[:3] for each in later.adjustments}:
        return False
    if earlier.draft and earlier.draft != later.draft:
        was_finished = not earlier.draft.replaces and any(
            night.id == earlier.draft.night.id for night in later.nights
        )
        if not was_finished:
            return False
    has_gone_on = bool(nights_before) and nights_before != nights_after
    return has_gone_on or (earlier.name, earlier.rules) == (later.name, later.rules)
