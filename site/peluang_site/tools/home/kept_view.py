"""The things that were changed last on this device."""

from peluang_site.views.language import _
from peluang_site.views.markup import Node, h
from peluang_site.widgets.kept import view as kept
from peluang_site.widgets.kept.inventory import Inventory

MOST_SHOWN = 4


def view(inventory: Inventory) -> list[Node]:
    latest_first = sorted(
        inventory.things, key=lambda item: kept.last_changed(item.kind, item.kept), reverse=True
    )
    rows = [kept.linked_row(item, "") for item in latest_first[:MOST_SHOWN]]
    heading = h("div.actions.spread", h("h2", _("Continue")), h("a", _("Your data"), href="data/"))
    return [h("section", heading, h("ul.entries.things", rows), id="continue", hidden=not rows)]
