"""The review: a paste's own rows, each with a tick, under its columns' roles."""

from functools import lru_cache

from peluang.lists import editing
from peluang.lists.model import NameList
from peluang.names import marks
from peluang.names.model import Column, Person, Role
from peluang.names.review import Review
from peluang.names.rows import Row
from peluang.tables.grid import letter
from peluang.text import shortened
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, tick
from peluang_site.views.language import _, first_few, ngettext
from peluang_site.views.markup import Child, Node, h, with_classes
from peluang_site.widgets.name_list.drafting import ADDED_TO_NAME
from peluang_site.widgets.name_list.model import (
    ApplyUpdate,
    Box,
    ChooseRole,
    ChooseTab,
    CountRanges,
    Draft,
    DropDraft,
    DropNotes,
    KeepAsTyped,
    Options,
    TickRow,
    TickSection,
    TypedInBox,
    UntickFlagged,
    UseReview,
)

# More rows would stall a phone, so a long paste is shown a page at a time.
MOST_CELLS_ON_A_PAGE = 600
FEWEST_ROWS_ON_A_PAGE = 20
MOST_SECTIONS = 50
MOST_LEFT_OUT_NAMED = 8


def review(model: Box, names: NameList, options: Options) -> Node | None:
    """Nothing, unless a draft has tabs to choose from or a review to check."""
    draft = model.draft
    if not draft or not (draft.review or draft.tabs):
        return None
    tabs = {at: tab.name for at, tab in enumerate(draft.tabs)}
    menu = controls.select(_("Tab of the file"), tabs, draft.tab, id="file-tab", sends=ChooseTab())
    content: list[Child] = [menu if len(tabs) > 1 else None]
    actions = [button(_("Cancel"), id="review-cancel", data_once=True, sends=DropDraft())]
    if found := draft.review:
        content += [_sections(found), _table(found, model.fields.text("review-page"), options), _notes(found)]
        if model.is_edited:
            said, buttons = _update(names.people, draft.people)
            content.append(said)
            actions[:0] = buttons
        else:
            actions[:0] = _use(draft, found)
    heading = h("p.label", _("Check the list"))
    return h("div.stack", heading, content, h("div.actions", actions, id="review-actions"), id="review")


def _use(draft: Draft, found: Review) -> list[Node]:
    label = ngettext("Use this {count}", "Use these {count}", found.size)
    use = button(
        label,
        "primary",
        found.size > 0 and not draft.error,
        id="use-review",
        type="button",
        data_once=True,
        sends=UseReview(),
    )
    if draft.tabs or "\t" in draft.text:
        return [use]
    return [use, button(_("Keep as typed"), id="keep-typed", data_once=True, sends=KeepAsTyped())]


@remembered
def _update(listed: tuple[Person, ...], pasted: list[Person] | None) -> tuple[Node | None, list[Node]]:
    """Who joins and who leaves, and the buttons that make it so."""
    if not pasted:
        return None, []
    _people, joining, leaving, renamed = editing.compare_update(listed, pasted)
    said = [h("p", _("Stay: {count}", count=len(pasted) - len(joining)))]
    if renamed:
        pairs = first_few([f"{old.label} → {new.label}" for old, new in renamed], 40)
        said.append(h("p", _("Taken as the same person: {names}", names=pairs)))
    if joining:
        said.append(h("p", _("Join ({count}): {names}", count=len(joining), names=_named(joining))))
    if leaving:
        said.append(h("p", _("Leave ({count}): {names}", count=len(leaving), names=_named(leaving))))
    buttons = [
        button(
            _("Update the list"),
            "primary",
            id="apply-update",
            type="button",
            data_once=True,
            sends=ApplyUpdate(False),
        )
    ]
    if joining and leaving:
        buttons.append(
            button(_("Only add the new ones"), id="only-add", data_once=True, sends=ApplyUpdate(True))
        )
    return h(
        "div.notice" if leaving else "div.notice.plain", said, id="update-preview", role="status"
    ), buttons


def _named(people: list[Person]) -> str:
    return first_few([person.label for person in people], 40)


def _sections(found: Review) -> Node | None:
    if len(found.sections) < 2:
        return None
    ticks = []
    for at, section in enumerate(found.sections[:MOST_SECTIONS]):
        label = shortened(section.label, 30) or _("Part {number}", number=at + 1)
        is_on = not found.ticked.isdisjoint(section.rows)
        ticks.append(tick(f"{label} ({len(section.rows)})", is_on, id=f"section-{at}", sends=TickSection(at)))
    return h(
        "fieldset", h("legend.unseen", _("Parts of the list")), h("div.chips.picks", ticks), id="sections"
    )


