"""An arisan's dues as a message for the group, and as a table of members by meetings."""

from collections.abc import Sequence

from peluang.prizes.book import Meeting
from peluang.prizes.model import Event, Kind
from peluang.prizes.standing import Standing
from peluang.text import spreadsheet
from peluang_site.tools.prizes import exports, words
from peluang_site.views.language import _, decimal_mark, listed, money
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.results.view import numbered

PAID = "✓"
OWES = "✗"
WON = "★"


def owed(entry: int, meetings: Sequence[Meeting]) -> int:
    """What a member owes for these meetings, in hundredths."""
    return sum(meeting.owed_by(entry) for meeting in meetings)


def _member(standing: Standing, meeting: Meeting, entry: int) -> str:
    return words.with_shares(standing.names[entry], meeting.shares[entry])


def news(standing: Standing, meeting: Meeting) -> str:
    """One meeting: its winner, who has paid and who has not, older debts, and who is still to win."""
    series = standing.series
    prize = next(prize for prize in series.prizes if prize.id == meeting.id)
    top = [f"🎁 {SERIES.title(series)}", exports.heading(standing, prize)]
    winners = [standing.names[win.entry] for win in standing.wins_of(prize)]
    parts = ["\n".join(top)]
    if winners:
        parts.append(
            exports.sealed_result(standing, prize) or "🎉 " + _("Winner: {names}", names=listed(winners))
        )
    if meeting.amount:
        parts += _dues(standing, meeting)
    parts.append(_older_debts(standing, meeting))
    parts.append(exports.remarks(standing, _events_for(standing, meeting)))
    if meeting is standing.book.latest:
        parts.append(exports.still_to_win(standing))
    return "\n\n".join(filter(None, parts))


def _events_for(standing: Standing, meeting: Meeting) -> list[Event]:
    """Those about this meeting, and whatever else the group has not yet heard of in an earlier message."""
    ids = [each.id for each in standing.book.meetings]
    news_of = 0  # The place of the meeting whose message tells of an event.
    drawn_on = ""
    events = []
    for event in standing.series.log:
        if event.kind is Kind.STARTED and event.id not in standing.undone:
            news_of, drawn_on = ids.index(event.prize), ""
        elif drawn_on and event.day > drawn_on:
            news_of, drawn_on = news_of + 1, ""
        elif event.kind is Kind.WON and [event.prize] == ids[news_of : news_of + 1]:
            drawn_on = event.day
        if news_of == ids.index(meeting.id) or event.prize == meeting.id:
            events.append(event)
    return events


def _dues(standing: Standing, meeting: Meeting) -> list[str]:
    parts = [f"{_('Pot')}: {money(meeting.pot)}\n{_('Received')}: {money(meeting.received)}"]
    paid = [_member(standing, meeting, entry) for entry in meeting.payers]
    if paid:
        parts.append(f"✅ {_('Paid')}\n{numbered(paid)}")
    unpaid = [
        f"{_member(standing, meeting, entry)}: {money(meeting.owed_by(entry))}" for entry in meeting.unpaid
    ]
    if unpaid:
        parts.append(f"⏳ {_('Not yet paid')}\n{numbered(unpaid)}")
    return parts


def _older_debts(standing: Standing, meeting: Meeting) -> str:
    lines = []
    for entry, meetings in standing.book.debts(meeting).items():
        older = [each for each in meetings if each is not meeting]
        if older:
            which = "; ".join(map(words.meeting_name, older))
            lines.append(f"- {standing.names[entry]}: {money(owed(entry, older))} ({which})")
    return "\n".join([f"{_('Owed from earlier meetings')}:", *lines]) if lines else ""


def marks(standing: Standing, meetings: Sequence[Meeting]) -> dict[int, list[str]]:
    """For each member, a cell for each meeting that says whether they have paid, and whether they won."""
    won = {(win.event.prize, win.entry) for win in standing.wins}
    rows: dict[int, list[str]] = {entry: [] for entry in standing.entries}
    for meeting in meetings:
        unpaid = set(meeting.unpaid)
        for entry, cells in rows.items():
            dues = OWES if entry in unpaid else PAID if entry in meeting.paid else ""
            cells.append(dues + WON if (meeting.id, entry) in won else dues)
    return rows


def _figure(hundredths: int) -> str:
    """An amount as a spreadsheet reads it."""
    whole, cents = divmod(hundredths, 100)
    return spreadsheet.Figure(f"{whole}.{cents:02}" if cents else whole)


def as_csv(standing: Standing) -> str:
    """What each member has paid at each meeting of every cycle. A debt is a 0, and a blank was not due."""
    meetings = standing.book.meetings
    debts = standing.book.debts()
    rows = [
        [_("Name"), *map(words.meeting_name, meetings), _("Paid"), _("Owed")],
        [_("Date"), *(meeting.date for meeting in meetings), "", ""],
    ]
    for entry in standing.entries:
        paid = [meeting.received_from(entry) for meeting in meetings]
        cells = [_figure(each) if at.due(entry) else "" for at, each in zip(meetings, paid, strict=True)]
        totals = [_figure(sum(paid)), _figure(owed(entry, debts.get(entry, [])))]
        rows.append([exports.name_cell(standing.names[entry]), *cells, *totals])
    received = [meeting.received for meeting in meetings]
    still_owed = sum(meeting.pot for meeting in meetings) - sum(received)
    rows.append([_("Total"), *map(_figure, [*received, sum(received), still_owed])])
    winners = [
        listed(standing.names[win.entry] for win in standing.wins if win.event.prize == meeting.id)
        for meeting in meetings
    ]
    rows.append([_("Winner"), *map(exports.name_cell, winners), "", ""])
    return spreadsheet.to_csv(rows, decimal_mark())
