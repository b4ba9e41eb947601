"""How a sheet was read, in the organiser's terms: questions, who won each night, and the standings."""

from collections.abc import Sequence

from peluang.errors import Message
from peluang.league import importing
from peluang.league.model import League, Night
from peluang.league.repeats import Likeness, Repeat
from peluang.league.sheets import planning, reading
from peluang.league.sheets.checks import Doubt
from peluang.league.sheets.meanings import Meaning
from peluang.league.sheets.reading import Reading
from peluang_site.tools.league.screens.importing.model import Importing, Pointed
from peluang_site.tools.league.screens.importing.sheet import grid_view
from peluang_site.tools.league.screens.importing.sheet.messages import (
    AcceptDoubts,
    Answer,
    ChooseWay,
    ImportSheet,
    Point,
    ReplaceAll,
    ShowTab,
    StartAgain,
    TakeNight,
)
from peluang_site.tools.league.screens.importing.sheet.previewing import Preview, can_replace
from peluang_site.tools.league.table import short_table
from peluang_site.tools.league.words import night_name, night_summary, nights_count
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, options, tick
from peluang_site.views.language import _, first_few, ngettext, say
from peluang_site.views.markup import Child, Node, disclosure, h, with_classes

MOST_LISTED = 50
MOST_DOUBTS = 4
MOST_NIGHTS = 60
MOST_RANKED = 30
_MOST_FINISHERS = 6


def view(screen: Importing, preview: Preview) -> list[Child]:
    reading_side = h(
        "div.controls", _questions(preview, screen.is_remembered), grid_view.view(screen, preview)
    )
    return [h("div.play.halves", reading_side, _outcome(preview, screen.is_working))]


def _either(name: str, asked: str, labels: tuple[str, str], chosen: bool | None) -> Node:
    """A question whose first answer is no and whose second is yes. It stands out while it has none."""
    buttons = []
    for answer, label in zip((False, True), labels, strict=True):
        pressed = "true" if answer is chosen else "false"
        element = f"{name}-{'yes' if answer else 'no'}".replace("_", "-")
        buttons.append(button(label, id=element, aria_pressed=pressed, sends=Answer(name, answer)))
    group = h("fieldset", h("legend", asked), h("div.answers", buttons))
    return h(with_classes("div.asking", unanswered=chosen is None), group)


def _way(at: int, meaning: Meaning, is_of_shapes: bool) -> Node:
    won = ngettext("{name} won {count} night", "{name} won {count} nights", meaning.wins, name=meaning.winner)
    how = [nights_count(meaning.nights), say(planning.SHAPES[meaning.shape].name)] if is_of_shapes else []
    if meaning.choices.are_strokes:
        how.append(_("Time or strokes: lowest wins"))
    elif meaning.choices.points is not None:
        how.append(_("Points: highest wins") if meaning.choices.points else _("Places: lowest wins"))
    label = [h("strong", won if meaning.winner else "–"), h("span.hint", " · ".join(how))]
    return button(label, "", id=f"way-{at}", data_once=True, sends=ChooseWay(at))


def _ways(sheet: Reading, ways: Sequence[Meaning]) -> Node:
    is_of_shapes = "shape" in sheet.unanswered
    asked = _("This sheet can be read in more than one way. Which is right?")
    if not is_of_shapes:
        asked = _("What are {numbers}? {why}", numbers=sheet.example_numbers, why=sheet.why_numbers_are_asked)
    other = _("Are those not the results? Then tap the right column in your sheet, below.")
    buttons = [_way(at, meaning, is_of_shapes) for at, meaning in enumerate(ways)]
    return h(
        "div.asking.unanswered", h("fieldset", h("legend", asked), h("div.ways", buttons)), h("p.hint", other)
    )


def _message_list(messages: Sequence[Message]) -> Node:
    items = [h("li", say(message)) for message in messages[:MOST_LISTED]]
    if len(messages) > MOST_LISTED:
        items.append(h("li", _("{count} more", count=len(messages) - MOST_LISTED)))
    return h("ul", items)


