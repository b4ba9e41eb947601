"""The parts of amidakuji's page, and the tables that show how unfair rungs alone are."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from peluang import InputError, ladder
from peluang.ladder import MAX_PLAYERS, MIN_PLAYERS
from peluang.names.model import MAX_NAME_LENGTH
from peluang_site.tools.ladder import board_view
from peluang_site.tools.ladder.model import Amidakuji, CopyResults, Game, Make, TraceAll, TypedResult
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.fields import Typed
from peluang_site.views.language import _, number, ordinal, percent
from peluang_site.views.markup import Child, Node, h, icon, table, with_classes

# The heat map's shades run from 0 to this. A fair chance is half way along.
_HOTTEST = 5


def view(model: Amidakuji) -> list[Node]:
    names, results, game = model.names, _results(model), model.game
    can_show_more = game is not None and len(game.traced) < model.players
    return [
        board_view.board(names, results, game),
        _buttons(game is not None, can_show_more),
        h("ul", _outcomes(names, results, game) if game else None, id="result"),
        _copy_button(bool(game and game.arrived)),
        _setup(model._replace(game=None)),
    ]


def lines(model: Amidakuji, game: Game, players: Iterable[int]) -> list[str]:
    """A line for each of these players, such as "Ani → Winner"."""
    names, results = model.names, _results(model)
    return [f"{names[player]} → {results[game.ladder.result(player)]}" for player in sorted(players)]


def _quick_pick(kind: str) -> list[str]:
    """A ready-made result for each row. `kind` is "order", "coffee" or "winner"."""
    if kind == "order":
        return [ordinal(place) for place in range(1, MAX_PLAYERS + 1)]
    others = MAX_PLAYERS - 1
    if kind == "coffee":
        return [_("☕ Buys")] + [_("Free")] * others
    return [_("🏆 Winner")] + ["–"] * others


def _result_texts(pick: str, typed: Mapping[int, str]) -> list[str]:
    """What each row's field holds."""
    return [typed.get(row, ready_made) for row, ready_made in enumerate(_quick_pick(pick))]


def _results(model: Amidakuji) -> list[str]:
    return _read(_result_texts(model.fields.text("pick"), model.typed_results)[: model.players])


@remembered
def _read(texts: list[str]) -> list[str]:
    results = []
    for text in texts:
        try:
            results.append(ladder.read_result(text) or "–")
        except InputError:  # Its field says why, and no ladder is made until it is mended.
            results.append("…")
    return results


def _outcomes(names: list[str], results: list[str], game: Game) -> list[Node]:
    """A line for each player who has arrived. A result that only one gets stands out from shared ones."""
    some_are_shared = len(set(results)) < len(results)
    rows = []
    for player in sorted(game.arrived):
        result = results[game.ladder.result(player)]
        is_unique = results.count(result) == 1
        selector = with_classes(f"li.colour-{player}", singled=is_unique and some_are_shared)
        shown = h("strong" if is_unique else "span.quiet", result)
        rows.append(h(selector, h("span", names[player]), shown))
    return rows


@remembered
def _buttons(is_made: bool, can_show_more: bool) -> Node:
    return h(
        "div.actions",
        button(_("Make ladder"), "primary", id="make", hidden=is_made, sends=Make()),
        button(_("Show all"), "primary", can_show_more, id="show-all", hidden=not is_made, sends=TraceAll()),
        button(_("New ladder"), "", id="again", hidden=not is_made, sends=Make()),
        controls.projector_switch(),
        id="ladder-buttons",
    )


@remembered
def _copy_button(has_results: bool) -> Node:
    label = [icon("copy"), _("Copy results")]
    return button(label, "small.setup", has_results, id="copy", sends=CopyResults())


@remembered
def _setup(model: Amidakuji) -> Node:
    players = controls.stepper(
        "players", _("Players"), model.fields.text("players"), MIN_PLAYERS, MAX_PLAYERS
    )
    pick = model.fields.text("pick")
    picks = {"winner": _("One winner"), "order": _("An order"), "coffee": _("Who buys the coffee")}
    legend = _("Results, typed or from a quick pick")
    rows = []
    for at, result in enumerate(_result_texts(pick, model.typed_results)):
        fields = [_name_field(at, model.typed_name(at)), _result_field(at, result)]
        rows.append(h("div.row", fields, id=f"row-{at}", hidden=at >= model.players))
    return h(
        "div.stack",
        h("div.inline", players),
        controls.error_line("form-error"),
        h("div", controls.segments("pick", legend, picks, "" if model.typed_results else pick), id="picks"),
        h("div", rows, id="rows"),
        controls.error_line("rows-error"),
        h("p.hint", _("Type the names on the left, or paste a whole list into one of them.")),
        id="setup",
    )


def _name_field(at: int, typed: str) -> Node:
    return h(
        "input.name-field",
        id=f"name-{at}",
        value=typed,
        placeholder=f"#{at + 1}",
        maxlength=MAX_NAME_LENGTH,
        autocomplete="off",
        aria_label=f"{_('Name')} {at + 1}",
        sends=Typed(f"name-{at}"),
    )


def _result_field(at: int, text: str) -> Node:
    return h(
        "input",
        id=f"result-{at}",
        value=text,
        autocomplete="off",
        aria_label=f"{_('Result')} {at + 1}",
        aria_describedby="rows-error",
        sends=TypedResult(at),
    )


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
