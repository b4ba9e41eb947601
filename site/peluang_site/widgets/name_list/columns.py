"""Choosing which columns of a pasted table hold the name and the weight."""

from typing import Any

from js import Element

from peluang import names
from peluang.name_lists import NameList, toggled
from peluang_site.browser import dom
from peluang_site.widgets.name_list import view

CONTROLS = "[data-column], #weight-column"


def draw(kept: NameList, table: list[list[str]], weights: bool) -> NameList:
    """Returns the list without any choice that no longer fits its table."""
    filled = names.filled_columns(table)
    if len(filled) < 2 or kept.weight_column not in (None, *filled):
        kept = kept._replace(skipped_columns=(), weight_column=None)
    dom.fill("#columns", view.columns(filled, kept, weights) if len(filled) > 1 else None)
    return kept


def choice(kept: NameList, control: Element) -> dict[str, Any]:
    """The fields of the list that this control has changed."""
    if column := control.getAttribute("data-column"):
        return {"skipped_columns": toggled(kept.skipped_columns, int(column), not control.checked)}
    return {"weight_column": int(control.value) if control.value else None}
