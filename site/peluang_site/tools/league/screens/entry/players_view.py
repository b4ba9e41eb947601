"""The players of a night that is being entered."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from peluang.league import entry, roster
from peluang.league.live.model import Seat
from peluang.league.model import MAX_COUNT, SHOOTOUT, Night, Result, Rules
from peluang.text.numerals import plain
from peluang_site.tools.league.screens.entry import facts
from peluang_site.tools.league.screens.entry.model import (
    BackIn,
    Came,
    Refused,
    SameAs,
    SetResult,
    TapPlayer,
    Tie,
    UnfoldPlayer,
    Untie,
    shown_text,
)
from peluang_site.tools.league.screens.live.model import CancelDeal
from peluang_site.tools.league.words import result_labels, seat_text
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, stepper, tick
from peluang_site.views.language import _, short
from peluang_site.views.markup import Node, h

MOST_TICKS = 300


@remembered
def ticks(players: Sequence[str], came: frozenset[str]) -> Node:
    """A checkbox for each player. Past `MOST_TICKS`, the others are reached by typing their names."""
    shown = sorted({*players[:MOST_TICKS], *came}, key=str.casefold)
    boxes = [
        tick(h("span", player), player in came, id=f"came-{at}", sends=Came(player))
        for at, player in enumerate(shown)
    ]
    return h("div.chips.picks", boxes, id="came")


class _Columns(NamedTuple):
    """What every row shows, and what is refused in its fields."""

    counters: Sequence[str]
    asks_winnings: bool
    refused: Mapping[str, Refused]


@remembered
def entrants(
    night: Night, players: Sequence[str], rules: Rules, unfolded: str, refused: Mapping[str, Refused]
) -> list[Node]:
    """How many are still in, and a row for each. `unfolded` names the player whose details are open."""
    columns = _Columns(entry.counters(rules, night), entry.needs_winnings(rules, night), refused)
    folded_row = _folded_rows(columns)
    on_roster = set(players)
    came = {result.player for result in night.results}
    not_here = [player for player in players[:MOST_TICKS] if player not in came]
    seats = {seat.player: seat for seat in night.live.seats} if night.live else {}
    rows = []
    for at, result in enumerate(night.results):
        is_new = bool(players) and result.player not in on_roster  # In a new league that is no news.
        likely = roster.likely_player(result.player, not_here) if is_new else None
        row = _Row(at, result, None if result.place else seats.get(result.player), is_new, likely)
        if result.player == unfolded:
            rows.append(_row(row, columns, _details(row, night, columns)))
        else:
            rows.append(folded_row(row))

    still_in = [result for result in night.results if not result.place]
    progress = _("Still in: {left} of {count}", left=len(still_in), count=len(night.results))
    heading = h(
        "p.actions.spread.hint",
        h("span", progress, id="night-progress", role="status"),
        h("span", _over_counters(night, columns.counters), id="over-counters"),
    )
    return [heading, h("ul", rows, id="entrants")]


class _Row(NamedTuple):
    """`likely` is the player of the roster whom a newcomer's name may mean."""

    at: int
    result: Result
    seat: Seat | None
    is_new: bool
    likely: str | None


@remembered
def _folded_rows(columns: _Columns) -> Callable[[_Row], Node]:
    """A tap changes few rows, so the others are not made again."""
    return lru_cache(maxsize=2 * MOST_TICKS)(lambda row: _row(row, columns, []))


def _row(row: _Row, columns: _Columns, details: list[Node]) -> Node:
    player = row.result.player
    unfold = button(
        "⋯",
        "more",
        id=f"unfold-{row.at}",
        aria_expanded="true" if details else "false",
        aria_label=_("Details: {name}", name=player),
        sends=UnfoldPlayer(player),
    )
    parts = [_bust_button(row), _row_counters(row, columns), unfold]
    if row.likely:
        question = _("Is this {name}?", name=row.likely)
        parts.append(h("div.actions", button(question, sends=SameAs(player, row.likely))))
    if columns.asks_winnings and not details:
        parts.append(_winnings_field(row, columns))
    return h("li", parts, details, id=f"entrant-{row.at}")


