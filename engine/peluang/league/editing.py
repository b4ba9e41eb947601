"""Changes to a league. Each finds its night or adjustment by id, so it fits any version of the league."""

from collections.abc import Callable, Sequence

from peluang.errors import InputError
from peluang.league import roster
from peluang.league.model import Adjustment, Draft, League, Night, Rules, check_night, check_size, read_name
from peluang.storage.keeping import new_key
from peluang.text import comparable


def in_order(nights: Sequence[Night]) -> tuple[Night, ...]:
    """The nights with the dated ones sorted among themselves. The others stay where they are."""
    dated = [night for night in nights if night.date]
    by_date = iter(sorted(dated, key=lambda night: night.date))
    return tuple(next(by_date) if night.date else night for night in nights)


def with_ids(nights: Sequence[Night]) -> list[Night]:
    """The nights, with a new id for each that has none."""
    prefix = new_key()
    return [night if night.id else night._replace(id=f"{prefix}-{at}") for at, night in enumerate(nights)]


def add_nights(league: League, nights: Sequence[Night]) -> League:
    """The league with these nights and their newcomers. A night takes the place of one that has its id."""
    spelling = roster.spellings(league, (result.player for night in nights for result in night.results))
    by_id = {night.id: night for night in league.nights}
    for night in with_ids(nights):
        by_id[night.id] = roster.respelled(night, spelling)
        check_night(by_id[night.id])
    check_size(sum(len(night.results) for night in by_id.values()))
    return roster.add_players(league, spelling)._replace(nights=in_order(list(by_id.values())))


def night_with_id(league: League, night_id: str) -> Night:
    """The night of this id, which must still be there."""
    for night in league.nights:
        if night.id == night_id:
            return night
    raise InputError("That night has been deleted.")


def delete_night(league: League, night_id: str) -> League:
    """The league without this night. Adjustments that followed it now follow the night before."""
    ids = ["", *(night.id for night in league.nights)]
    if night_id not in ids[1:]:
        return league
    before = ids[ids.index(night_id) - 1]
    return league._replace(
        nights=tuple(night for night in league.nights if night.id != night_id),
        adjustments=tuple(
            each._replace(after=before) if each.after == night_id else each for each in league.adjustments
        ),
    )


def start_draft(league: League, draft: Draft) -> League:
    """The league with this night being entered. A new night that is half entered is never replaced."""
    if league.draft and not league.draft.replaces and league.draft.night.results:
        raise InputError("Another night is half entered. Save or discard it first.")
    return league._replace(draft=draft)


def _draft_of(league: League, night_id: str) -> Draft:
    if not league.draft or league.draft.night.id != night_id:
        raise InputError("That night is no longer being entered.")
    return league.draft


def change_draft(league: League, night_id: str, change: Callable[[Night], Night]) -> League:
    """The league with a change to the night that is being entered. It remembers how a new one is run."""
    draft = _draft_of(league, night_id)
    night = change(draft.night)
    setup = night.live.setup if night.live and not draft.replaces else league.setup
    return league._replace(draft=draft._replace(night=night), setup=setup)


def save_draft(league: League, night_id: str, finish: Callable[[Night], Night]) -> League:
    """The league with its draft finished and added, in the place of the night that it edits if any."""
    draft = _draft_of(league, night_id)
    night = finish(draft.night)
    if draft.replaces and _places(night) != _places(draft.replaces):
        night = by_formula(night)  # A sheet's points were for the old places.
    return add_nights(league, [night])._replace(draft=None)


def _places(night: Night) -> dict[str, int]:
    return {result.player: result.place for result in night.results}


def has_own_points(night: Night) -> bool:
    """Whether it is scored by the points that its sheet gave."""
    return any(result.points is not None for result in night.results)


def by_formula(night: Night) -> Night:
    """The night without its sheet's points."""
    if not has_own_points(night):
        return night
    return night._replace(results=tuple(result._replace(points=None) for result in night.results))


def discard_draft(league: League, night_id: str) -> League:
    """The league with nothing being entered."""
    _draft_of(league, night_id)
    return league._replace(draft=None)


def change_rules(league: League, before: Rules, after: Rules) -> League:
    """The league with those of its rules changed that differ between `before` and `after`."""
    changed = {
        name: new for (name, new), old in zip(after._asdict().items(), before, strict=True) if new != old
    }
    return league._replace(rules=Rules(**league.rules._asdict() | changed))


def new_adjustment(league: League, player: str, points: float, reason: str) -> Adjustment:
    """A bonus, or a penalty if the points are negative, that is given after the latest night."""
    if not points or not comparable(reason):
        raise InputError("Give both the points and a reason.")
    after = league.nights[-1].id if league.nights else ""
    return Adjustment(player, points, read_name(reason), after, new_key())


def add_adjustment(league: League, adjustment: Adjustment) -> League:
    """The league with this bonus or penalty."""
    player = roster.current_name(league, adjustment.player)
    adjustments = (*league.adjustments, adjustment._replace(player=player))
    return roster.add_players(league, [player])._replace(adjustments=adjustments)


def remove_adjustment(league: League, adjustment_id: str) -> League:
    """The league without this bonus or penalty."""
    return league._replace(adjustments=tuple(each for each in league.adjustments if each.id != adjustment_id))


def new_season(league: League, name: str) -> League:
    """A league with the same rules and players, and nothing played."""
    return League(
        read_name(name),
        league.rules,
        league.roster,
        aliases=league.aliases,
        setup=league.setup,
        sheet=league.sheet,
    )
