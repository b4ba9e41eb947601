"""The table of standings. It shows a page of rows at a time, so that a long one never stalls."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise

from peluang.league.standings import Row
from peluang_site.tools.league.model import Go, ShowMoreRows
from peluang_site.tools.league.screens.posted.model import ShowPlayer
from peluang_site.tools.league.words import climb_text, rank_text
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _, number
from peluang_site.views.markup import Child, Node, h, table, table_row

FIRST_ROWS = 100
MORE_ROWS = 200
# The ranks below the medals all share this rank's style.
_FIRST_RANK_WITHOUT_MEDAL = 4


def pages_of(rows: Sequence[Row]) -> list[tuple[int, int]]:
    """Where each page of the rows starts and stops."""
    return list(pairwise([0, *range(FIRST_ROWS, len(rows), MORE_ROWS), len(rows)]))


def short_table(rows: Sequence[Row]) -> Node:
    """All of these rows, with names that open nothing."""
    decimals = _decimals(rows)
    return table(_("Standings"), _head(), [_cells(row, decimals, "") for row in rows], "figures.standings")


def paged_table(rows: Sequence[Row], link: str, pages: int, more_button: str) -> list[Node]:
    """The first `pages` of the table, and a button of this id for the next.

    A name opens that player if `link` is "player", or their nights in a link if "posted".
    A page that is still to be shown has an empty place, so that showing it renders nothing else.
    """
    rows_of = _rows_by_page(rows, link)
    bodies = []
    for at, page in enumerate(pages_of(rows)):
        bodies.append(h("tbody", rows_of(page) if at < pages else None, id=f"rows-{at}"))
    caption = _("Standings")
    head = h("thead", h("tr", [h("th", cell, scope="col") for cell in _head()]))
    content = h("table.figures.standings", h("caption.unseen", caption), head, bodies)
    return [
        h("div.table-box", content, tabindex=0, role="group", aria_label=caption),
        button(_("Show more"), id=more_button, hidden=pages >= len(bodies), sends=ShowMoreRows()),
    ]


@remembered
def _rows_by_page(rows: Sequence[Row], link: str) -> Callable[[tuple[int, int]], list[Node]]:
    """Each page is made once, when it is first shown."""
    decimals = _decimals(rows)
    return cache(lambda page: [table_row(_cells(row, decimals, link)) for row in rows[slice(*page)]])


def _head() -> list[str]:
    return [_("Rank"), _("Player"), _("Points"), _("Played")]


def _decimals(rows: Sequence[Row]) -> int:
    """All totals get decimals if any needs them, so that they line up."""
    return 2 if any(row.hundredths % 100 for row in rows) else 0


def climb_arrow(climb: int | None) -> Node | None:
    """An arrow with the places gained or lost, or nothing for a player who has not moved."""
    if not climb:
        return None
    if climb > 0:
        return h("span.up", climb_text(climb), role="img", aria_label=_("up {count}", count=climb))
    return h("span.down", climb_text(climb), role="img", aria_label=_("down {count}", count=-climb))


def _cells(row: Row, decimals: int, link: str) -> list[Child]:
    rank = h(f"span.rank.rank-{min(row.rank, _FIRST_RANK_WITHOUT_MEDAL)}", rank_text(row.rank))
    name: Child = row.player
    if link == "player":
        name = button(row.player, "link", data_player=row.player, sends=Go("player", row.player))
    elif link == "posted":
        name = button(row.player, "link", data_player=row.player, sends=ShowPlayer(row.player))
    warning = None
    if row.failures:
        warning = h("span.down", " ⚠", role="img", aria_label=_("The formula failed"))
    return [
        [rank, climb_arrow(row.climb)],
        [name, warning],
        number(Fraction(row.hundredths, 100), decimals),
        number(row.played),
    ]
