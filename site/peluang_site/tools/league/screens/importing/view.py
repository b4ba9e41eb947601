"""How a sheet was read."""

from collections.abc import Mapping, Sequence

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
_LONGEST_CELL = 20
_MOST_FINISHERS = 8


def _role_labels() -> dict[str, str]:
    """The label of each role that a column can be given."""
    basic = {
        "": _("Leave out"),
        "player": _("Player"),
        "date": _("Date"),
        "title": _("Night"),
        "points": _("Points"),
    }
    return basic | entry.labels() | entry.night_labels()


def _role_chooser(column: int, role: str, role_labels: Mapping[str, str]) -> Node:
    box = h("select", options(role_labels, role), id=f"role-{column}", data_role=column)
    return h("th", h("label.field", h("span.label", letter(column)), box), scope="col")


def _columns(grid: Grid, layout: Layout) -> Node:
    """The first rows of a tab, with a list above each column to change its role."""
    lines = grid.lines[layout.start : layout.start + SAMPLE_ROWS]
    if layout.headings.cells:
        lines = [layout.headings, *lines]
    widest = max(len(line.cells) for line in lines)
    columns = range(min(widest, MOST_COLUMNS))

    role_labels = _role_labels()
    choosers = [_role_chooser(column, layout.roles.get(column, ""), role_labels) for column in columns]
    rows = []
    for line in lines:
        cells = [h("td", shortened(line.cell(column), _LONGEST_CELL)) for column in columns]
        rows.append(h("tr", cells))
    sample = h("table.figures.sheet", h("thead", h("tr", choosers)), h("tbody", rows))
    return h("div.table-box", sample, tabindex=0, role="group", aria_label=_("Columns"))


def _question(name: str, asked: str, answers: Mapping[str, str], chosen: str | None) -> Node:
    """A question with a radio button for each answer. `answers` maps each value to its label."""
    radios = []
    for value, label in answers.items():
        radio = h(
            "input", type="radio", name=name, id=f"{name}-{value}", value=value, checked=value == chosen
        )
        radios.append(h("label", radio, h("span", label)))
    return h("div.notice", h("fieldset.segments", h("legend", asked), h("div", radios)))


def _dates_question(example: str, day_first: bool | None) -> Node:
    asked = _("How should {date} be read?", date=example)
    answers = {"day": _("Day first"), "month": _("Month first")}
    chosen = None
    if day_first is not None:
        chosen = "day" if day_first else "month"
    return _question("dates", asked, answers, chosen)


def _numbers_question(example: str, are_points: bool | None) -> Node:
    asked = _("What are {numbers}? Points are turned into places, highest first.", numbers=example)
    answers = {"places": _("Places"), "points": _("Points")}
    chosen = None
    if are_points is not None:
        chosen = "points" if are_points else "places"
    return _question("numbers", asked, answers, chosen)


def _questions(sheet: Reading) -> list[Node]:
    questions = []
    if example := sheet.questions.get("dates"):
        questions.append(_dates_question(example, sheet.choices.day_first))
    if example := sheet.questions.get("numbers"):
        questions.append(_numbers_question(example, sheet.choices.points))
    return questions


def _message_list(messages: Sequence[Message]) -> Node:
    items = [h("li", say(message)) for message in messages[:MOST_LISTED]]
    if len(messages) > MOST_LISTED:
        items.append(h("li", "…"))
    return h("ul", items)


def _night_tick(at: int, night: Night, repeated: bool) -> Node:
    """A night with its first finishers, ticked for import unless the league seems to have it already."""
    # One more than is shown, so that `first_few` can tell that the list goes on.
    finishers = [f"{result.place}. {result.player}" for result in night.results[: _MOST_FINISHERS + 1]]
    label = [h("strong", night_name(night))]
    if repeated:
        label.append(h("span.down", f" ({_('already imported?')})"))
    label.append(h("span.hint", first_few(finishers, _MOST_FINISHERS)))
    return h("li", tick(h("span", label), not repeated, data_take=at))


def _counts(nights: Sequence[Night]) -> Node:
    names = [result.player for night in nights for result in night.results]
    # Names repeat night after night, so each spelling is looked at only once.
    players = {comparable(spelling) for spelling in set(names)}
    return facts(
        (_("Nights"), number(len(nights))),
        (_("Results"), number(len(names))),
        (_("Players"), number(len(players))),
    )


def preview(sheet: Reading, repeated: Sequence[bool]) -> list[Child]:
    """All that was read, is wrong, has to be asked or was left out, then the nights to tick.

    `repeated` says of each night whether the league seems to have it already.
    """
    parts: list[Child] = [_counts(sheet.nights)]
    if sheet.problems:
        advice = h("p", _("Mend these in the sheet, or leave out the column:"))
        parts.append(h("div.notice.bad", advice, _message_list(sheet.problems)))
    parts += _questions(sheet)
    if sheet.layouts:
        grid, layout = sheet.layouts[0]
        parts.append(_columns(grid, layout))
    if sheet.left_out:
        summary = _("Left out: {count}", count=len(sheet.left_out))
        parts.append(disclosure(summary, _message_list(sheet.left_out)))
    if any(repeated):
        unticked = nights_count(repeated.count(True))
        notice = _("Unticked, as they seem to be there already: {nights}.", nights=unticked)
        parts.append(h("p.notice", notice))
    if not sheet.unanswered:
        nights = [_night_tick(at, night, repeated[at]) for at, night in enumerate(sheet.nights[:MOST_NIGHTS])]
        parts.append(h("ul.roll-call", nights))
    return parts
