"""The card in which the host chooses who can win a prize."""

from peluang.prizes.standing import Standing
from peluang_site.tools.prizes import words
from peluang_site.tools.prizes.model import CancelLimit, Limiting, SaveLimit, TickAll, TickEntry, TickGroup
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, tick
from peluang_site.views.language import _, number
from peluang_site.views.markup import Node, h

MOST_SHOWN = 100


@remembered
def card(standing: Standing, limiting: Limiting | None, sought: str) -> Node:
    """`sought` is what the host has typed to find someone."""
    prize = standing.series.prize(limiting.prize) if limiting else None
    if not limiting or not prize:
        return h("section.card.stack", id="limit", hidden=True)
    title = _("Who can win {prize}?", prize=words.prize_name(standing, prize))
    count = _("{count} of {total} can win", count=len(limiting.entries), total=len(standing.entries))
    return h(
        "section.card.stack",
        h("h2", title, id="limit-title", tabindex=-1),
        h("p.hint", _("The stage and the log show this choice to everyone.")),
        _columns(standing, limiting),
        h(
            "div.actions.spread",
            h("p.headline", count, id="limit-count", role="status"),
            h(
                "div.actions",
                button(_("Tick all"), id="tick-all", sends=TickAll(True)),
                button(_("Untick all"), id="untick-all", sends=TickAll(False)),
            ),
        ),
        controls.text_field("find", _("Find a name"), sought, type="search"),
        _people(standing, limiting, sought),
        h(
            "div.actions",
            button(_("Save"), "primary", id="save-limit", data_once=True, sends=SaveLimit()),
            button(_("Cancel"), "", id="cancel-limit", sends=CancelLimit()),
        ),
        id="limit",
    )


def _columns(standing: Standing, limiting: Limiting) -> list[Node]:
    by_column: dict[str, list[Node]] = {}
    for at, group in enumerate(standing.series.groups):
        label = f"{group.value} ({number(len(group.entries))})"
        box = tick(label, at in limiting.groups, id=f"group-{at}", sends=TickGroup(at))
        by_column.setdefault(group.column, []).append(h("li", box))
    return [
        h("fieldset", h("legend", _("Only: {who}", who=column)), h("ul.chips.picks", boxes))
        for column, boxes in by_column.items()
    ]


def _people(standing: Standing, limiting: Limiting, sought: str) -> Node:
    sought = sought.strip().casefold()
    found = [entry for entry in standing.entries if sought in standing.names[entry].casefold()]
    boxes = []
    for entry in found[:MOST_SHOWN]:
        box = tick(
            standing.names[entry], entry in limiting.entries, id=f"can-{entry}", sends=TickEntry(entry)
        )
        boxes.append(h("li", box))
    more = _("{count} more", count=len(found) - len(boxes)) if len(found) > len(boxes) else None
    return h("div", h("ul.chips.picks", boxes), h("p.hint", more), id="limit-people")
