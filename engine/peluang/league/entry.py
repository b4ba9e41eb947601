"""Entering a night as it is played. Places fill from the last upward, and shift when the field changes."""

from collections import Counter
from collections.abc import Callable, Sequence

from peluang import names
from peluang.errors import InputError
from peluang.formula import parse
from peluang.league import editing
from peluang.league.model import League, Night, Result, Rules, read_name


def start(league: League, date: str) -> Night:
    """The buy-in, prices and format are those of last time."""
    last = league.nights[-1] if league.nights else Night()
    return Night(date, "", (), last.buy_in, last.rebuy_price, last.addon_price, last.format)


def needs_winnings(rules: Rules, night: Night) -> bool:
    """Whether the formula asks what each player won, or how many were paid when the night does not say."""
    variables = parse(rules.formula).variables
    if "w" in variables:
        return True
    return "m" in variables and night.paid is None


def _shifted(night: Night, by: int, moves: Callable[[int], bool]) -> list[Result]:
    return [
        r._replace(place=max(1, r.place + by)) if r.place and moves(r.place) else r for r in night.results
    ]


def _in_play(night: Night) -> bool:
    return all(result.place != 1 for result in night.results)


def _with(night: Night, results: Sequence[Result]) -> Night:
    return night._replace(results=tuple(results))


def result_of(night: Night, player: str) -> Result | None:
    return next((result for result in night.results if result.player == player), None)


def update(night: Night, changed: Result) -> Night:
    return _with(night, [changed if result.player == changed.player else result for result in night.results])


def join(night: Night, player: str) -> Night:
    """During play, a late arrival outlasts everyone who is already out."""
    if result_of(night, player):
        return night
    return _with(night, [*_shifted(night, _in_play(night), bool), Result(player)])


def leave(night: Night, player: str) -> Night:
    gone = result_of(night, player)
    if not gone:
        return night
    shifted = _shifted(night, -bool(gone.place or _in_play(night)), lambda place: place > gone.place)
    return _with(night, [result for result in shifted if result.player != player])


def bust(night: Night, result: Result) -> Night:
    """Into the last place that nobody holds."""
    sharing = Counter(other.place for other in night.results if other.place)
    taken = {place + more for place, count in sharing.items() for more in range(count)}
    free = [place for place in range(1, len(night.results) + 1) if place not in taken]
    return update(night, result._replace(place=free[sum(not other.place for other in night.results) - 1]))


def unbust(night: Night, result: Result) -> Night:
    """During play, those who went out later each drop a place. Once there is a winner, nobody else moves."""
    shifted = _shifted(night, _in_play(night), lambda place: place < result.place)
    return update(_with(night, shifted), result._replace(place=0))


def finished(night: Night) -> Night:
    """The last player standing needs no tap."""
    standing = [result for result in night.results if not result.place]
    if len(standing) == 1:
        night = bust(night, standing[0])
    return _with(night, sorted(night.results, key=lambda result: result.place))


def from_list(night: Night, roster: Sequence[str], listed: Sequence[tuple[int, str]]) -> Night:
    """Places from a pasted list. Counts already entered are kept, and newcomers of an earlier paste are not."""
    if repeated := names.duplicates([name for _place, name in listed]):
        raise InputError("{name} is listed twice.", name=repeated[0])
    known = [*roster, *(result.player for result in night.results)]
    players = editing.spellings(known, (read_name(name) for _place, name in listed)).values()
    earlier = {result.player: result for result in night.results}
    placed = [
        earlier.pop(player, Result(player))._replace(place=place)
        for player, (place, _name) in zip(players, listed, strict=True)
    ]
    others = [r._replace(place=0) for r in earlier.values() if r.player in roster or not r.place]
    return _with(night, [*placed, *others])
