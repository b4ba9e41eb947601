"""Changes to a league. Each returns a new one, so undoing is going back to the last."""

from collections.abc import Iterable, Sequence

from peluang.errors import InputError
from peluang.league.model import Adjustment, Draft, League, Night, check_night, check_size, read_name
from peluang.text import comparable

# Who finished where on a night, whatever the spelling and the order of the list.
_Places = frozenset[tuple[str, int]]


def spellings(roster: Sequence[str], names: Iterable[str]) -> dict[str, str]:
    """The roster's spelling of each name. A newcomer keeps the first one given."""
    known = {comparable(player): player for player in roster}
    spelling = {}
    for name in names:
        if name not in spelling:
            spelling[name] = known.setdefault(comparable(name), name)
    return spelling


def _without_repeats(players: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(players))


def add_players(league: League, names: Iterable[str]) -> League:
    """The league with these names on its roster. One that is there in another spelling is not added."""
    spelling = spellings(league.roster, map(read_name, names))
    roster = _without_repeats([*league.roster, *spelling.values()])
    check_size(len(roster))
    return league._replace(roster=roster)


def _respelled(night: Night, spelling: dict[str, str]) -> Night:
    """The night with its players' names replaced as `spelling` says."""
    results = []
    for result in night.results:
        player = spelling.get(result.player, result.player)
        results.append(result if player == result.player else result._replace(player=player))
    if tuple(results) == night.results:
        return night  # Versions of a league share the nights that are the same in them.
    return night._replace(results=tuple(results))


def _in_order(nights: Sequence[Night]) -> tuple[Night, ...]:
    """The nights with the dated ones sorted among themselves. The others stay where they are."""
    dated = [night for night in nights if night.date]
    by_date = iter(sorted(dated, key=lambda night: night.date))
    return tuple(next(by_date) if night.date else night for night in nights)


def add_nights(league: League, nights: Sequence[Night], at: int | None = None) -> League:
    """The league with these nights and their newcomers.

    They go in at the index `at`, or at the end, and then dated nights are sorted.
    """
    check_size(sum(len(night.results) for night in (*league.nights, *nights)))
    spelling = spellings(league.roster, (result.player for night in nights for result in night.results))
    added = [_respelled(night, spelling) for night in nights]
    for night in added:
        check_night(night)
    if at is None:
        at = len(league.nights)
    all_nights = _in_order([*league.nights[:at], *added, *league.nights[at:]])
    return add_players(league, spelling.keys())._replace(nights=all_nights)


def delete_night(league: League, at: int) -> League:
    """The league without the night at this index."""
    return league._replace(nights=league.nights[:at] + league.nights[at + 1 :])


def save_night(league: League, night: Night) -> League:
    """The league with its draft ended by this night, which takes the place of any that was being edited."""
    at = None
    if league.draft and league.draft.replaces in league.nights:
        at = league.nights.index(league.draft.replaces)
        league = delete_night(league, at)
    return add_nights(league, [night], at)._replace(draft=None)


def _places(night: Night) -> _Places:
    return frozenset((comparable(result.player), result.place) for result in night.results)


def _may_be_one_day(date: str, other_dates: set[str]) -> bool:
    """Whether the date may be one of the others. An empty date may be any day."""
    if not other_dates:
        return False
    return not date or date in other_dates or "" in other_dates


def repeats(known: Sequence[Night], nights: Sequence[Night]) -> list[bool]:
    """Which of `nights` look like a known one, or are a copy of an earlier one among themselves."""
    known_labels = {night.label for night in known if night.label}
    known_dates: dict[_Places, set[str]] = {}
    for night in known:
        known_dates.setdefault(_places(night), set()).add(night.date)

    seen = set()
    found = []
    for night in nights:
        places = _places(night)
        has_known_label = night.label in known_labels
        has_known_places = _may_be_one_day(night.date, known_dates.get(places, set()))
        is_copy = (night.label, places) in seen
        found.append(has_known_label or has_known_places or is_copy)
        seen.add((night.label, places))
    return found


def _nights_and_draft(league: League) -> tuple[Night, ...]:
    if league.draft:
        return (*league.nights, league.draft.night)
    return league.nights


def _respelled_draft(draft: Draft, spelling: dict[str, str]) -> Draft:
    replaces = _respelled(draft.replaces, spelling) if draft.replaces else None
    return Draft(_respelled(draft.night, spelling), replaces)


def rename(league: League, old: str, new: str) -> League:
    """The league with a player renamed everywhere. Taking another player's name merges the two."""
    new = read_name(new)
    others = [player for player in league.roster if player != old]
    new = spellings(others, [new])[new]
    for night in _nights_and_draft(league):
        players = {result.player for result in night.results}
        if old != new and old in players and new in players:
            raise InputError(
                "{a} and {b} both played on {night}. Edit that night before merging them.",
                a=old,
                b=new,
                night=night.label,
            )
    spelling = {old: new}
    adjustments = [each._replace(player=new) if each.player == old else each for each in league.adjustments]
    return league._replace(
        roster=_without_repeats(spelling.get(player, player) for player in league.roster),
        nights=tuple(_respelled(night, spelling) for night in league.nights),
        adjustments=tuple(adjustments),
        draft=_respelled_draft(league.draft, spelling) if league.draft else None,
    )


def remove_player(league: League, player: str) -> League:
    """The league without this player, who must have no results."""
    nights = _nights_and_draft(league)
    if any(result.player == player for night in nights for result in night.results):
        raise InputError(
            "{name} has results. Merge the player into another, or edit those nights.", name=player
        )
    return league._replace(
        roster=tuple(other for other in league.roster if other != player),
        adjustments=tuple(each for each in league.adjustments if each.player != player),
    )


def adjust(league: League, player: str, points: float, reason: str) -> League:
    """The league with a bonus, or a penalty if the points are negative."""
    if not points or not comparable(reason):
        raise InputError("Give both the points and a reason.")
    return league._replace(adjustments=(*league.adjustments, Adjustment(player, points, read_name(reason))))


def remove_adjustment(league: League, at: int) -> League:
    """The league without the bonus or penalty at this index."""
    return league._replace(adjustments=league.adjustments[:at] + league.adjustments[at + 1 :])


def new_season(league: League, name: str) -> League:
    """A league with the same rules and roster, and nothing played."""
    return League(read_name(name), league.rules, league.roster)
