"""The players of a night that is being entered."""

from collections.abc import Sequence

from peluang.league.model import MAX_COUNT, SHOOTOUT, Night, Result
from peluang.numerals import plain
from peluang_site.views.controls import stepper, tick
from peluang_site.views.language import _, say, short
from peluang_site.views.markup import Node, h
from peluang_site.widgets.workbench.view import MEANINGS

MOST_TICKS = 300


def labels() -> dict[str, str]:
    """Of a result's fields."""
    named = {"knockouts": "k", "rebuys": "r", "addons": "a", "winnings": "w", "round": "d"}
    return {"place": _("Place"), "reentries": _("Re-entries")} | {
        field: say(MEANINGS[v]).capitalize() for field, v in named.items()
    }


def ticks(roster: Sequence[str], night: Night) -> list[Node]:
    """In a very long roster, the others are reached by typing their names."""
    came = {result.player for result in night.results}
    shown = sorted({*roster[:MOST_TICKS], *came}, key=str.casefold)
    return [
        tick(h("span", player), player in came, id=f"came-{at}", data_came=player)
        for at, player in enumerate(shown)
    ]


def progress(night: Night) -> str:
    return _(
        "Still in: {left} of {count}",
        left=sum(not result.place for result in night.results),
        count=len(night.results),
    )


def standing(result: Result) -> list[Node]:
    counts = ("rebuys", "reentries", "addons", "winnings")
    extras = " · ".join(
        f"{labels()[field]} {short(getattr(result, field))}" for field in counts if getattr(result, field)
    )
    return [h("span.rank", str(result.place or "")), h("span", result.player, h("span.hint", extras))]


def entrants(night: Night, unfolded: str, ask_winnings: bool) -> list[Node]:
    named = labels()

    def counter(at: int, result: Result, field: str, label: str = "") -> Node:
        least = int(field == "round")
        return stepper(
            f"{field}-{at}",
            label or named[field],
            getattr(result, field),
            least,
            MAX_COUNT,
            "save-error",
            data_count=field,
        )

    def winnings(at: int, result: Result) -> Node:
        typed = plain(result.winnings) if result.winnings else ""
        box = h(
            "input",
            id=f"winnings-{at}",
            value=typed,
            inputmode="decimal",
            data_winnings=True,
            aria_describedby="save-error",
        )
        return h(
            "label.field.winnings",
            h("span.label", named["winnings"], h("span.unseen", f": {result.player}")),
            box,
        )

    def row(at: int, result: Result) -> Node:
        is_open = result.player == unfolded
        fields = ["rebuys", "reentries", "addons", "place", *["round"] * (night.format == SHOOTOUT)]
        return h(
            "li",
            h(
                "button.bust",
                standing(result),
                type="button",
                id=f"bust-{at}",
                data_bust=True,
                aria_pressed=str(bool(result.place)).lower(),
            ),
            h("div.unlabelled", counter(at, result, "knockouts", f"{named['knockouts']}: {result.player}")),
            h(
                "button.more",
                "⋯",
                type="button",
                id=f"unfold-{at}",
                data_unfold=True,
                aria_expanded=str(is_open).lower(),
                aria_label=_("Details: {name}", name=result.player),
            ),
            h("div.wrap", [counter(at, result, field) for field in fields], winnings(at, result))
            if is_open
            else None,
            winnings(at, result) if ask_winnings and not is_open else None,
            data_entrant=at,
        )

    return [row(at, result) for at, result in enumerate(night.results)]


def night_labels() -> dict[str, str]:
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
