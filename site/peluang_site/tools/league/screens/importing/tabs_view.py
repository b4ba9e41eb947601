"""The controls that change how a tab is read: its heading row, its shape and each column's role."""

from collections.abc import Mapping

from peluang.league.sheets import planning
from peluang.league.sheets.planning import Plan
from peluang.league.sheets.reading import Reading
from peluang.league.sheets.tabs import Tab
from peluang.tables.grid import letter
from peluang.text import shortened
from peluang_site.tools.league import words
from peluang_site.views.controls import select, tick
from peluang_site.views.language import _, say
from peluang_site.views.markup import Node, disclosure, h

MOST_COLUMNS = 60
MOST_TABS = 500
SAMPLE_CELLS = 3


def shown_tab(sheet: Reading, name: str | None) -> Tab:
    """The tab of this name, or else the first that is read."""
    named = [tab for tab in sheet.tabs if tab.name == name]
    return (named or sheet.tabs_read or sheet.tabs)[0]


def controls(sheet: Reading, name: str | None) -> Node | None:
    """The controls for one tab. They start unfolded where the reading has a fault or a doubt."""
    if not sheet.tabs:
        return None
    tab = shown_tab(sheet, name)
    parts = []
    if len(sheet.tabs) > 1:
        names = {each.name: each.name for each in sheet.tabs[:MOST_TABS]}
        parts.append(select(_("Tab of the file"), names, tab.name, id="shown-tab"))
        parts.append(
            tick(_("Read this tab"), not tab.left_out_because, id="tab-included", data_tab_choice=True)
        )
    parts.append(h("div.row", _heading_row_menu(tab.plan), _shape_menu(tab.plan)))
    labels = _role_labels()
    menus = [_role_menu(tab.plan, at, labels) for at in sorted(tab.plan.columns)[:MOST_COLUMNS]]
    parts.append(h("div.wrap.columns", menus))
    title = _("Change how it is read")
    return disclosure(title, h("div.stack", parts), open=bool(sheet.problems or sheet.doubts))


def _heading_row_menu(plan: Plan) -> Node:
    rows = {0: _("None")}
    for line in plan.table.grid.lines[: planning.SEARCHED_LINES]:
        rows[line.number] = f"{line.number}: {shortened(' · '.join(line.filled[:5]), 30)}"
    return select(
        _("Row of headings"), rows, plan.table.headings.number, id="heading-row", data_tab_choice=True
    )


def _shape_menu(plan: Plan) -> Node:
    shapes = {
        key: say(shape.name) for key, shape in planning.SHAPES.items() if key != "export" or key == plan.shape
    }
    return select(_("Shape"), shapes, plan.shape, id="shape", data_tab_choice=True)


def _role_labels() -> dict[str, str]:
    basic = {
        "": _("Leave out"),
        "player": _("Player"),
        "date": _("Date"),
        "title": _("Night"),
        "numbers": _("Places or points"),
        "points": _("Points"),
        "profit": _("Profit"),
    }
    return basic | words.result_labels() | words.night_labels()


def _role_menu(plan: Plan, at: int, labels: Mapping[str, str]) -> Node:
    column = plan.columns[at]
    heading = shortened(column.label or plan.table.headings.text(at), 20)
    menu = select(f"{letter(at)} {heading}", labels, column.role, id=f"role-{at}", data_role=at)
    sample = ", ".join(shortened(text, 14) for text in plan.table.sample(at, SAMPLE_CELLS))
    return h("div", menu, h("p.hint", sample), h("p.hint", f"({say(column.reason)})"))
