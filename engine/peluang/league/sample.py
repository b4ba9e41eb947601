"""A made-up season that shows what a league does."""

from peluang.league import editing
from peluang.league.model import League, Night, Result

BUY_IN = 20
# Finishing order, with each player's knockouts.
_NIGHTS = {
    "2026-08-07": "Ani 3, Budi 1, Citra 2, Dewi 0, Eko 1, Farid 0, Gita 0, Hana 0",
    "2026-08-21": "Farid 2, Citra 2, Hana 1, Ani 0, Budi 1, Gita 0, Eko 0",
    "2026-09-04": "Citra 4, Dewi 1, Budi 0, Gita 1, Farid 1, Ani 0, Hana 0, Eko 0",
    "2026-09-18": "Budi 2, Eko 2, Ani 1, Hana 0, Dewi 0, Citra 0",
    "2026-10-02": "Dewi 3, Ani 2, Gita 0, Citra 1, Eko 0, Hana 1, Budi 0, Farid 0",
}


def sample(name: str) -> League:
    nights = []
    for date, order in _NIGHTS.items():
        players = [entry.split() for entry in order.split(", ")]
        prizes = {1: 0.75 * BUY_IN * len(players), 2: 0.25 * BUY_IN * len(players)}
        results = (
            Result(who, place, int(outs), winnings=prizes.get(place, 0))
            for place, (who, outs) in enumerate(players, 1)
        )
        nights.append(Night(date, "", tuple(results), BUY_IN))
    return editing.add_nights(League(name), nights)
