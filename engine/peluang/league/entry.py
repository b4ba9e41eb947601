"""Entering a night as it is played. Places fill from the last upward, and shift when the field changes."""

from collections import Counter
from collections.abc import Callable, Sequence

from peluang.errors import InputError
from peluang.formula import parse
from peluang.league import editing
from peluang.league.model import League, Night, Result, Rules, read_name
from peluang.names import entries


def start(league: League, date: str) -> Night:
    """An empty night with the buy-in, prices and format of last time."""
    last = league.nights[-1] if league.nights else Night()
    return Night(
        date,
        buy_in=last.buy_in,
        rebuy_price=last.rebuy_price,
        addon_price=last.addon_price,
        format=last.format,
    )


def needs_winnings(rules: Rules, night: Night) -> bool:
    """Whether the formula asks what each player won, or how many were paid when the night does not say."""
    variables = parse(rules.formula).variables
    if "w" in variables:
        return True
    return "m" in variables and night.paid is None


def _with_results(night: Night, results: Sequence[Result]) -> Night:
    return night._replace(results=tuple(results))


def _shifted(night: Night, by: int, moves: Callable[[int], bool]) -> Night:
    """The night with `by` added to each place that `moves`. Those who are still in have no place to move."""
    results = []
    for result in night.results:
        if result.place and moves(result.place):
            results.append(result._replace(place=max(1, result.place + by)))
        else:
            results.append(result)
    return _with_results(night, results)


def _in_play(night: Night) -> bool:
    """Whether the night has no winner yet."""
    return all(result.place != 1 for result in night.results)


def _still_in(night: Night) -> list[Result]:
    return [result for result in night.results if not result.place]


def result_of(night: Night, player: str) -> Result | None:
    """This player's result, if they came."""
    return next((result for result in night.results if result.player == player), None)


def update(night: Night, changed: Result) -> Night:
    """The night with this result instead of the one that its player had."""
    results = [changed if result.player == changed.player else result for result in night.results]
    return _with_results(night, results)


def join(night: Night, player: str) -> Night:
    """The night with this player in it. During play, a late arrival outlasts everyone who is already out."""
    if result_of(night, player):
        return night
    if _in_play(night):
        night = _shifted(night, 1, lambda _place: True)
    return _with_results(night, [*night.results, Result(player)])


def leave(night: Night, player: str) -> Night:
    """The night as if this player had not come. Those whom they outlasted each gain a place."""
    gone = result_of(night, player)
    if not gone:
        return night
    if gone.place or _in_play(night):
        night = _shifted(night, -1, lambda place: place > gone.place)
    return _with_results(night, [result for result in night.results if result.player != player])


def bust(night: Night, result: Result) -> Night:
    """The night with this player out, in the last place that nobody holds."""
    players_in_place = Counter(other.place for other in night.results if other.place)
    taken: set[int] = set()
    for place, count in players_in_place.items():
        taken.update(range(place, place + count))  # Two who tie for second also cover third.
    free = [place for place in range(1, len(night.results) + 1) if place not in taken]
    last_free = free[len(_still_in(night)) - 1]
    return update(night, result._replace(place=last_free))


def unbust(night: Night, result: Result) -> Night:
    """The night with this player back in.

    During play, those who went out later each drop a place. Once there is a winner, nobody else moves.
    """
    if _in_play(night):
        night = _shifted(night, 1, lambda place: place < result.place)
    return update(night, result._replace(place=0))


def finished(night: Night) -> Night:
    """The night in finishing order. The last player standing is given a place without a tap."""
    standing = _still_in(night)
    if len(standing) == 1:
        night = bust(night, standing[0])
    return _with_results(night, sorted(night.results, key=lambda result: result.place))


def from_list(night: Night, roster: Sequence[str], listed: Sequence[tuple[int, str]]) -> Night:
    """The night with the places of a pasted list.

    Counts already entered are kept, and newcomers of an earlier paste are not.
    """
    if repeated := entries.duplicates([name for _place, name in listed]):
        raise InputError("{name} is listed twice.", name=repeated[0])
    known = [*roster, *(result.player for result in night.results)]
    players = editing.spellings(known, (read_name(name) for _place, name in listed)).values()
    places = [place for place, _name in listed]

    unlisted = {result.player: result for result in night.results}
    results = []
    for player, place in zip(players, places, strict=True):
        result = unlisted.pop(player, Result(player))
        results.append(result._replace(place=place))
    for result in unlisted.values():
        if result.player in roster or not result.place:
            results.append(result._replace(place=0))
    return _with_results(night, results)
