"""Who has paid: the ticks of one meeting, the debts from others, and the table of them all."""

from peluang.prizes import meetings
from peluang.prizes.book import Meeting
from peluang.prizes.standing import Standing
from peluang_site.tools.prizes import words
from peluang_site.tools.prizes.arisan import exports
from peluang_site.tools.prizes.arisan.model import (
    CopyNews,
    DownloadBook,
    MarkAllPaid,
    MarkPaid,
    Reopen,
    SaveMeeting,
    ViewMeeting,
    viewed_meeting,
)
from peluang_site.tools.prizes.model import Export
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.fields import Fields
from peluang_site.views.language import _, date_text, listed, money, number
from peluang_site.views.markup import Child, Node, disclosure, facts, h, icon, table, with_classes
from peluang_site.widgets.kept.series import SERIES


def amount_field(field: str, meeting: Meeting, fields: Fields) -> Node:
    """The field for what a share pays."""
    text = fields.texts.get(field, money(meeting.amount) if meeting.amount else "")
    label = _("Dues for one share")
    return controls.text_field(field, label, text, inputmode="decimal", placeholder=_("such as 50"))


@remembered
def card(standing: Standing | None, fields: Fields, today: str) -> Node:
    """The dues of the meeting that is being viewed."""
    if standing is None:
        return h("section.card.stack", id="dues", hidden=True)
    meeting = viewed_meeting(standing, fields)
    news = [icon("copy"), _("Copy the message for the group")]
    return h(
        "section.card.stack",
        h("div.actions.spread", h("h2", _("Dues")), _chooser(standing, meeting)),
        h(
            "div.stack",
            _ticks(standing, meeting, today) if meeting.amount else None,
            id="ticks",
            hidden=not meeting.amount,
        ),
        button(news, "", id="copy-news", sends=CopyNews(meeting.id)),
        _corrections(standing, meeting, fields, today),
        id="dues",
    )


def _chooser(standing: Standing, viewed: Meeting) -> Node:
    choices = {meeting.id: words.meeting_name(meeting) for meeting in reversed(standing.book.meetings)}
    options = controls.options(choices, viewed.id)
    return h("select", options, id="meeting", aria_label=_("Meeting"), sends=ViewMeeting())


def _ticks(standing: Standing, meeting: Meeting, today: str) -> list[Child]:
    figures = facts(
        (_("Pot"), money(meeting.pot)),
        (_("Received"), money(meeting.received)),
        (_("Still to come"), money(meeting.pot - meeting.received)),
    )
    count = _("{count} of {total} have paid", count=len(meeting.payers), total=len(meeting.members))
    everyone = button(
        _("Mark all as paid"), "small", bool(meeting.unpaid), id="all-paid", sends=MarkAllPaid(meeting.id)
    )
    ticks = [
        h("ul.tiles", [h("li", _tile(standing, meeting, entry)) for entry in meeting.members], id="payers"),
        h("div.actions.spread", h("p.hint", count, id="paid-count", role="status"), everyone),
    ]
    if not _is_closed(standing, meeting, today):
        return [figures, ticks]
    # Folded away, so that this month's money is not ticked on last month's list.
    summary = _("Who paid at {meeting}", meeting=words.meeting_name(meeting))
    return [figures, disclosure(summary, ticks, kind="options", id="past-ticks")]


def _tile(standing: Standing, meeting: Meeting, entry: int) -> Node:
    """It says "Paid" in words, so that nobody takes it for a tick of who is in the draw."""
    has_paid = meeting.has_paid(entry)
    name = words.with_shares(standing.names[entry], meeting.shares[entry])
    state = [icon("check"), _("Paid")] if has_paid else _still_owed(meeting, entry)
    return button(
        [h("strong", name), h("span", state)],
        with_classes("tile", done=has_paid),
        id=f"paid-{entry}",
        aria_pressed=str(has_paid).lower(),
        data_once=True,
        sends=MarkPaid(meeting.id, entry, not has_paid),
    )


def _still_owed(meeting: Meeting, entry: int) -> str:
    state = _("Still to come") if entry in meeting.paid else _("Not yet paid")
    return f"{state} · {money(meeting.owed_by(entry))}"


def _is_closed(standing: Standing, meeting: Meeting, today: str) -> bool:
    return meeting is not standing.book.current or standing.is_closed(meetings.current_prize(standing), today)


