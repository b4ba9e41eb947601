"""The groups' tables, and why each row stands where it does."""

from functools import lru_cache

from peluang.tournament import tables as ranking
from peluang.tournament.model import DIFFERENCE, GROUPS, SCORED
from peluang.tournament.progress import Progress
from peluang.tournament.tables import LOT, POINTS, RULING, SET_POINTS, WITHDRAWAL, Row
from peluang_site.tools.tournament import words
from peluang_site.tools.tournament.model import DrawLots, DropRulings, Explain, PutFirst
from peluang_site.views.controls import button
from peluang_site.views.language import _, ngettext, number
from peluang_site.views.markup import Child, Node, h, with_classes
from peluang_site.widgets.projector import view as projector
from peluang_site.widgets.results import view as results

ROWS_IN_A_COLUMN = 16
MOST_TO_CHOOSE_FROM = 8


def remarks(progress: Progress, row: Row[int]) -> list[str]:
    """What a reader must be told about a place that results alone did not give."""
    kinds = {measure.kind for measure in row.measures}
    said = [_("withdrawn")] if row.name in progress.tournament.withdrawn else []
    if LOT in kinds:
        said.append(_("by lot"))
    if RULING in kinds:
        said.append(_("by the organiser"))
    return said


def tables(progress: Progress | None, explained: int | None, can_change: bool) -> Node:
    """A table for each group. A tap on a name explains its place."""
    if progress is None or not progress.tables:
        return h("section.setup", id="cup-tables", hidden=True)
    cards = [_table(progress, group, explained, can_change) for group in range(len(progress.tables))]
    key = _("P: played. W, D, L: won, drawn, lost. Tap a name to see why it stands there.")
    return h("section.setup", cards, h("p.hint", key), id="cup-tables", aria_label=_("Standings"))


def _table(progress: Progress, group: int, explained: int | None, can_change: bool) -> Node:
    tournament = progress.tournament
    title = words.group_name(group) if tournament.format == GROUPS else _("Standings")
    headings = ["#", title, *_("P W D L").split(), _("Score"), "±", _("Pts")]
    rows = []
    for at, row in enumerate(progress.tables[group]):
        note = " ".join([words.marks(tournament, row.name), *remarks(progress, row)]).strip()
        counts = row.played > 0 and at < progress.places_that_count
        rows.append(
            _row(row._replace(measures=()), tournament.name(row.name), note, counts, row.name == explained)
        )
        if row.name == explained:
            why = h("td", _why(progress, group, at, can_change), colspan=len(headings), role="status")
            rows.append(h("tr", why, id="why"))
    head = h("thead", h("tr", [h("th", heading, scope="col") for heading in headings]))
    # A result can move every row, which is slow to compare.
    body = h("tbody", rows, id=f"rows-{group}", data_replaced=True)
    return h("div.card", h("table.figures", h("caption.unseen", title), head, body))


@lru_cache(256)  # A result changes a few rows, and the rest stay as they are.
def _row(row: Row[int], name: str, note: str, counts: bool, is_explained: bool) -> Node:
    label = [h("bdi", name), h("small", f" {note}")]
    explain = button(
        label, "name", id=f"why-{row.name}", aria_expanded=str(is_explained).lower(), sends=Explain(row.name)
    )
    figures = [
        *map(str, (row.played, row.won, row.drawn, row.lost)),
        f"{row.scored}–{row.conceded}",
        number(row.scored - row.conceded, signed=True),
    ]
    return h(
        with_classes("tr", counts=counts),
        h("td", str(row.rank)),
        h("th", explain, scope="row"),
        [h("td", figure) for figure in figures],
        h("td", str(row.points)),
    )


def _why(progress: Progress, group: int, at: int, can_change: bool) -> list[Child]:
    """Why the row is below the one before it, and above the one after."""
    rows = progress.tables[group]
    pairs = [(rows[upper], rows[upper + 1]) for upper in (at - 1, at) if 0 <= upper < len(rows) - 1]
    said: list[Child] = [h("p", _reason(progress, upper, lower)) for upper, lower in pairs]
    level = progress.level_for_good(rows[at].name)
    if can_change and len(level) > 1:
        said.append(settling(progress, level))
    if can_change and RULING in [measure.kind for measure in rows[at].measures]:
        said.append(button(_("Take back your decision"), id="drop-ruling", sends=DropRulings(rows[at].name)))
    return said


def _reason(progress: Progress, upper: Row[int], lower: Row[int]) -> str:
    names = {"upper": progress.tournament.name(upper.name), "lower": progress.tournament.name(lower.name)}
    found = ranking.reason(upper, lower)
    if found is None:
        return _("{upper} and {lower} are level on every tie-break.", **names)
    (kind, uppers, among), (_kind, lowers, _among) = found
    if kind == WITHDRAWAL:
        return _("{lower} withdrew with matches left to play, and so is below {upper}.", **names)
    if kind == LOT:
        return _("{upper} and {lower} were level on every tie-break. A lot put {upper} above.", **names)
    if kind == RULING:
        return _(
            "{upper} and {lower} were level on every tie-break. The organiser put {upper} above.", **names
        )
    measure = {
        POINTS: _("points"),
        DIFFERENCE: _("difference"),
        SCORED: _("total scored"),
        SET_POINTS: _("difference of points in sets"),
    }[kind]
    is_signed = kind in (DIFFERENCE, SET_POINTS)
    figures = {"uppers": number(uppers, signed=is_signed), "lowers": number(lowers, signed=is_signed)}
    said = _(
        "{upper} is above {lower} on {measure}: {uppers} to {lowers}.", measure=measure, **names, **figures
    )
    if among:
        said += " " + _("That counts only the matches between the {count} who were level.", count=among)
    if upper.points == lower.points:
        said = (
            ngettext("Both have {count} point.", "Both have {count} points.", int(upper.points)) + " " + said
        )
    return said


def settling(progress: Progress, level: list[int]) -> Node:
    """The ways to part those who are level: a lot, or the organiser's word."""
    firsts = [
        button(
            _("Put {name} first", name=progress.tournament.name(entrant)),
            data_once=True,
            sends=PutFirst(entrant),
        )
        for entrant in level[:MOST_TO_CHOOSE_FROM]
    ]
    return h("div.chips", button(_("Draw lots"), data_once=True, sends=DrawLots(level[0])), firsts)


def screen(progress: Progress | None, hidden: frozenset[int]) -> Node:
    """The tables for a projector, fitted to one screen. A long one goes on in further cards."""
    if progress is None or not progress.tables:
        return h("div.projector-only", id="cup-screen", hidden=True)
    cards, lines = [], []
    for group, rows in enumerate(progress.tables):
        title = words.group_name(group) if progress.tournament.format == GROUPS else _("Standings")
        for start in range(0, len(rows), ROWS_IN_A_COLUMN):
            part = rows[start : start + ROWS_IN_A_COLUMN]
            cards.append(
                results.team_card(group, title, [_screen_row(progress, row, hidden) for row in part])
            )
            lines.append([title, *(progress.tournament.name(row.name) for row in part)])
    fitted = h("div.teams.fitted", cards, style=projector.fit(lines, 6 if progress.results else 0))
    return h("div.projector-only", fitted, id="cup-screen")


def _screen_row(progress: Progress, row: Row[int], hidden: frozenset[int]) -> Node:
    name = "?" if row.name in hidden else progress.tournament.name(row.name)
    if not progress.results:
        return h("li", h("bdi", name))
    difference = number(row.scored - row.conceded, signed=True)
    return h("li", h("small", str(row.rank)), h("bdi", name), h("small", difference), h("b", str(row.points)))