def _notes(found: Review) -> list[Child]:
    """What may be out of sight in the table: the names that it gives, and the rows that need a look."""
    notes: list[Child] = []
    ticked = sorted(found.ticked)
    texts = [found.rows[at].text for at in ticked[:100]]
    if len(found.columns) > 1 and ticked:
        first = first_few([found.person(at).label for at in ticked[:4]], 3)
        notes.append(h("p.hint", _("Names: {names}", names=first), id="review-names"))
    kept = [
        column.heading or letter(at)
        for at, column in enumerate(found.columns)
        if column in found.kept_columns and column.role != Role.NAME
    ]
    if kept:
        others = first_few([shortened(name, 16) for name in kept], 6)
        notes.append(h("p.hint", _("Other columns: {columns}", columns=others), id="review-columns"))
    rows = [row for at, row in enumerate(found.rows) if at not in found.ticked and at != found.heading]
    if left_out := [
        row.text
        for row in rows
        if any(row.cells) and not row.text.isdecimal() and not marks.is_label(row.text)
    ]:
        # Someone who was missed is more often among the last rows than among the titles.
        last = " · ".join(shortened(text, 24) for text in left_out[-MOST_LEFT_OUT_NAMED:])
        said_of_rows = ("… " if len(left_out) > MOST_LEFT_OUT_NAMED else "") + last
        notes.append(h("p.hint", _("Left out: {rows}", rows=said_of_rows), id="left-out"))
    if flagged := [shortened(found.rows[at].text, 40) for at in ticked if at in found.flagged]:
        said = h("p", "⚑ ", _("Ticked, but worth a look: {rows}", rows=first_few(flagged)))
        untick = button(_("Untick these"), id="untick-flagged", data_once=True, sends=UntickFlagged())
        notes.append(h("div.notice.with-buttons", said, untick, id="flagged"))
    if len(found.columns) == 1 and any(marks.without_note(text) != text for text in texts):
        notes.append(
            tick(_("Leave out notes after the names"), found.drops_notes, id="drop-notes", sends=DropNotes())
        )
    if found.range_sizes:
        notes.append(
            tick(_("Count every number in the range"), found.counts_ranges, id="ranges", sends=CountRanges())
        )
    return notes


def _table(found: Review, page: str, options: Options) -> list[Node]:
    size = max(FEWEST_ROWS_ON_A_PAGE, MOST_CELLS_ON_A_PAGE // (len(found.columns) + 3))
    starts = range(0, len(found.rows), size)
    start = int(page) if page.isdecimal() and int(page) in starts else 0
    roles = tuple(column.role for column in found.columns)
    rows = []
    for at, row in enumerate(found.rows[start : start + size], start):
        if row.text and (at != found.heading or len(roles) == 1):
            rows.append(_row(at, row, roles, at in found.ticked, at in found.flagged))
    head = None
    if len(roles) > 1:
        menus = [_column_head(found, at, options) for at in range(len(roles))]
        head = h("thead", h("tr", h("td"), menus))
    table = h("table", h("caption.unseen", _("Check the list")), head, h("tbody", rows))
    box = h("div", table, id="review-rows", tabindex=0, role="group", aria_label=_("Check the list"))
    if len(starts) == 1:
        return [box]
    pages = {each: f"{each + 1}–{min(each + size, len(found.rows))}" for each in starts}
    return [controls.select(_("Rows"), pages, start, id="review-page", sends=TypedInBox("review-page")), box]


def _column_head(found: Review, at: int, options: Options) -> Node:
    column: Column = found.columns[at]
    name_columns = [position for position, other in enumerate(found.columns) if other.role == Role.NAME]
    roles = {Role.OTHER.value: "–", Role.NAME.value: _("Name"), ADDED_TO_NAME: "+ " + _("Name")}
    if options.weights or column.role == Role.WEIGHT:
        roles[Role.WEIGHT.value] = _("Weight")
    if options.weights or column.role == Role.TICKET:
        roles[Role.TICKET.value] = _("Ticket number")
    chosen = ADDED_TO_NAME if at in name_columns[1:] else column.role.value
    title = shortened(column.heading, 24) or letter(at)
    label = _("What is column {name}?", name=title)
    menu = h(
        "select", controls.options(roles, chosen), id=f"column-{at}", aria_label=label, sends=ChooseRole(at)
    )
    return h(f"th.{column.role.value}", h("span", title), menu, scope="col")


@lru_cache(2 * MOST_CELLS_ON_A_PAGE)  # A tick changes one row.
def _row(at: int, row: Row, roles: tuple[Role, ...], is_ticked: bool, is_flagged: bool) -> Node:
    """A row of one text is shown across the table. Each text is a label of the row's tick."""
    field = f"row-{at}"
    box = h(
        "input",
        type="checkbox",
        id=field,
        checked=is_ticked,
        aria_label=shortened(row.text, 60),
        sends=TickRow(at),
    )
    flag = " ⚑" if is_flagged else ""
    if len(roles) == 1 or (len(row.filled) == 1 and not is_ticked) or len(row.cells) == 1:
        number = h("small", f"{row.number}. ") if row.number is not None else None
        cells = [
            h("td.whole", h("label", number, shortened(row.text, 120), flag, for_=field), colspan=len(roles))
        ]
    else:
        cells = []
        for column, role in enumerate(roles):
            text = shortened(row.cell(column), 60) + (flag if role == Role.NAME else "")
            cells.append(h(f"td.{role.value}", h("label", text, for_=field) if role == Role.NAME else text))
    return h(with_classes("tr", off=not is_ticked, flagged=is_flagged), h("td", box), cells)
