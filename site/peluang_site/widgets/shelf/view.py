"""The card that lists the things of one kind."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from peluang_site.loop.kinds import OnShelf
from peluang_site.views import links
from peluang_site.views.controls import button, may_be_erased
from peluang_site.views.language import _
from peluang_site.views.markup import Node, h


class DeleteThing(NamedTuple):
    key: str


def card(kind: OnShelf[Any], things: Mapping[str, Any], open_key: str, new: str, has_unread: bool) -> Node:
    """A line for each thing, newest first, and a link labelled `new`."""
    rows = []
    for key in sorted(things, reverse=True):
        name = kind.title(things[key])
        link = h(
            "a",
            h("strong", name),
            h("span.hint", kind.about(things[key])),
            href=f"#{links.fragment(**kind.link(key, things[key]))}",
            aria_current="true" if key == open_key else None,
        )
        delete = button("✕", "bare", aria_label=_("Delete {name}", name=name), sends=DeleteThing(key))
        rows.append(h("li", link, delete))
    unread = _("Some saved data is damaged or comes from a newer version. It has been left as it is.")
    return h(
        "section.card.setup",
        h(
            "div.actions.spread",
            h("h2.label", _("On this device")),
            h("a.button.small", new, id="new", href="#new=1", hidden=not open_key),
        ),
        h("ul.entries", rows, id="shelf-rows"),
        may_be_erased(),
        h("p.notice", unread, id="unread", hidden=not has_unread),
        id="shelf",
        hidden=not (rows or has_unread),
    )


def not_saving(is_failing: bool) -> Node:
    """The warning for a store that takes no changes."""
    warning = _(
        "This browser is not saving your changes. Keep this tab open, and make a backup under Your data."
    )
    return h("p.notice", warning, id="unsaved", hidden=not is_failing)
