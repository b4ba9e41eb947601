"""Buying back in. A rebuy returns a player to the night, and taking it back returns them to their place."""

from peluang.league import entry
from peluang.league.live import blinds, clock
from peluang.league.live.model import BoughtBack, Live
from peluang.league.model import Night, Result


def bought(result: Result) -> int:
    """How often a player has bought in again."""
    return result.rebuys + result.reentries


def are_over(live: Live, now: int) -> bool:
    """Whether the last level with rebuys has been played. The break after it still takes them."""
    levels = live.setup.levels
    row = clock.read(live.clock, levels, now).row
    return 0 < live.setup.rebuy_levels < blinds.number_of(levels, row)


def revise(night: Night, changed: Result) -> Night:
    """The night with this result in place of its player's, who comes back or goes out as that calls for."""
    before = entry.result_of(night, changed.player)
    night = entry.update(night, changed)
    if before is None or night.live is None:
        return night
    if bought(changed) > bought(before) and _may_come_back(night, changed):
        return _bring_back(night, night.live, changed)
    for back in night.live.bought_back:
        if back.player == changed.player and bought(changed) < back.bought:
            return _put_out_again(night, back)
    return night


def _may_come_back(night: Night, result: Result) -> bool:
    """With one player left, the night is over for all but the runner-up."""
    left = sum(1 for other in night.results if not other.place)
    if not result.place or not left:
        return False
    return left > 1 or all(not other.place or other.place >= result.place for other in night.results)


def _bring_back(night: Night, live: Live, result: Result) -> Night:
    outlasted = len(night.results) - result.place
    back = BoughtBack(result.player, bought(result), outlasted, bool(entry.tied_with(night, result)))
    night = night._replace(live=live._replace(bought_back=(*live.bought_back, back)))
    return entry.unbust(night, result.player)


def _put_out_again(night: Night, back: BoughtBack) -> Night:
    place = len(night.results) - back.outlasted
    night = entry.bust_in_place(night, back.player, place)
    for other in night.results:
        if back.was_tied and other.place == place + 1:
            return entry.tie(night, back.player, other.player)
    return night