def _doubt(at: int, doubt: Doubt) -> Node:
    message: object = None
    if doubt.column is not None:
        message = Point(Pointed("column", doubt.column), doubt.tab)
    elif doubt.row is not None:
        message = Point(Pointed("row", doubt.row), doubt.tab)
    elif doubt.tab is not None:
        message = ShowTab(doubt.tab)
    change = button(_("Change"), id=f"doubt-{at}", sends=message) if message is not None else None
    return h("li", h("span", say(doubt.message)), change)


@remembered
def _questions(preview: Preview, is_remembered: bool) -> Node:
    """What is wrong, what has to be answered, and what looks doubtful."""
    sheet = preview.sheet
    parts: list[Child] = [h("h3", _("How it was read"), id="sheet-title", tabindex=-1)]
    if is_remembered:
        again = button(_("Start again"), id="start-again", sends=StartAgain())
        parts.append(
            h("div.notice.plain.with-buttons", h("p", _("Read with your answers from last time.")), again)
        )
    if preview.ways:
        parts.append(_ways(sheet, preview.ways))
    elif sheet.problems:
        advice = h("p", _("Mend these in the sheet, or change how it is read below:"))
        parts.append(h("div.notice.bad", advice, _message_list(sheet.problems[:5]), id="sheet-problems"))
    if "dates" in sheet.questions:
        asked = _("How should {date} be read?", date=sheet.questions["dates"])
        parts.append(_either("day_first", asked, (_("Month first"), _("Day first")), sheet.choices.day_first))
    if sheet.open_doubts and not preview.ways:
        advice = h("p", _("This looks wrong. Change how the sheet is read below, or say that it is right."))
        doubts = h(
            "ul.entries", [_doubt(at, doubt) for at, doubt in enumerate(sheet.open_doubts[:MOST_DOUBTS])]
        )
        more = len(sheet.open_doubts) - MOST_DOUBTS
        rest = disclosure(
            _("{count} more", count=more),
            _message_list([each.message for each in sheet.open_doubts[MOST_DOUBTS:]]),
        )
        accept = button(_("It is right"), id="accept-doubts", data_once=True, sends=AcceptDoubts())
        parts.append(h("div.notice", advice, doubts, rest if more > 0 else None, accept, id="sheet-doubts"))
    if sheet.nights and not preview.ways:
        labels = (_("Places: lowest wins"), _("Points: highest wins"))
        parts.append(_either("points", _("The numbers are read as"), labels, sheet.highest_wins))
    if sheet.zero_is_played is not None and not preview.ways:
        labels = (_("Did not play"), _("Played, and scored nothing"))
        parts.append(_either("zero_is_played", _("A 0 means"), labels, sheet.zero_is_played))
    parts += [h("p.notice", say(note)) for note in reading.hidden_rows(sheet)[:MOST_LISTED]]
    return h("section.card.stack", parts, id="sheet-questions")


@remembered
def _nights_and_standings(preview: Preview) -> list[Child]:
    sheet = preview.sheet
    left_out = disclosure(
        _("Left out: {count}", count=len(sheet.left_out)), _message_list(sheet.left_out), id="sheet-left-out"
    )
    if preview.ways:
        return [h("p.hint", _("Answer the question, and each night’s winner will show here."))]
    return [
        h("div.stack", _nights(preview), id="sheet-nights"),
        h("div.stack", _standings(preview), id="sheet-standings"),
        left_out if sheet.left_out else None,
        _other_versions(preview),
    ]


def _outcome(preview: Preview, is_working: bool) -> Node:
    count = len(preview.imported.nights)
    label = ngettext("Import {count} night", "Import {count} nights", count)
    if not count:
        label = _("Import the bonuses") if preview.changes_the_league else _("Nothing to import")
    return h(
        "section.card.stack",
        _nights_and_standings(preview),
        h("p.notice.bad", say(preview.error.message), id="import-error") if preview.error else None,
        button(_("First settle what is marked above"), "link", id="to-questions", sends=ImportSheet())
        if preview.is_open
        else None,
        button(
            label,
            "primary",
            preview.can_import and not is_working,
            id="import",
            data_once=True,
            sends=ImportSheet(),
        ),
        id="sheet-outcome",
    )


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


