"""The players of a night that is being entered."""

from collections.abc import Collection, Mapping, Sequence

from peluang.league import entry, roster
from peluang.league.model import MAX_COUNT, SHOOTOUT, Night, Result
from peluang.text import shortened
from peluang.text.numerals import plain
from peluang_site.tools.league.screens.live.view import seat_text
from peluang_site.views.controls import button, stepper, tick
from peluang_site.views.language import _, first_few, say, short
from peluang_site.views.markup import Node, h
from peluang_site.widgets.workbench.view import MEANINGS

MOST_TICKS = 300
# These fields of a result are labelled as the formula's variables are.
_VARIABLE_OF_FIELD = {"knockouts": "k", "rebuys": "r", "addons": "a", "winnings": "w", "round": "d"}


def labels() -> dict[str, str]:
    """The label of each field of a result."""
    by_field = {"place": _("Place"), "reentries": _("Re-entries")}
    for field, variable in _VARIABLE_OF_FIELD.items():
        by_field[field] = say(MEANINGS[variable]).capitalize()
    return by_field


def night_labels() -> dict[str, str]:
    """The label of each field of a night."""
    return {
        "buy_in": _("Buy-in"),
        "players": _("Head count"),
        "rebuy_price": _("Rebuy price"),
        "addon_price": _("Add-on price"),
        "pool": _("Prize pool"),
        "paid": _("Paid places"),
        "weight": _("Weight"),
        "format": _("Format"),
    }


def ticks(players: Sequence[str], night: Night) -> list[Node]:
    """A checkbox for each player, ticked if they came.

    Past `MOST_TICKS`, those who have not come are reached by typing their names.
    """
    came = {result.player for result in night.results}
    shown = sorted({*players[:MOST_TICKS], *came}, key=str.casefold)
    return [
        tick(h("span", player), player in came, id=f"came-{at}", data_came=player)
        for at, player in enumerate(shown)
    ]


def progress(night: Night) -> str:
    """How many of the night's players are still in."""
    still_in = [result for result in night.results if not result.place]
    return _("Still in: {left} of {count}", left=len(still_in), count=len(night.results))


def standing(night: Night, result: Result, is_new: bool) -> list[Node]:
    """What a player's button shows: their place once out, their name, and what they bought or won."""
    seats = night.live.seats if night.live and not result.place else ()
    extras = [seat_text(seat) for seat in seats if seat.player == result.player]
    for field in ("rebuys", "reentries", "addons", "winnings"):
        amount = getattr(result, field)
        if amount:
            extras.append(f"{labels()[field]} {short(amount)}")
    place = str(result.place) if result.place else ""
    mark = h("span.new-mark", _("new")) if is_new else None
    return [h("span.rank", place), h("span", result.player, mark, h("span.hint", " · ".join(extras)))]


def _bust_button(at: int, night: Night, result: Result, is_new: bool) -> Node:
    pressed = "true" if result.place else "false"
    return button(
        standing(night, result, is_new), "bust", id=f"bust-{at}", data_bust=True, aria_pressed=pressed
    )


def _unfold_button(at: int, result: Result, is_open: bool) -> Node:
    return button(
        "⋯",
        "more",
        id=f"unfold-{at}",
        data_unfold=True,
        aria_expanded="true" if is_open else "false",
        aria_label=_("Details: {name}", name=result.player),
    )


def _counter(at: int, result: Result, field: str, label: str) -> Node:
    least = 1 if field == "round" else 0
    value = getattr(result, field)
    return stepper(f"{field}-{at}", label, value, least, MAX_COUNT, "save-error", data_count=field)


def _winnings_field(at: int, result: Result, label: str) -> Node:
    box = h(
        "input",
        id=f"winnings-{at}",
        value=plain(result.winnings) if result.winnings else "",
        inputmode="decimal",
        data_winnings=True,
        aria_describedby="save-error",
    )
    return h("label.field.winnings", h("span.label", label, h("span.unseen", f": {result.player}")), box)


def _details(
    at: int, result: Result, night: Night, label_of: Mapping[str, str], in_row: Sequence[str]
) -> Node:
    """The fields that show once a player's row is unfolded."""
    fields = ["rebuys", "reentries", "addons", "knockouts", "place"]
    if night.format == SHOOTOUT:
        fields.append("round")
    counters = [_counter(at, result, field, label_of[field]) for field in fields if field not in in_row]
    if not entry.has_prizes(night):
        counters.append(_winnings_field(at, result, label_of["winnings"]))
    return h("div.wrap", counters)


def over_counters(night: Night, fields: Sequence[str]) -> str:
    """The heading of the rows' one counter.

    A rebuy's price is there too, as it carries over from last time.
    """
    if "rebuys" in fields:
        price = night.buy_in if night.rebuy_price is None else night.rebuy_price
        return f"{labels()['rebuys']} · {short(price)}" if price else labels()["rebuys"]
    return labels()[fields[0]] if fields else ""


def _row_counters(at: int, result: Result, fields: Sequence[str], label_of: Mapping[str, str]) -> Node:
    """One counter goes beside the name, under a heading. Two go below it, each with its label."""
    if len(fields) == 1:
        return h("div.unlabelled", _counter(at, result, fields[0], f"{label_of[fields[0]]}: {result.player}"))
    return h("div.counters", [_counter(at, result, field, label_of[field]) for field in fields])


def is_new(player: str, players: Collection[str]) -> bool:
    """Whether saving would add this player to the roster. In a new league that is no news."""
    return bool(players) and player not in players


def _place_buttons(night: Night, result: Result) -> list[Node]:
    """What can be done about the place of a player who is out."""
    if not result.place:
        return []
    buttons = [button(_("Back in"), data_unbust=True)]
    for other in entry.neighbours(night, result):
        buttons.append(button(_("Tie with {name}", name=other.player), data_tie=other.player))
    if entry.tied_with(night, result):
        buttons.append(button(_("Not tied"), data_untie=True))
    return buttons


def entrants(
    night: Night, players: Sequence[str], unfolded: str, ask_winnings: bool, counters: Sequence[str]
) -> list[Node]:
    """A row for each of the night's players.

    `unfolded` names the player whose details are open. `ask_winnings` shows that field in every row, as
    `counters` does for counts.
    """
    label_of = labels()
    came = {result.player for result in night.results}
    not_here = [player for player in players[:MOST_TICKS] if player not in came]
    rows = []
    for at, result in enumerate(night.results):
        is_newcomer = is_new(result.player, players)
        is_open = result.player == unfolded
        parts = [
            _bust_button(at, night, result, is_newcomer),
            _row_counters(at, result, counters, label_of),
            _unfold_button(at, result, is_open),
        ]
        if is_newcomer and (likely := roster.likely_player(result.player, not_here)):
            parts.append(h("div.actions", button(_("Is this {name}?", name=likely), data_same_as=likely)))
        if is_open:
            parts.append(h("div.actions", _place_buttons(night, result)))
            parts.append(_details(at, result, night, label_of, counters))
        elif ask_winnings:
            parts.append(_winnings_field(at, result, label_of["winnings"]))
        rows.append(h("li", parts, data_entrant=result.player))
    return rows


def left_out(lines: Sequence[str]) -> str:
    """The lines of a pasted order that gave no place."""
    if not lines:
        return ""
    return _("left out: {names}", names=first_few([shortened(line, 30) for line in lines]))
