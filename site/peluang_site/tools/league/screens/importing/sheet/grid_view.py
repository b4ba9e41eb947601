"""The organiser's own grid, with the reading marked on it. A tap on a column or a row offers its choices."""

from collections.abc import Mapping

from peluang.league.sheets import planning, roles
from peluang.league.sheets.planning import TabChoices
from peluang.league.sheets.reading import Reading
from peluang.league.sheets.tabs import Tab
from peluang.tables.grid import Line, letter
from peluang.text import shortened
from peluang_site.tools.league import words
from peluang_site.tools.league.screens.importing.model import Importing, Pointed
from peluang_site.tools.league.screens.importing.sheet.messages import (
    ChooseShape,
    GiveRole,
    IncludeTab,
    MarkRow,
    Point,
    ShowColumns,
    ShowLines,
    ShowTab,
)
from peluang_site.tools.league.screens.importing.sheet.previewing import Marks, Preview
from peluang_site.tools.league.screens.importing.sheet.update import shown_tab
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, select, tick
from peluang_site.views.language import _, say
from peluang_site.views.markup import Child, Node, disclosure, h

# More cells at once would stall a phone.
LINES_ON_A_PAGE = 30
COLUMNS_ON_A_PAGE = 16
MOST_TABS = 100


def view(screen: Importing, preview: Preview) -> Node | None:
    sheet = preview.sheet
    if not sheet.tabs:
        return None
    tab = shown_tab(sheet, screen.tab)
    own = sheet.choices.for_tab(tab.name)
    key = [h(f"span.{kind}", label) for kind, label in _kinds().items()]
    return h(
        "section.card.stack",
        h("h3", _("Your sheet")),
        _tabs(sheet, tab) if len(sheet.tabs) > 1 else None,
        h("p.hint", _("Tap a column’s letter or a row’s number to change how it is read.")),
        h("div", _choices(screen.pointed, tab, own), id="pointing"),
        _grid(tab, preview.marks.get(tab.name, {}), screen.first_line, screen.first_column),
        h("p", key, id="grid-key"),
        _shapes(tab.plan.shape),
        id="sheet-grid",
    )


def _shapes(chosen: str) -> Node:
    """For where so much is misread that tapping each column would be slow."""
    buttons = []
    for name, shape in planning.SHAPES.items():
        if name != "export":
            pressed = "true" if name == chosen else "false"
            buttons.append(
                button(say(shape.name), id=f"shape-{name}", aria_pressed=pressed, sends=ChooseShape(name))
            )
    summary = _("Read as: {shape}", shape=planning.SHAPES[chosen].name)
    return disclosure(summary, h("div.chips", buttons), id="shapes")


def _kinds() -> dict[str, str]:
    return {"player": _("Player"), "night": _("Night"), "result": _("Result"), "off": _("Left out")}


def _tabs(sheet: Reading, shown: Tab) -> list[Child]:
    chips = []
    for at, tab in enumerate(sheet.tabs[:MOST_TABS]):
        label = h("s", tab.name) if tab.left_out_because else f"✓ {tab.name}"
        pressed = "true" if tab is shown else "false"
        chips.append(button(label, id=f"sheet-tab-{at}", aria_pressed=pressed, sends=ShowTab(tab.name)))
    why = h("span.hint", f"({say(shown.left_out_because)})") if shown.left_out_because else None
    return [
        h("div.chips", chips, id="sheet-tabs", role="group", aria_label=_("Tab of the file")),
        tick(
            h("span", _("Read this tab"), why),
            not shown.left_out_because,
            id="tab-included",
            sends=IncludeTab(),
        ),
    ]


def _main_roles() -> dict[str, str]:
    return {
        "player": _("Player"),
        "place": _("Place"),
        "points": _("Points"),
        "profit": _("Profit"),
        "time": _("Time or strokes"),
        roles.BONUS: _("Bonus"),
        "date": _("Date"),
        "title": _("Night"),
        roles.LEFT_OUT: _("Leave out"),
    }


def _other_roles() -> dict[str, str]:
    own = {
        roles.OWN_POINTS: _("Points for the place"),
        "numbers": _("Places or points"),
    }
    labels = own | words.result_labels() | words.night_labels()
    return {role: label for role, label in labels.items() if role not in _main_roles()}


