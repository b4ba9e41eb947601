"""The nights, newest first. Unfolding one shows its results, and changes nothing."""

from collections.abc import Sequence

from peluang.league.model import Night
from peluang_site.tools.league.model import Scored
from peluang_site.tools.league.screens.nights.model import (
    CopyMessage,
    CopyNightLink,
    DeleteNight,
    DownloadNight,
    EditNight,
    Nights,
    ShowAllNights,
    UnfoldNight,
)
from peluang_site.tools.league.words import night_name, night_summary, points, transfer_lines
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, error_line
from peluang_site.views.language import _
from peluang_site.views.markup import Node, disclosure, h, table

FIRST_NIGHTS = 100
MOST_RESULTS_LISTED = 500


@remembered
def view(screen: Nights, nights: Sequence[Night], scored: Scored | None) -> Node:
    first = 0 if screen.shows_all else max(0, len(nights) - FIRST_NIGHTS)
    rows = []
    for at, folded in enumerate(_folded_rows(nights, first), first):
        night = nights[at]
        rows.append(_row(at, night, _results(night.id, scored)) if night.id in screen.unfolded else folded)
    picker = h("input", id="night-file", type="file", aria_describedby="night-file-error")
    return h(
        "section.card",
        h(
            "p.empty",
            _("No results yet. Enter a night, or import a sheet."),
            id="no-nights",
            hidden=bool(nights),
        ),
        h("ul.entries", reversed(rows), id="nights"),
        button(_("Show all"), id="all-nights", hidden=first == 0, sends=ShowAllNights()),
        h("label.button.upload.small", _("Add a night from a co-organiser’s file"), picker),
        error_line("night-file-error"),
    )


@remembered
def _folded_rows(nights: Sequence[Night], first: int) -> list[Node]:
    return [_row(at, nights[at], None) for at in range(first, len(nights))]


def _row(at: int, night: Night, results: list[Node] | None) -> Node:
    summary = h("span", h("strong", night_name(night)), h("span.hint", night_summary(night)))
    content = h("div.stack", results)
    is_open = results is not None
    return h(
        "li", disclosure(summary, content, open=is_open, id=f"night-at-{at}", sends=UnfoldNight(night.id))
    )


def _results(night_id: str, scored: Scored | None) -> list[Node]:
    """A night's places and points, with the buttons to edit or delete it, once it has been scored."""
    ids = [night.id for night in scored.league.nights] if scored else []
    if not scored or night_id not in ids:
        return []
    at = ids.index(night_id)
    night = scored.league.nights[at]
    name = night_name(night)
    rows = []
    for result in night.results[:MOST_RESULTS_LISTED]:
        score = scored.season.records.get(result.player, {}).get(at)
        rows.append([str(result.place), result.player, points(score.hundredths) if score else ""])
    return [
        table(name, [_("Place"), _("Player"), _("Points")], rows, "figures.standings"),
        *[h("p", line) for line in transfer_lines(night)],
        h(
            "div.actions",
            button(_("Copy the message"), sends=CopyMessage(night_id)),
            button(_("Edit"), aria_label=f"{_('Edit')}: {name}", sends=EditNight(night_id)),
            button(
                _("Delete"), aria_label=f"{_('Delete')}: {name}", data_once=True, sends=DeleteNight(night_id)
            ),
        ),
        h("p.label", _("Hand it to a co-organiser")),
        h(
            "div.actions",
            button(_("Copy the link"), sends=CopyNightLink(night_id)),
            button(_("Download the file"), data_once=True, sends=DownloadNight(night_id)),
        ),
    ]
