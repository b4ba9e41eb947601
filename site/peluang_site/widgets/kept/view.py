"""A kept thing as a row of a list."""

from typing import Any

from peluang.storage.kinds import Kept
from peluang_site.loop.kinds import KeptKind
from peluang_site.views import links
from peluang_site.views.language import date_text, local_time
from peluang_site.views.markup import Child, Node, h, icon
from peluang_site.widgets.kept.inventory import Item


def last_changed(kind: KeptKind[Any], kept: Kept[Any]) -> str:
    """When it was last changed, as far as that is known: 2026-08-03 20:15, 2026-08-03 or ""."""
    return local_time(kept.label.changed) if kept.label.changed else kind.date(kept.thing)


def words(kind: KeptKind[Any], kept: Kept[Any]) -> list[Node]:
    """Its title, and under that what it holds and its date."""
    about = kind.about(kept.thing)
    changed = last_changed(kind, kept)
    if changed:
        about += " · " + date_text(changed[:10]).replace(" ", "\xa0")
    return [h("strong", kind.title(kept.thing)), h("span.hint", about)]


def row(tool: str, *content: Child) -> Node:
    """A row that starts with this tool's icon."""
    return h("li", icon(tool), content, data_tool=tool)


def linked_row(item: Item, tools_at: str, note: Child = None) -> Node:
    """A row that opens the thing. `tools_at` is the way from this page to the folder of the tools."""
    fragment = links.fragment(**item.kind.link(item.kept.key, item.kept.thing))
    tool = item.kind.tool_of(item.kept.thing)
    address = f"{tools_at}{tool}/" + (f"#{fragment}" if fragment else "")
    return row(tool, h("a.thing", words(item.kind, item.kept), note, href=address))
