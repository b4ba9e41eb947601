"""A series' record for a chat and for a spreadsheet."""

from collections.abc import Iterable

from peluang.draw import announcements, receipts
from peluang.prizes.model import REDRAW, Event, Kind, Prize
from peluang.prizes.standing import Standing
from peluang.text import spreadsheet
from peluang_site.tools.prizes import words
from peluang_site.views import posts
from peluang_site.views.language import _, date_text, decimal_mark, listed
from peluang_site.views.posts import Line, Picture, Post
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.results.view import numbered

# These change nobody's chances, so a message leaves them to the log.
_BOOKKEEPING = (
    Kind.COLLECTED,
    Kind.NOT_COLLECTED,
    Kind.STARTED,
    Kind.CLOSED,
    Kind.DATED,
    Kind.DUES,
    Kind.PAID,
    Kind.UNPAID,
    Kind.RENAMED,
)


def remarks(standing: Standing, events: Iterable[Event]) -> str:
    """All that bore on a draw, besides its winners. A slip that was undone did not, unless it was a draw."""
    drawn = {event.id for event in standing.series.log if event.kind in (Kind.WON, Kind.NOT_HERE)}
    lines = []
    for event in events:
        if event.kind is Kind.UNDONE:
            is_told = event.about in drawn
        elif event.id in standing.undone:
            is_told = event.kind is Kind.NOT_HERE
        else:
            is_told = event.text == REDRAW if event.kind is Kind.WON else event.kind not in _BOOKKEEPING
        if is_told:
            lines.append(f"- {words.log_line(standing, event)}")
    return "\n".join([_("Also in the log:"), *lines]) if lines else ""


def heading(standing: Standing, prize: Prize) -> str:
    """A prize's name, with its date if it is a meeting that has one."""
    meeting = standing.book.by_id.get(prize.id)
    name = words.prize_name(standing, prize)
    return f"{name} · {date_text(meeting.date)}" if meeting and meeting.date else name


def sealed_result(standing: Standing, prize: Prize) -> str:
    """The winners as a checker of the sealed draw looks for them. "", unless they are just the receipt's."""
    if prize.id not in standing.revealed:
        return ""
    draw = receipts.read(standing.revealed[prize.id].text)
    winners = [standing.names[win.entry] for win in standing.wins_of(prize)]
    if winners != list(draw.outcome().chosen):
        return ""
    lead = _("“{title}” has been drawn. The result:", title=draw.terms.title)
    return f"{announcements.MARK} {lead}\n{numbered(winners)}"


def still_to_win(standing: Standing) -> str:
    """An arisan's members who have a turn to come, if any."""
    waiting = words.still_waiting(standing) if standing.series.is_arisan else []
    return f"{_('Still to win')}: {listed(waiting)}" if waiting else ""


def as_message(standing: Standing) -> str:
    """The winners, what was redrawn or undone, and who is left in an arisan."""
    series = standing.series
    parts = [f"🎁 {SERIES.title(series)}"]
    for prize in series.prizes:
        if wins := standing.wins_of(prize):
            winners = sealed_result(standing, prize) or numbered([standing.names[win.entry] for win in wins])
            parts.append(f"{heading(standing, prize)}\n{winners}")
    parts += [remarks(standing, series.log), still_to_win(standing)]
    return "\n\n".join(filter(None, parts))


def post(standing: Standing) -> Post | None:
    """What Share sends: a card for each prize that has been won, and the same as a message."""
    cards = []
    for at, prize in enumerate(standing.series.prizes):
        winners = [standing.names[win.entry] for win in standing.wins_of(prize)]
        lines = posts.numbered_lines(winners) if len(winners) > 1 else list(map(Line, winners))
        cards += posts.in_columns(heading(standing, prize), lines, at)
    if not cards:
        return None
    picture = Picture(SERIES.title(standing.series), _("Winners"), posts.in_rows(cards), 300)
    return Post(as_message(standing), picture)


def as_csv(standing: Standing) -> str:
    """The whole log, with a row for each person in each event."""
    series = standing.series
    counting = {win.key for win in standing.wins}
    rows = [[_("Time"), _("Meeting") if series.is_arisan else _("Prize"), _("Event"), _("Name"), _("Counts")]]
    for event in series.log:
        prize = words.prize_name(standing, series.prize(event.prize))
        what = words.what_happened(standing, event)
        start = [event.time.replace("T", " "), spreadsheet.text_cell(prize), spreadsheet.text_cell(what)]
        for place, name in enumerate(words.people(standing, event) or [""]):
            counts = ""
            if event.kind in (Kind.WON, Kind.HAD_TURN):
                counts = _("Yes") if (event.id, place) in counting else _("No")
            rows.append([*start, name_cell(name), counts])
    return spreadsheet.to_csv(rows, decimal_mark())


def name_cell(name: str) -> str:
    """A spreadsheet would turn coupon 089 into 89, so every coupon is marked as text."""
    return f"'{name}" if name.isdecimal() else spreadsheet.text_cell(name)
