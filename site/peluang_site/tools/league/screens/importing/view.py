"""How a sheet was read, in the organiser's own terms: who won each night, and the standings."""

from collections.abc import Mapping, Sequence

from peluang.errors import Message
from peluang.league.model import League, Night
from peluang.league.repeats import Likeness, Repeat
from peluang.league.sheets import reading
from peluang.league.sheets.reading import Reading
from peluang.league.standings import Row
from peluang_site.tools.league.table import short_table
from peluang_site.tools.league.words import night_name, night_summary, nights_count
from peluang_site.views.controls import button, options, tick
from peluang_site.views.language import _, first_few, say
from peluang_site.views.markup import Node, h, with_classes

MOST_LISTED = 50
MOST_NIGHTS = 200
MOST_RANKED = 10
_MOST_FINISHERS = 6


def _radios(name: str, asked: str, answers: Mapping[str, str], chosen: str | None) -> Node:
    """A question with a radio button for each answer. It stands out while it has no answer."""
    radios = []
    for value, label in answers.items():
        radio = h(
            "input", type="radio", name=name, id=f"{name}-{value}", value=value, checked=value == chosen
        )
        radios.append(h("label", radio, h("span", label)))
    group = h("fieldset.segments", h("legend", asked), h("div", radios))
    return h(with_classes("div.asking", unanswered=chosen is None), group)


def _dates_question(example: str, day_first: bool | None) -> Node:
    answers = {"day": _("Day first"), "month": _("Month first")}
    chosen = {None: None, True: "day", False: "month"}[day_first]
    return _radios("dates", _("How should {date} be read?", date=example), answers, chosen)


def _numbers_switch(sheet: Reading) -> Node:
    answers = {"places": _("Places: lowest wins"), "points": _("Points: highest wins")}
    chosen: str | None = "points" if sheet.highest_wins else "places"
    asked = _("The numbers are read as")
    if "numbers" in sheet.questions:
        asked = _(
            "What are {numbers}? {why}", numbers=sheet.questions["numbers"], why=sheet.why_numbers_are_asked
        )
    if "numbers" in sheet.unanswered:
        chosen = None
    return _radios("numbers", asked, answers, chosen)


def _message_list(messages: Sequence[Message]) -> Node:
    items = [h("li", say(message)) for message in messages[:MOST_LISTED]]
    if len(messages) > MOST_LISTED:
        items.append(h("li", _("{count} more", count=len(messages) - MOST_LISTED)))
    return h("ul", items)


def questions(sheet: Reading) -> list[Node]:
    """What is wrong, what has to be answered, and what looks doubtful."""
    parts = []
    if sheet.problems and "numbers" not in sheet.unanswered:
        advice = h("p", _("Mend these in the sheet, or change how it is read below:"))
        parts.append(h("div.notice.bad", advice, _message_list(sheet.problems)))
    if "dates" in sheet.questions:
        parts.append(_dates_question(sheet.questions["dates"], sheet.choices.day_first))
    parts.append(_numbers_switch(sheet))
    if sheet.doubts:
        advice = h("p", _("This looks wrong. Change how the sheet is read below, or say that it is right."))
        accept = tick(_("It is right"), False, id="accept-doubts")
        parts.append(h("div.notice", advice, _message_list(sheet.doubts), accept))
    return parts


def can_replace(repeat: Repeat | None) -> bool:
    """Whether the sheet's night differs from the league's that it repeats."""
    return repeat is not None and repeat.likeness not in (Likeness.SAME, Likeness.TWICE_IN_THE_SHEET)


def _likeness_in_words(repeat: Repeat) -> str:
    known = night_name(repeat.of)
    return {
        Likeness.SAME: _("Already in the league."),
        Likeness.CORRECTED: _("The league has {night}, with other results.", night=known),
        Likeness.OTHER_DATE_ORDER: _(
            "The league has this as {night}, with day and month swapped.", night=known
        ),
        Likeness.REDATED: _("The same results as {night}, which this sheet does not have.", night=known),
        Likeness.TWICE_IN_THE_SHEET: _("It is in the sheet twice."),
    }[repeat.likeness]


def _night_row(at: int, night: Night, repeat: Repeat | None, action: str) -> Node:
    # One more than is shown, so that `first_few` can tell that the list goes on.
    finishers = [f"{result.place}. {result.player}" for result in night.results[: _MOST_FINISHERS + 1]]
    label = h(
        "span",
        h("strong", night_name(night)),
        f" · {night_summary(night)}",
        h("span.hint", first_few(finishers, _MOST_FINISHERS)),
    )
    if not repeat:
        return h("li", tick(label, action == "add", id=f"take-{at}", data_take=at))
    actions = {"skip": _("Leave out"), "add": _("Add as another night")}
    if can_replace(repeat):
        actions["replace"] = _("Replace it")
    menu = h("select", options(actions, action), id=f"take-{at}", data_take=at)
    return h("li.repeat", label, h("label.field", h("span.label", _likeness_in_words(repeat)), menu))


def nights(sheet: Reading, repeats: Sequence[Repeat | None], actions: Sequence[str]) -> list[Node]:
    """Each night with its winner and number of players. None is shown while its reading is in question."""
    if sheet.unanswered:
        return []
    rows = [
        _night_row(at, night, repeats[at], actions[at]) for at, night in enumerate(sheet.nights[:MOST_NIGHTS])
    ]
    parts = [h("ul.roll-call", rows)]
    if len(sheet.nights) > MOST_NIGHTS:
        parts.append(h("p.hint", _("{count} more", count=len(sheet.nights) - MOST_NIGHTS)))
    differing = [repeat for repeat in repeats if can_replace(repeat)]
    if differing:
        notice = h("p", _("The league has other versions of {nights}.", nights=nights_count(len(differing))))
        parts.insert(0, h("div.notice.with-buttons", notice, button(_("Replace them"), id="replace-all")))
    return parts


def outcome(before: League, after: League, rows: Sequence[Row], has_points: bool) -> list[Node]:
    """The top of the standings that would follow, and who would be new in the league."""
    if not rows:
        return []
    scoring = _(
        "The sheet gives each night’s order. The points come from this league’s Rules, so they may differ from the sheet’s."  # noqa: E501
    )
    shown = [
        h("h4.label", _("The standings would be")),
        h("p.notice" if has_points else "p.hint", scoring),
        short_table([row._replace(climb=None) for row in rows[:MOST_RANKED]]),
    ]
    newcomers = after.roster[len(before.roster) :]
    if before.roster and newcomers:
        shown.append(h("p.hint", _("New players: {names}", names=first_few(newcomers, 20))))
    return shown


def left_out(sheet: Reading) -> list[Node]:
    """Each tab, column and row that was left out, with the reason; and any hidden rows."""
    parts = [h("p.notice", say(note)) for note in reading.hidden_rows(sheet)[:MOST_LISTED]]
    if sheet.left_out:
        parts += [
            h("h4.label", _("Left out: {count}", count=len(sheet.left_out))),
            _message_list(sheet.left_out),
        ]
    return parts