def _corrections(standing: Standing, meeting: Meeting, fields: Fields, today: str) -> Node:
    date_field = f"date-{meeting.id}"
    form = h(
        "form.stack",
        h(
            "div.row",
            amount_field(f"amount-{meeting.id}", meeting, fields),
            controls.text_field(
                date_field, _("Date"), fields.texts.get(date_field, meeting.date), type="date"
            ),
        ),
        h("p.hint", _("The amount holds for this meeting and the later ones.")),
        h(
            "div.actions",
            button(_("Save"), "", id="save-meeting", type="submit", sends=SaveMeeting(meeting.id)),
        ),
        novalidate=True,
    )
    is_closed = _is_closed(standing, meeting, today)
    needs_amount = not meeting.amount and not is_closed
    return disclosure(
        _("Amount and date") if not is_closed else _("Correct this meeting"),
        form,
        _reopening(standing, meeting) if is_closed else None,
        kind="options",
        open=needs_amount,
        id="correcting",
    )


def _reopening(standing: Standing, meeting: Meeting) -> Child:
    winners = listed(standing.names[win.entry] for win in standing.wins if win.event.prize == meeting.id)
    said = _("Winner: {names}", names=winners) if winners else _("Nobody has won yet.")
    if meeting.cycle != standing.book.latest.cycle:
        return h("p.notice.plain", said)
    why = _("This meeting is closed. Reopening it lets you draw again, and the log and the message say so.")
    reopen = button(_("Reopen it"), id="reopen", data_once=True, sends=Reopen(meeting.id))
    return h("div.notice.plain.with-buttons", h("p", h("strong", said), h("br"), why), reopen)


@remembered
def debts(standing: Standing | None, today: str) -> Node:
    """Who owes for closed meetings, with a button for each debt."""
    rows = _debt_rows(standing, today) if standing else []
    return h(
        "section.card.stack",
        h("h2", _("Owed")),
        h("ul.entries", rows),
        id="debts",
        hidden=not rows,
    )


def _debt_rows(standing: Standing, today: str) -> list[Node]:
    current = standing.book.current
    still_open = None if _is_closed(standing, current, today) else current
    rows = []
    for entry, owing in standing.book.debts().items():
        others = [meeting for meeting in owing if meeting is not still_open]
        if others:
            who = h("p", h("strong", standing.names[entry]), " · ", money(exports.owed(entry, others)))
            buttons = [_debt(standing, meeting, entry) for meeting in others]
            rows.append(h("li", h("div", who, h("div.chips", buttons))))
    return rows


def _debt(standing: Standing, meeting: Meeting, entry: int) -> Node:
    name = words.meeting_name(meeting)
    settle = _("Settle: {meeting}", meeting=name)
    label = f"{settle}, {standing.names[entry]}"
    return button(settle, data_once=True, aria_label=label, sends=MarkPaid(meeting.id, entry, True))


@remembered
def book(standing: Standing | None, fields: Fields, is_printing: bool) -> Node:
    """The table of members by meetings, for the cycle that is being viewed."""
    if standing is None:
        return h("section.card.more", id="book", hidden=True)
    is_open = is_printing or fields.is_on("table")
    content = _table(standing, viewed_meeting(standing, fields).cycle) if is_open else None
    actions = h(
        "div.actions.even",
        button([icon("download"), "CSV"], "", id="book-csv", data_once=True, sends=DownloadBook()),
        button([icon("print"), _("Print")], "", id="book-print", sends=Export("print")),
    )
    fold = controls.fold(
        "table", _("Table of dues"), is_open, h("div.stack", content), actions, kind="options"
    )
    return h("section.card.more", fold, id="book")


def _table(standing: Standing, cycle: int) -> list[Node]:
    shown = standing.book.of_cycle(cycle)
    owing = standing.book.debts()
    head: list[Child] = [_("Name")]
    for meeting in shown:
        day = date_text(meeting.date).rpartition(" ")[0] if meeting.date else ""
        head.append([number(meeting.number), h("small", day)])
    rows = []
    for entry, cells in exports.marks(standing, shown).items():
        debt = exports.owed(entry, owing.get(entry, []))
        if debt or entry not in standing.out or any(cells):
            paid = sum(meeting.received_from(entry) for meeting in shown)
            rows.append([standing.names[entry], *cells, money(paid), money(debt) if debt else ""])
    caption = f"{SERIES.title(standing.series)} · {_('Cycle {number}', number=cycle)}"
    key = f"{exports.PAID} {_('Paid')} · {exports.OWES} {_('Not yet paid')} · {exports.WON} {_('Won')}"
    return [h("h3", caption), table(caption, [*head, _("Paid"), _("Owed")], rows), h("p.hint", key)]
