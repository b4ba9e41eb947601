"""A made-up season that shows what a league does."""

from peluang.league import editing
from peluang.league.model import League, Night, Result

BUY_IN = 20
_SHARE_OF_POOL = {1: 0.75, 2: 0.25}  # By place
# Finishing order, with each player's knockouts.
_NIGHTS = {
    "2026-08-07": "Ani 3, Budi 1, Citra 2, Dewi 0, Eko 1, Farid 0, Gita 0, Hana 0",
    "2026-08-21": "Farid 2, Citra 2, Hana 1, Ani 0, Budi 1, Gita 0, Eko 0",
    "2026-09-04": "Citra 4, Dewi 1, Budi 0, Gita 1, Farid 1, Ani 0, Hana 0, Eko 0",
    "2026-09-18": "Budi 2, Eko 2, Ani 1, Hana 0, Dewi 0, Citra 0",
    "2026-10-02": "Dewi 3, Ani 2, Gita 0, Citra 1, Eko 0, Hana 1, Budi 0, Farid 0",
}


def _night(date: str, order: str) -> Night:
    entries = order.split(", ")
    pool = BUY_IN * len(entries)
    results = []
    for place, entry in enumerate(entries, 1):
        player, knockouts = entry.split()
        winnings = _SHARE_OF_POOL.get(place, 0) * pool
        results.append(Result(player, place, int(knockouts), winnings=winnings))
    return Night(date, results=tuple(results), buy_in=BUY_IN)


def sample(name: str) -> League:
    """A league of this name with five nights already played."""
    nights = [_night(date, order) for date, order in _NIGHTS.items()]
    return editing.add_nights(League(name), nights)
