"""Choosing which columns of a pasted table hold the name and the weight."""

from js import Element

from peluang import names
from peluang.name_lists import NameList, toggled
from peluang_site.browser import dom
from peluang_site.widgets.name_list import view

CONTROLS = "[data-column], #weight-column"


def draw(kept: NameList, table: list[list[str]], weights: bool) -> NameList:
    """Draw the choices, and return the list without any that no longer fits its table."""
    filled = names.filled_columns(table)
    if len(filled) < 2 or kept.weight_column not in (None, *filled):
        kept = kept._replace(skipped_columns=(), weight_column=None)
    dom.fill("#columns", view.columns(filled, kept, weights) if len(filled) > 1 else None)
    return kept


def with_choice(kept: NameList, control: Element) -> NameList:
    """The list with what this control now says."""
    column = dom.data(control, "column")
    if column:
        return kept._replace(skipped_columns=toggled(kept.skipped_columns, int(column), not control.checked))
    return kept._replace(weight_column=int(control.value) if control.value else None)