def _choices(pointed: Pointed | None, tab: Tab, own: TabChoices) -> Node | None:
    if not pointed:
        return None
    content: list[Child]
    if pointed.kind == "column":
        column = tab.plan.columns.get(pointed.at)
        heading = shortened(tab.plan.table.headings.text(pointed.at), 24)
        title = _(
            "What is column {name}?",
            name=f"{letter(pointed.at)} “{heading}”" if heading else letter(pointed.at),
        )
        role = column.role if column else roles.LEFT_OUT
        more = disclosure(
            _("Something else"), _role_buttons(_other_roles(), role), open=role in _other_roles()
        )
        content = [_role_buttons(_main_roles(), role), more]
    else:
        title = _("What is row {number}?", number=str(pointed.at))
        marks = _row_marks(pointed.at, tab, own)
        buttons = [
            button(label, id=f"mark-{at}", sends=MarkRow(mark))
            for at, (mark, label) in enumerate(marks.items())
        ]
        content = [h("div.chips", buttons)]
    close = button("✕", "bare", id="stop-pointing", aria_label=_("Close"), sends=Point(None))
    top = h("div.actions.spread", h("p.label", title, id="pointed-title", tabindex=-1), close)
    return h("div.asking", top, content)


def _role_buttons(labels: Mapping[str, str], chosen: str) -> Node:
    buttons = []
    for role, label in labels.items():
        pressed = "true" if role == chosen else "false"
        buttons.append(
            button(label, id=f"role-{role}", aria_pressed=pressed, data_once=True, sends=GiveRole(role))
        )
    return h("div.chips", buttons)


def _row_marks(row: int, tab: Tab, own: TabChoices) -> dict[str, str]:
    marks = {"end": _("The results end here")}
    if row in own.skipped_rows:
        marks["use"] = _("Use this row")
    else:
        marks["skip"] = _("Leave out")
    marks |= {"headings": _("These are the headings"), "first": _("The results start here, with no headings")}
    if own.last_row or tab.plan.cut_off:
        marks["go on"] = _("The results go on to the last row")
    return marks


@remembered
def _grid(tab: Tab, marks: Marks, first_line: int, first_column: int) -> list[Child]:
    lines = tab.grid.lines[first_line : first_line + LINES_ON_A_PAGE]
    used = sorted({*tab.plan.columns, *(at for line in lines for at in line.cells)})
    columns = used[first_column : first_column + COLUMNS_ON_A_PAGE]
    labels = _main_roles() | _other_roles() | {"numbers": _("Result"), roles.LEFT_OUT: "–"}
    heads = []
    for at in columns:
        role = (
            tab.plan.columns[at].role
            if at in tab.plan.columns and not tab.left_out_because
            else roles.LEFT_OUT
        )
        label = [h("span", letter(at)), " ", h("small", labels[role])]
        heads.append(
            h("th", button(label, "", id=f"column-{at}", sends=Point(Pointed("column", at))), scope="col")
        )
    rows = [_row(tab, line, columns, marks) for line in lines]
    table = h(
        "table", h("caption.unseen", _("Your sheet")), h("thead", h("tr", h("td"), heads)), h("tbody", rows)
    )
    pages = [
        _pages(
            _("Rows"),
            [str(line.number) for line in tab.grid.lines],
            LINES_ON_A_PAGE,
            first_line,
            "lines",
            ShowLines(),
        ),
        _pages(
            _("Columns"),
            [letter(at) for at in used],
            COLUMNS_ON_A_PAGE,
            first_column,
            "columns",
            ShowColumns(),
        ),
    ]
    return [
        h("div", table, id="grid", tabindex=0, role="group", aria_label=_("Your sheet")),
        h("div.row", pages) if any(pages) else None,
    ]


def _pages(label: str, names: list[str], size: int, first: int, kind: str, message: object) -> Node | None:
    if len(names) <= size:
        return None
    starts = range(0, len(names), size)
    # A very long sheet is looked at from either end.
    shown = [*starts[:20], *starts[20:][-20:]]
    pages = {start: f"{names[start]}–{names[start : start + size][-1]}" for start in shown}
    return select(label, pages, first, id=f"show-{kind}", sends=message)


def _row(tab: Tab, line: Line, columns: list[int], marks: Marks) -> Node:
    is_used = any((line.number, at) in marks for at in line.cells)
    is_heading = line.number == tab.plan.table.headings.number
    cells = []
    for at in columns:
        role = tab.plan.columns[at].role if at in tab.plan.columns and not tab.left_out_because else ""
        kind = marks.get((line.number, at), "off")
        if kind == "off" and role and (is_used or is_heading):
            kind = "night" if role in roles.NAMES_A_NIGHT and not is_heading else "extra"
            kind = "player" if role == "player" and not is_heading else kind
        cells.append(h(f"td.{kind}", shortened(line.text(at), 20)))
    if len(line.cells) == 1 and not is_used:  # A title must not widen its column.
        cells = [h("td.off", shortened(line.filled[0], 40), colspan=len(columns))]
    number = button(str(line.number), "", id=f"row-{line.number}", sends=Point(Pointed("row", line.number)))
    return h("tr.headings" if is_heading else "tr", h("th", number, scope="row"), cells)
