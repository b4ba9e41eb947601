"""The ladder, and the bias of its rungs."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from peluang import ladder
from peluang.ladder import LEVELS, MAX_PLAYERS, MIN_PLAYERS, Ladder
from peluang_site.views.language import _, number, ordinal, percent
from peluang_site.views.markup import Child, Node, h, table

WIDTH, HEIGHT = 320, 176
MOST_IN_ONE_ROW = 4
DEFAULT_PLAYERS = 4


def quick_pick(kind: str, players: int) -> list[str]:
    if kind == "order":
        return [ordinal(place + 1) for place in range(players)]
    if kind == "coffee":
        return [_("☕ Buys")] + [_("Free")] * (players - 1)
    return [_("🏆 Winner")] + ["–"] * (players - 1)


def _x(line: int, players: int) -> float:
    """With many players, labels take two rows and twice the width, so the outer lines move in."""
    share = (line + 1) / (players + 1) if players > MOST_IN_ONE_ROW else (line + 0.5) / players
    return round(WIDTH * share, 1)


def _y(level: int) -> float:
    return HEIGHT * (level + 1) / (LEVELS + 1)


def rungs(made: Ladder) -> Node:
    players = len(made.order)
    across = (
        f"M{_x(gap, players)} {_y(at)}H{_x(gap + 1, players)}"
        for at, level in enumerate(made.levels)
        for gap in level
    )
    return h("path.rungs", d="".join(across))


def trail(made: Ladder, player: int) -> Node:
    players, lines = len(made.order), made.path(player)
    turns = "".join(f"V{_y(level)}H{_x(line, players)}" for level, line in enumerate(lines[1:]))
    return h(f"path.trail.colour-{player}", d=f"M{_x(player, players)} 0{turns}V{HEIGHT}", pathLength=1)


def board(names: Sequence[str], results: Sequence[str], hint: str) -> Node:
    players = len(names)
    lines = "".join(f"M{_x(line, players)} 0V{HEIGHT}" for line in range(players))
    heads = (
        h(f"button.colour-{at}", h("span", name), type="button", data_player=at, title=name)
        for at, name in enumerate(names)
    )
    drawing = h(
        "svg",
        h("path.rungs", d=lines),
        h("g", id="trails"),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        aria_hidden="true",
    )
    return h(
        f"div.ladder.of-{players}" + ".staggered" * (players > MOST_IN_ONE_ROW),
        h("div.heads", heads),
        h("div.shaft", drawing, h("p", hint, id="curtain")),
        h("div.feet", (h("span", result or "–", data_line=at) for at, result in enumerate(results))),
    )


def outcomes(names: Sequence[str], got: Mapping[int, str], results: Sequence[str]) -> list[Node]:
    """A result that only one player gets stands out from those that many share."""
    mixed = len(set(results)) < len(results)

    def line(player: int, result: str) -> Node:
        alone = results.count(result) == 1
        shown = h("strong" if alone else "span.quiet", result)
        return h(f"li.colour-{player}" + ".singled" * (alone and mixed), h("span", names[player]), shown)

    return [line(player, result) for player, result in got.items()]


def bias_table() -> Node:
    rows = []
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        odds = ladder.landing_odds(players)
        rows.append(
            [number(players), *(f"{number(100 * p, 3)}%" for p in (odds[0], odds[-1], Fraction(1, players)))]
        )
    head = [_("Players"), _("Ends straight below"), _("Ends at the far side"), _("Fair share")]
    return table(_("The first player, with rungs alone"), head, rows)


def heat_map(players: int) -> Node:
    rows: list[list[Child]] = []
    for start in range(players):
        odds = ladder.landing_odds(players, start)
        rows.append(
            [
                number(start + 1),
                *(h(f"span.heat-{min(5, round(p * players * 2.5))}", percent(p, 0)) for p in odds),
            ]
        )
    head = [_("Start"), *(number(end + 1) for end in range(players))]
    return table(_("From each start to each end, with rungs alone"), head, rows, "figures.heat")
