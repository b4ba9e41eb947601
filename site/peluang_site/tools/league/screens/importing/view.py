"""How a sheet was read."""

from collections.abc import Sequence

from peluang.errors import Message
from peluang.league.model import Night
from peluang.league.sheets.layout import Layout
from peluang.league.sheets.reading import Reading
from peluang.league.sheets.table import Grid, letter
from peluang.text import comparable, shortened
from peluang_site.tools.league.screens.entry import view as entry
from peluang_site.tools.league.view import night_name, nights_count
from peluang_site.views.controls import options, tick
from peluang_site.views.language import _, first_few, number, say
from peluang_site.views.markup import Child, Node, disclosure, facts, h

MOST_LISTED = 50
MOST_NIGHTS = 200
MOST_COLUMNS = 80
SAMPLE_ROWS = 4


def _roles() -> dict[str, str]:
    first = {
        "": _("Leave out"),
        "player": _("Player"),
        "date": _("Date"),
        "title": _("Night"),
        "points": _("Points"),
    }
    return first | entry.labels() | entry.night_labels()


def _columns(grid: Grid, layout: Layout) -> Node:
    lines = [layout.headings] * bool(layout.headings.cells) + grid.lines[
        layout.start : layout.start + SAMPLE_ROWS
    ]
    columns, roles = range(min(MOST_COLUMNS, max(len(line.cells) for line in lines))), _roles()

    def chooser(column: int) -> Node:
        box = h("select", options(roles, layout.roles.get(column, "")), id=f"role-{column}", data_role=column)
        return h("th", h("label.field", h("span.label", letter(column)), box), scope="col")

    body = (h("tr", (h("td", shortened(line.cell(column), 20)) for column in columns)) for line in lines)
    grid_table = h("table.figures.sheet", h("thead", h("tr", map(chooser, columns))), h("tbody", body))
    return h("div.table-box", grid_table, tabindex=0, role="group", aria_label=_("Columns"))


def _question(name: str, asked: str, answers: dict[str, str], chosen: str) -> Node:
    radios = (
        h(
            "label",
            h("input", type="radio", name=name, id=f"{name}-{value}", value=value, checked=value == chosen),
            h("span", label),
        )
        for value, label in answers.items()
    )
    return h("div.notice", h("fieldset.segments", h("legend", asked), h("div", radios)))


def _questions(sheet: Reading) -> list[Node]:
    asked, choices = [], sheet.choices
    if example := sheet.questions.get("dates"):
        answers = {"day": _("Day first"), "month": _("Month first")}
        chosen = {True: "day", False: "month", None: ""}[choices.day_first]
        asked.append(_question("dates", _("How should {date} be read?", date=example), answers, chosen))
    if example := sheet.questions.get("numbers"):
        answers = {"places": _("Places"), "points": _("Points")}
        chosen = {True: "points", False: "places", None: ""}[choices.points]
        asked.append(
            _question(
                "numbers",
                _("What are {numbers}? Points are turned into places, highest first.", numbers=example),
                answers,
                chosen,
            )
        )
    return asked


def _messages(messages: Sequence[Message]) -> Node:
    return h(
        "ul",
        (h("li", say(message)) for message in messages[:MOST_LISTED]),
        h("li", "…") if messages[MOST_LISTED:] else None,
    )


def _night(at: int, night: Night, repeated: bool) -> Node:
    order = first_few([f"{result.place}. {result.player}" for result in night.results[:9]], 8)
    remark = h("span.down", f" ({_('already imported?')})") if repeated else None
    return h(
        "li",
        tick(
            h("span", h("strong", night_name(night)), remark, h("span.hint", order)),
            not repeated,
            data_take=at,
        ),
    )


def preview(sheet: Reading, repeated: Sequence[bool]) -> list[Child]:
    results = [result.player for night in sheet.nights for result in night.results]
    wrong = h(
        "div.notice.bad",
        h("p", _("Mend these in the sheet, or leave out the column:")),
        _messages(sheet.problems),
    )
    nights = [_night(at, night, repeated[at]) for at, night in enumerate(sheet.nights[:MOST_NIGHTS])]
    return [
        facts(
            (_("Nights"), number(len(sheet.nights))),
            (_("Results"), number(len(results))),
            (_("Players"), number(len(set(map(comparable, set(results)))))),
        ),
        wrong if sheet.problems else None,
        _questions(sheet),
        [_columns(*first) for first in sheet.layouts[:1]],
        disclosure(_("Left out: {count}", count=len(sheet.left_out)), _messages(sheet.left_out))
        if sheet.left_out
        else None,
        h(
            "p.notice",
            _("Unticked, as they seem to be there already: {nights}.", nights=nights_count(sum(repeated))),
        )
        if any(repeated)
        else None,
        None if sheet.unanswered else h("ul.roll-call", nights),
    ]
