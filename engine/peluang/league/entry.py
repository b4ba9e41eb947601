"""Entering a night as it is played. Places fill from the last upward, and shift when the field changes."""

from collections import Counter
from collections.abc import Callable, Sequence

from peluang.errors import InputError, Message
from peluang.formula import parse
from peluang.league import roster
from peluang.league.model import League, Night, Result, Rules, read_name
from peluang.names import entries, marks
from peluang.names import parse as parse_names
from peluang.storage.keeping import new_key


def start(league: League, date: str) -> Night:
    """An empty night with the buy-in, prices and format of last time."""
    last = league.nights[-1] if league.nights else Night()
    return Night(
        date,
        buy_in=last.buy_in,
        rebuy_price=last.rebuy_price,
        addon_price=last.addon_price,
        format=last.format,
        id=new_key(),
    )


def with_changed_facts(night: Night, before: Night, after: Night) -> Night:
    """The night with those of its facts changed that differ between `before` and `after`."""
    changed = {
        name: new for (name, new), old in zip(after._asdict().items(), before, strict=True) if new != old
    }
    return Night(**night._asdict() | changed)


def has_prizes(night: Night) -> bool:
    """Whether the night's winnings follow from its pot, rather than being typed."""
    prices = (night.buy_in, night.pool, night.rebuy_price, night.addon_price)
    return night.live is not None and any(prices)


def counters(rules: Rules, night: Night) -> list[str]:
    """The counts that this night uses, which are shown in each player's row."""
    variables = parse(rules.formula).variables
    used = []
    plans_rebuys = night.rebuy_price is not None or (night.live and night.live.setup.rebuy_levels)
    if plans_rebuys or any(result.rebuys for result in night.results):
        used.append("rebuys")
    if "k" in variables:
        used.append("knockouts")
    return used


def needs_winnings(rules: Rules, night: Night) -> bool:
    """Whether the formula asks what each player won, or how many were paid when the night does not say."""
    if has_prizes(night):
        return False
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


def bust(night: Night, player: str) -> Night:
    """The night with this player out, in the last place that nobody holds."""
    result = result_of(night, player)
    if not result or result.place:
        return night
    players_in_place = Counter(other.place for other in night.results if other.place)
    taken: set[int] = set()
    for place, count in players_in_place.items():
        taken.update(range(place, place + count))  # Two who tie for second also cover third.
    free = [place for place in range(1, len(night.results) + 1) if place not in taken]
    last_free = free[len(_still_in(night)) - 1]
    return update(night, result._replace(place=last_free))


def bust_in_place(night: Night, player: str, place: int) -> Night:
    """The night with this player out in that place. Those who have gone out since each gain one."""
    if place <= len(_still_in(night)):
        return bust(night, player)
    night = _shifted(night, -1, lambda other: other <= place)
    return revise(night, player, lambda result: result._replace(place=place))


def unbust(night: Night, player: str) -> Night:
    """The night with this player back in.

    During play, those who went out later each drop a place. Once there is a winner, nobody else moves.
    """
    result = result_of(night, player)
    if not result or not result.place:
        return night
    if _in_play(night):
        night = untie(night, player, better=True)
        place_left = result.place
        night = _shifted(night, 1, lambda place: place < place_left)
    return update(night, result._replace(place=0))


def is_last_out(night: Night, result: Result) -> bool:
    """Whether this player alone holds the best place so far, so that coming back in moves nobody."""
    return all(other is result or not other.place or other.place > result.place for other in night.results)


def neighbours(night: Night, result: Result) -> list[Result]:
    """Someone from the next better place and someone from the next worse, with whom this player can tie."""
    better = [other for other in night.results if 0 < other.place < result.place]
    worse = [other for other in night.results if other.place > result.place > 0]
    found = [max(better, key=lambda other: other.place)] if better else []
    if worse:
        found.append(min(worse, key=lambda other: other.place))
    return found


def tie(night: Night, player: str, other: str) -> Night:
    """The night with these two, and all who are tied with either, sharing the better of their places."""
    places = [result.place for result in night.results if result.player in (player, other) and result.place]
    if len(places) < 2:
        return night
    return _shifted(night, min(places) - max(places), lambda place: place == max(places))


def tied_with(night: Night, result: Result) -> list[Result]:
    """The others who share this player's place."""
    return [
        other for other in night.results if result.place and other.place == result.place and other != result
    ]


def untie(night: Night, player: str, better: bool) -> Night:
    """The night with this player just ahead of those whom they tied with, or just behind them."""
    result = result_of(night, player)
    if not result or not tied_with(night, result):
        return night
    if not better:
        return update(night, result._replace(place=result.place + len(tied_with(night, result))))
    return update(_shifted(night, 1, lambda place: place == result.place), result)


def revise(night: Night, player: str, change: Callable[[Result], Result]) -> Night:
    """The night with a change to this player's result."""
    result = result_of(night, player)
    return update(night, change(result)) if result else night


def doubt_about_places(night: Night) -> Message | None:
    """Why the places of a finished night look mistyped, if they do.

    With a head count, some may be missing.
    """
    field = night.players or len(night.results)
    for result in night.results:
        if result.place > field:
            return Message(
                "{name} is in place {place}, but only {count} played.",
                name=result.player,
                place=result.place,
                count=field,
            )
    players_in_place = Counter(result.place for result in night.results)
    expected = 1
    for place in sorted(players_in_place):
        name = next(result.player for result in night.results if result.place == place)
        if place < expected:
            return Message(
                "After the tie, {name} would be in place {expected}, not {place}.",
                name=name,
                expected=expected,
                place=place,
            )
        if place > expected and not night.players:
            return Message("Nobody is in place {place}.", place=expected)
        expected = place + players_in_place[place]
    return None


def proposed_players(text: str) -> list[str]:
    """The players in a pasted sign-up. "Budi (host)" is Budi, unless the note tells two of them apart."""
    written = parse_names(text)
    bare = [marks.without_note(name) for name in written]
    return [short if bare.count(short) == 1 else name for name, short in zip(written, bare, strict=True)]


def spelt_as_known(night: Night, league: League, names: Sequence[str]) -> list[str]:
    """The names as the roster has them, or as this night does."""
    names = [read_name(name) for name in names]
    spelling = roster.spellings(league, [*(result.player for result in night.results), *names])
    return [spelling[name] for name in names]


def finished(night: Night) -> Night:
    """The night in finishing order. The last player standing is given a place without a tap."""
    standing = _still_in(night)
    if len(standing) == 1:
        night = bust(night, standing[0].player)
    return _with_results(night, sorted(night.results, key=lambda result: result.place))


def from_list(night: Night, league: League, listed: Sequence[tuple[int, str]]) -> Night:
    """The night with the places of a pasted list.

    Counts already entered are kept, and newcomers of an earlier paste are not.
    """
    players = spelt_as_known(night, league, [name for _place, name in listed])
    if repeated := entries.duplicates(players):
        raise InputError("{name} is listed twice.", name=repeated[0])
    places = [place for place, _name in listed]

    unlisted = {result.player: result for result in night.results}
    results = []
    for player, place in zip(players, places, strict=True):
        result = unlisted.pop(player, Result(player))
        results.append(result._replace(place=place))
    for result in unlisted.values():
        if result.player in league.roster or not result.place:
            results.append(result._replace(place=0))
    return _with_results(night, results)
