"""The way in for a club's sheet, and under it the sheet as it was read."""

from peluang_site.tools.league.model import Go
from peluang_site.tools.league.screens.importing.model import Importing, ReadCells, StopReading
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, text_area
from peluang_site.views.language import _
from peluang_site.views.markup import Child, Node, h


def view(screen: Importing) -> list[Child]:
    sheet = None
    if screen.preview:
        from peluang_site.tools.league.screens.importing.sheet import view as sheet_view

        sheet = sheet_view.view(screen, screen.preview)
    stop = button(_("Stop"), id="stop", sends=StopReading())
    busy = h(
        "div.card.actions.busy",
        h("progress", aria_label=_("Progress")),
        stop,
        id="busy",
        hidden=not screen.is_working,
    )
    return [_way_in(screen.cells), h("div.controls", sheet, id="sheet", hidden=not sheet), busy]


@remembered
def _way_in(cells: str) -> Node:
    hint = _(
        "CSV, TSV or xlsx, up to 10 MB: a row a result, players by nights, or a tab a night. Nothing is saved until you have seen how it was read."  # noqa: E501
    )
    picker = h("input", id="sheet-file", type="file", aria_describedby="cells-error")
    cancel = button(_("Cancel"), "", id="cancel-import", sends=Go("standings"))
    return h(
        "section.card.stack",
        h("h3", _("Import a sheet")),
        h("p.hint", hint),
        h("div.actions", h("label.button.upload", _("Choose a file"), picker), cancel),
        text_area("cells", _("Or paste its cells"), cells, 3),
        h("div.actions", button(_("Read the cells"), "", id="read-cells", sends=ReadCells())),
        id="way-in",
    )
