"""The ladder itself. Players, lines and levels are counted from 0."""

from collections.abc import Sequence

from peluang.ladder import LEVELS, Ladder
from peluang_site.tools.ladder.model import Game, Trace
from peluang_site.views.changes import remembered
from peluang_site.views.language import _
from peluang_site.views.markup import Node, h, with_classes

WIDTH = 320
HEIGHT = 176
MOST_IN_ONE_ROW = 4


def board(names: Sequence[str], results: Sequence[str], game: Game | None) -> Node:
    """The names above their lines and the results below. A curtain hides the rungs until a path is shown."""
    players = len(names)
    is_traced = bool(game and game.traced)
    lines = "".join(f"M{_x(line, players)} 0V{HEIGHT}" for line in range(players))
    picture = h(
        "svg",
        h("path.rungs", d=lines),
        h("g", _trails(game) if game and is_traced else None, id="trails"),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        aria_hidden="true",
    )
    curtain = h("p", _("Tap a name to follow its path") if game else "?", id="curtain", hidden=is_traced)
    ladder = h(
        with_classes(f"div.ladder.of-{players}", staggered=players > MOST_IN_ONE_ROW),
        _heads(names),
        h("div.shaft", picture, curtain),
        h("div.feet", _feet(results, game), id="feet"),
    )
    return h("div.stage", ladder, id="board")


@remembered
def _heads(names: Sequence[str]) -> Node:
    buttons = []
    for at, name in enumerate(names):
        buttons.append(
            h(
                f"button.colour-{at}",
                h("span", name),
                type="button",
                id=f"player-{at}",
                data_player=at,
                title=name,
                sends=Trace(at),
            )
        )
    return h("div.heads", buttons)


def _feet(results: Sequence[str], game: Game | None) -> list[Node]:
    """The result at the foot of each line, in the colour of the player who has reached it."""
    if not game:
        return [h("span", result) for result in results]
    reached_by = {game.ladder.result(player): player for player in game.arrived}
    feet = []
    for at in game.ladder.order:
        selector = f"span.reached.colour-{reached_by[at]}" if at in reached_by else "span"
        feet.append(h(selector, results[at]))
    return feet


def _trails(game: Game) -> list[Node]:
    trails = [_rungs(game.ladder)]
    for player in game.traced:
        trails.append(_trail(game.ladder, player, is_faint=game.standing_out not in (None, player)))
    return trails


def _x(line: int, players: int) -> float:
    """How far across a line is."""
    if players > MOST_IN_ONE_ROW:
        # The labels take two rows and twice the width, so the outer lines move in.
        return round(WIDTH * ((line + 1) / (players + 1)), 1)
    return round(WIDTH * ((line + 0.5) / players), 1)


def _y(level: int) -> float:
    """How far down a level is."""
    return HEIGHT * (level + 1) / (LEVELS + 1)


@remembered
def _rungs(made: Ladder) -> Node:
    """All of a ladder's rungs, as one path."""
    players = len(made.order)
    path = ""
    for level, gaps in enumerate(made.levels):
        for gap in gaps:
            path += f"M{_x(gap, players)} {_y(level)}H{_x(gap + 1, players)}"
    return h("path.rungs", d=path)


def _trail(made: Ladder, player: int, is_faint: bool) -> Node:
    """A player's way down the ladder. Its length counts as 1, so that it can be shown by degrees."""
    players = len(made.order)
    path = f"M{_x(player, players)} 0"
    for level, line in enumerate(made.path(player)[1:]):
        path += f"V{_y(level)}H{_x(line, players)}"
    path += f"V{HEIGHT}"
    selector = with_classes(f"path.trail.colour-{player}", faint=is_faint)
    return h(selector, id=f"trail-{player}", d=path, pathLength=1)