def _bust_button(row: _Row) -> Node:
    """It shows their place once out, their name, and what they bought or won."""
    result = row.result
    extras = [seat_text(row.seat)] if row.seat else []
    for name in ("rebuys", "reentries", "addons", "winnings"):
        amount = getattr(result, name)
        if amount:
            extras.append(f"{result_labels()[name]} {short(amount)}")
    mark = h("span.new-mark", _("new")) if row.is_new else None
    label = [
        h("span.rank", str(result.place) if result.place else None),
        h("span", h("span.player", result.player), mark, h("span.hint", " · ".join(extras))),
    ]
    pressed = "true" if result.place else "false"
    tap = TapPlayer(result.player)
    return button(label, "bust", id=f"bust-{row.at}", aria_pressed=pressed, data_once=True, sends=tap)


def _counter(row: _Row, columns: _Columns, name: str, label: str = "") -> Node:
    field = f"{name}-{row.at}"
    text = shown_text(columns.refused, field, getattr(row.result, name))
    sends = SetResult(row.result.player, name, field)
    label = label or result_labels()[name]
    costs_money = name in ("rebuys", "reentries", "addons")
    return stepper(
        field, label, text, facts.least(name), MAX_COUNT, "save-error", once=costs_money, sends=sends
    )


def _row_counters(row: _Row, columns: _Columns) -> Node:
    """One counter goes beside the name, under a heading. Two go below it, each with its label."""
    if len(columns.counters) == 1:
        (name,) = columns.counters
        return h(
            "div.unlabelled", _counter(row, columns, name, f"{result_labels()[name]}: {row.result.player}")
        )
    return h("div.counters", [_counter(row, columns, name) for name in columns.counters])


def _winnings_field(row: _Row, columns: _Columns) -> Node:
    result, field = row.result, f"winnings-{row.at}"
    box = h(
        "input",
        id=field,
        value=shown_text(columns.refused, field, plain(result.winnings) if result.winnings else ""),
        inputmode="decimal",
        aria_describedby="save-error",
        sends=SetResult(result.player, "winnings", field),
    )
    label = h("span.label", result_labels()["winnings"], h("span.unseen", f": {result.player}"))
    return h("label.field.winnings", label, box)


def _details(row: _Row, night: Night, columns: _Columns) -> list[Node]:
    """The buttons and fields that show once a player's row is unfolded."""
    names = ["rebuys", "reentries", "addons", "knockouts", "place"]
    if night.format == SHOOTOUT:
        names.append("round")
    fields = [_counter(row, columns, name) for name in names if name not in columns.counters]
    if not entry.has_prizes(night):
        fields.append(_winnings_field(row, columns))
    return [
        h("div.actions", _place_buttons(night, row.result)),
        h("div.wrap", fields, id=f"details-{row.at}"),
    ]


def _place_buttons(night: Night, result: Result) -> list[Node]:
    """What can be done about the place of a player who is out."""
    if not result.place:
        return []
    if night.live and result.player in dict(night.live.deal):
        return [button(_("Cancel the deal"), sends=CancelDeal())]
    buttons = [button(_("Back in"), sends=BackIn(result.player))]
    for other in entry.neighbours(night, result):
        buttons.append(
            button(_("Tie with {name}", name=other.player), sends=Tie(result.player, other.player))
        )
    if entry.tied_with(night, result):
        buttons.append(button(_("Not tied"), sends=Untie(result.player)))
    return buttons


def _over_counters(night: Night, counters: Sequence[str]) -> str:
    """The heading of the rows' one counter. It has a rebuy's price, which carries over from last time."""
    if "rebuys" in counters:
        price = night.buy_in if night.rebuy_price is None else night.rebuy_price
        label = result_labels()["rebuys"]
        return f"{label} · {short(price)}" if price else label
    return result_labels()[counters[0]] if counters else ""
