"""Changes to a league. Each returns a new one, so undoing is going back to the last."""

from collections.abc import Iterable, Sequence

from peluang.errors import InputError
from peluang.league.model import Adjustment, Draft, League, Night, check_night, check_size, read_name
from peluang.text import comparable


def spellings(roster: Sequence[str], names: Iterable[str]) -> dict[str, str]:
    """The roster's spelling of each name. A newcomer keeps the first one given."""
    known = {comparable(player): player for player in roster}
    return {name: known.setdefault(comparable(name), name) for name in dict.fromkeys(names)}


def add_players(league: League, names: Iterable[str]) -> League:
    roster = tuple(dict.fromkeys([*league.roster, *spellings(league.roster, map(read_name, names)).values()]))
    check_size(len(roster))
    return league._replace(roster=roster)


def _respelled(night: Night, spelling: dict[str, str]) -> Night:
    if all(spelling.get(result.player, result.player) == result.player for result in night.results):
        return night
    return night._replace(
        results=tuple(r._replace(player=spelling.get(r.player, r.player)) for r in night.results)
    )


def _in_order(nights: Sequence[Night]) -> tuple[Night, ...]:
    """Dated nights are sorted among themselves, and the others stay where they are."""
    dated = iter(sorted((night for night in nights if night.date), key=lambda night: night.date))
    return tuple(next(dated) if night.date else night for night in nights)


def add_nights(league: League, nights: Sequence[Night], at: int | None = None) -> League:
    check_size(sum(len(night.results) for night in (*league.nights, *nights)))
    spelling = spellings(league.roster, (result.player for night in nights for result in night.results))
    added = [_respelled(night, spelling) for night in nights]
    for night in added:
        check_night(night)
    at = len(league.nights) if at is None else at
    return add_players(league, spelling)._replace(
        nights=_in_order([*league.nights[:at], *added, *league.nights[at:]])
    )


def delete_night(league: League, at: int) -> League:
    return league._replace(nights=league.nights[:at] + league.nights[at + 1 :])


def save_night(league: League, night: Night) -> League:
    """End the draft with this night."""
    replaced = league.draft and league.draft.replaces
    at = league.nights.index(replaced) if replaced in league.nights else None
    return add_nights(league if at is None else delete_night(league, at), [night], at)._replace(draft=None)


def repeats(known: Sequence[Night], nights: Sequence[Night]) -> list[bool]:
    """Which of `nights` look like a known one, or are a copy of an earlier one among themselves."""

    def places(night: Night) -> frozenset[tuple[str, int]]:
        return frozenset((comparable(result.player), result.place) for result in night.results)

    labels = {night.label for night in known if night.label}
    dates: dict[frozenset[tuple[str, int]], set[str]] = {}
    for night in known:
        dates.setdefault(places(night), set()).add(night.date)
    seen, found = set(), []
    for night in nights:
        outcome = places(night)
        held_on = dates.get(outcome, set())
        same_outcome = bool(held_on & {night.date, ""} if night.date else held_on)
        found.append(night.label in labels or same_outcome or (night.label, outcome) in seen)
        seen.add((night.label, outcome))
    return found


def rename(league: League, old: str, new: str) -> League:
    """Taking another player's name merges the two."""
    new = read_name(new)
    new = spellings([player for player in league.roster if player != old], [new])[new]
    draft = league.draft
    for night in (*league.nights, *([draft.night] if draft else [])):
        if old != new and {old, new} <= {result.player for result in night.results}:
            raise InputError(
                "{a} and {b} both played on {night}. Edit that night before merging them.",
                a=old,
                b=new,
                night=night.label,
            )
    spelling = {old: new}
    return league._replace(
        roster=tuple(dict.fromkeys(spelling.get(player, player) for player in league.roster)),
        nights=tuple(_respelled(night, spelling) for night in league.nights),
        adjustments=tuple(
            each._replace(player=spelling.get(each.player, each.player)) for each in league.adjustments
        ),
        draft=draft
        and Draft(_respelled(draft.night, spelling), draft.replaces and _respelled(draft.replaces, spelling)),
    )


def remove_player(league: League, player: str) -> League:
    nights = (*league.nights, *([league.draft.night] if league.draft else []))
    if any(result.player == player for night in nights for result in night.results):
        raise InputError(
            "{name} has results. Merge the player into another, or edit those nights.", name=player
        )
    return league._replace(
        roster=tuple(other for other in league.roster if other != player),
        adjustments=tuple(each for each in league.adjustments if each.player != player),
    )


def adjust(league: League, player: str, points: float, reason: str) -> League:
    if not points or not comparable(reason):
        raise InputError("Give both the points and a reason.")
    return league._replace(adjustments=(*league.adjustments, Adjustment(player, points, read_name(reason))))


def remove_adjustment(league: League, at: int) -> League:
    return league._replace(adjustments=league.adjustments[:at] + league.adjustments[at + 1 :])


def new_season(league: League, name: str) -> League:
    return League(read_name(name), league.rules, league.roster)
