"""The ladder, and the bias of its rungs. Players, lines and levels are counted from 0."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from peluang import ladder
from peluang.ladder import LEVELS, MAX_PLAYERS, MIN_PLAYERS, Ladder
from peluang_site.views.language import _, number, ordinal, percent
from peluang_site.views.markup import Child, Node, h, table, with_classes

WIDTH = 320
HEIGHT = 176
MOST_IN_ONE_ROW = 4
DEFAULT_PLAYERS = 4
# The heat map's shades run from 0 to this. A fair chance is half way along.
_HOTTEST = 5


def placeholder_names(players: int) -> list[str]:
    """What the players are called until they are named: "#1", "#2" and so on."""
    return [f"#{player}" for player in range(1, players + 1)]


def quick_pick(kind: str, players: int) -> list[str]:
    """A ready-made result for each player. `kind` is "order", "coffee" or "winner"."""
    if kind == "order":
        return [ordinal(place) for place in range(1, players + 1)]
    others = players - 1
    if kind == "coffee":
        return [_("☕ Buys")] + [_("Free")] * others
    return [_("🏆 Winner")] + ["–"] * others


def _x(line: int, players: int) -> float:
    """How far across a line is."""
    if players > MOST_IN_ONE_ROW:
        # The labels take two rows and twice the width, so the outer lines move in.
        return round(WIDTH * ((line + 1) / (players + 1)), 1)
    return round(WIDTH * ((line + 0.5) / players), 1)


def _y(level: int) -> float:
    """How far down a level is."""
    return HEIGHT * (level + 1) / (LEVELS + 1)


def rungs(made: Ladder) -> Node:
    """All of a ladder's rungs, as one path."""
    players = len(made.order)
    path = ""
    for level, gaps in enumerate(made.levels):
        for gap in gaps:
            path += f"M{_x(gap, players)} {_y(level)}H{_x(gap + 1, players)}"
    return h("path.rungs", d=path)


def trail(made: Ladder, player: int) -> Node:
    """A player's way down the ladder. Its length counts as 1, so that it can be drawn by degrees."""
    players = len(made.order)
    path = f"M{_x(player, players)} 0"
    for level, line in enumerate(made.path(player)[1:]):
        path += f"V{_y(level)}H{_x(line, players)}"
    path += f"V{HEIGHT}"
    return h(f"path.trail.colour-{player}", d=path, pathLength=1)


def _name_button(player: int, name: str) -> Node:
    return h(f"button.colour-{player}", h("span", name), type="button", data_player=player, title=name)


def board(names: Sequence[str], results: Sequence[str], hint: str) -> Node:
    """The names above their lines and the results below, with no rungs yet. `hint` is on the curtain."""
    players = len(names)
    heads = [_name_button(player, name) for player, name in enumerate(names)]
    feet = [h("span", result or "–", data_line=line) for line, result in enumerate(results)]
    lines = "".join(f"M{_x(line, players)} 0V{HEIGHT}" for line in range(players))
    drawing = h(
        "svg",
        h("path.rungs", d=lines),
        h("g", id="trails"),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        aria_hidden="true",
    )
    return h(
        with_classes(f"div.ladder.of-{players}", staggered=players > MOST_IN_ONE_ROW),
        h("div.heads", heads),
        h("div.shaft", drawing, h("p", hint, id="curtain")),
        h("div.feet", feet),
    )


def outcomes(names: Sequence[str], got: Mapping[int, str], results: Sequence[str]) -> list[Node]:
    """A line for each player in `got`. A result that only one gets stands out from those that many share."""
    some_are_shared = len(set(results)) < len(results)
    lines = []
    for player, result in got.items():
        is_unique = results.count(result) == 1
        selector = with_classes(f"li.colour-{player}", singled=is_unique and some_are_shared)
        shown = h("strong" if is_unique else "span.quiet", result)
        lines.append(h(selector, h("span", names[player]), shown))
    return lines


def bias_table() -> Node:
    """For each number of players, where the rungs alone would take the first, beside a fair chance."""
    rows = []
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        odds = ladder.landing_odds(players)
        chances = [odds[0], odds[-1], Fraction(1, players)]
        percentages = [f"{number(100 * chance, 3)}%" for chance in chances]
        rows.append([number(players), *percentages])
    head = [_("Players"), _("Ends straight below"), _("Ends at the far side"), _("Fair share")]
    return table(_("The first player, with rungs alone"), head, rows)


def _heat_cell(chance: Fraction, players: int) -> Node:
    times_fair = chance * players
    shade = min(_HOTTEST, round(times_fair * (_HOTTEST / 2)))
    return h(f"span.heat-{shade}", percent(chance, 0))


def heat_map(players: int) -> Node:
    """A shaded table of the chance that the rungs alone lead from each start to each end."""
    rows: list[list[Child]] = []
    for start in range(players):
        cells = [_heat_cell(chance, players) for chance in ladder.landing_odds(players, start)]
        rows.append([number(start + 1), *cells])
    ends = [number(end + 1) for end in range(players)]
    return table(
        _("From each start to each end, with rungs alone"), [_("Start"), *ends], rows, "figures.heat"
    )