def _night_row(league: League, at: int, night: Night, repeat: Repeat | None, action: str) -> Node:
    # One more than is shown, so that `first_few` can tell that the list goes on.
    finishers = [f"{result.place}. {result.player}" for result in night.results[: _MOST_FINISHERS + 1]]
    label = h(
        "span",
        h("strong", night_name(night)),
        f" · {night_summary(night)}",
        h("span.hint", first_few(finishers, _MOST_FINISHERS)),
    )
    if not repeat:
        return h("li", tick(label, action == "add", id=f"take-{at}", sends=TakeNight(at)))
    actions = {"skip": _("Leave out"), "add": _("Add as another night")}
    if can_replace(repeat):
        actions["replace"] = _("Replace it")
    menu = h("select", options(actions, action), id=f"take-{at}", sends=TakeNight(at))
    note = h("p.hint", _what_replacing_does(league, repeat.of, night)) if action == "replace" else None
    moved = h("p.hint", _moves(repeat.of, night)) if can_replace(repeat) else None
    return h(
        "li.repeat", label, moved, h("label.field", h("span.label", _likeness_in_words(repeat)), menu), note
    )


def _moves(known: Night, night: Night) -> str:
    """Such as "Ani 1 → 2, Budi 2 → 1"."""
    before = {result.player: result.place for result in known.results}
    moved = [each for each in night.results if before.get(each.player) != each.place]
    return first_few([f"{each.player} {before.get(each.player, '–')} → {each.place}" for each in moved], 6)


def _what_replacing_does(league: League, known: Night, night: Night) -> str:
    said = _("The places change. Each player keeps their prize and payments, unless the sheet gives others.")
    if gone := importing.dropped(league, known, night):
        said += " " + _("Not in the sheet, so their result and money go: {names}", names=first_few(gone, 20))
    return said


def _nights(preview: Preview) -> list[Node]:
    """Each night with its winner. Of very many, those that the league does not have come first."""
    nights = preview.sheet.nights
    news_first = sorted(
        range(len(nights)), key=lambda at: bool(preview.repeats[at]) and not can_replace(preview.repeats[at])
    )
    rows = []
    for at in sorted(news_first[:MOST_NIGHTS]):
        rows.append(_night_row(preview.league, at, nights[at], preview.repeats[at], preview.actions[at]))
    parts = [h("h3", _("Nights")), h("ul.roll-call", rows)]
    if len(nights) > MOST_NIGHTS:
        parts.append(h("p.hint", _("{count} more", count=len(nights) - MOST_NIGHTS)))
    return parts


def _other_versions(preview: Preview) -> Node | None:
    """It stands by the button, since the standings will not be the sheet's until these are replaced."""
    pairs = zip(preview.repeats, preview.actions, strict=True)
    differing = sum(can_replace(repeat) and action == "skip" for repeat, action in pairs)
    if not differing:
        return None
    notice = h("p", _("The league has other versions of {nights}.", nights=nights_count(differing)))
    replace = button(_("Use the sheet’s"), id="replace-all", data_once=True, sends=ReplaceAll())
    return h("div.notice.with-buttons", notice, replace)


def _standings(preview: Preview) -> list[Child]:
    """The top of the standings that would follow, and who would be new in the league."""
    sheet = preview.sheet
    if not preview.rows:
        return []
    scoring: Child = h(
        "p.hint", _("The sheet gives each night’s order, and this league’s Rules give the points.")
    )
    if sheet.own_scoring:
        labels = (_("This league’s formula"), _("The sheet’s own points"))
        scoring = _either("keeps_points", _("Score by"), labels, bool(sheet.choices.keeps_points))
    by_hand = [
        each.player for each in preview.league.adjustments if not each.id.startswith(importing.SHEET_BONUS)
    ]
    has_bonuses = preview.imported.scoring and preview.imported.scoring.bonus_reason
    on_top = _("Bonuses that you gave by hand count on top of the sheet’s: {names}", names=first_few(by_hand))
    best = preview.imported.scoring.best if preview.imported.scoring else 0
    return [
        h("h3", _("The standings would be")),
        scoring,
        h("p.notice", on_top) if by_hand and has_bonuses else None,
        h("p.hint", _("As in the sheet, the best {count} nights will count.", count=best)) if best else None,
        short_table([row._replace(climb=None) for row in preview.rows[:MOST_RANKED]]),
        h("p.hint", _("New players: {names}", names=first_few(preview.newcomers, 20)))
        if preview.newcomers
        else None,
    ]
