"""An ordinary tournament to try a formula on."""

import math

from peluang.errors import InputError
from peluang.formula.evaluation import Formula, Variables

BUY_IN = 20
PAID_SHARE = 5  # One place in five is paid.


def tournament(players: int, chosen: Variables) -> list[dict[str, float]]:
    """The variables at each place. What is not chosen follows from what is."""
    buy_in = chosen.get("b", BUY_IN)
    rebuys = chosen.get("r", 0)
    add_ons = chosen.get("a", 0)
    entries = chosen.get("n", players)
    prize_pool = chosen.get("z", buy_in * entries)
    usually_paid = math.ceil(players / PAID_SHARE) if prize_pool else 0
    paid = chosen.get("m", usually_paid)
    shared = {
        "p": players,
        "n": entries,
        "b": buy_in,
        "z": prize_pool,
        "m": paid,
        "t": 1,
        "c": buy_in * (1 + rebuys + add_ons),
        "k": 1,
        "r": rebuys,
        "a": add_ons,
        "x": 1 + rebuys,
        "d": 1,
    }

    # The last paid place wins one share of the pool, the place above it two, and so on.
    all_shares = paid * (paid + 1) / 2
    share = prize_pool / all_shares if paid >= 1 else 0
    places = []
    for place in range(1, players + 1):
        winnings = share * max(0, paid + 1 - place)
        places.append({**shared, "w": winnings, **chosen, "f": place})
    return places


def points(formula: Formula, places: list[dict[str, float]]) -> list[float | InputError]:
    """The points at each place, or the error where the formula fails."""
    found: list[float | InputError] = []
    for variables in places:
        try:
            found.append(formula.evaluate(variables))
        except InputError as error:
            found.append(error)
    return found
