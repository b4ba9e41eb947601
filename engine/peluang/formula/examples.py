"""An ordinary tournament to try a formula on."""

from peluang.errors import InputError
from peluang.formula.evaluation import Formula, Variables

BUY_IN = 20
PAID_SHARE = 5  # One place in five is paid.


def tournament(players: int, chosen: Variables) -> list[dict[str, float]]:
    """The variables at each place. What is not chosen follows from what is."""
    b, r, a = chosen.get("b", BUY_IN), chosen.get("r", 0), chosen.get("a", 0)
    n = chosen.get("n", players)
    z = chosen.get("z", b * n)
    m = chosen.get("m", -(-players // PAID_SHARE) if z else 0)
    shared = {"p": players, "n": n, "b": b, "z": z, "m": m, "t": 1}
    shared |= {"c": b * (1 + r + a), "k": 1, "r": r, "a": a, "x": 1 + r, "d": 1}
    share = z / (m * (m + 1) / 2) if m >= 1 else 0
    return [{**shared, "w": share * max(0, m + 1 - f), **chosen, "f": f} for f in range(1, players + 1)]


def points(formula: Formula, places: list[dict[str, float]]) -> list[float | InputError]:
    found: list[float | InputError] = []
    for variables in places:
        try:
            found.append(formula.evaluate(variables))
        except InputError as error:
            found.append(error)
    return found
