"""A series in words: for the page, a chat and a spreadsheet."""

from fractions import Fraction

from peluang.prizes import drawing
from peluang.prizes.model import CLASH, REDRAW, Event, Kind, Prize, Series
from peluang.prizes.standing import Standing
from peluang.text import spreadsheet
from peluang_site.views.language import _, date_text, first_few, listed
from peluang_site.views.odds import one_in
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.results.view import numbered


def prize_name(series: Series, prize: Prize | None) -> str:
    """A prize's name, or its number if it has none."""
    if prize is None:
        return ""
    number = series.prizes.index(prize) + 1
    if series.is_arisan:
        return _("Meeting {number}", number=number)
    return prize.name or _("Prize {number}", number=number)


def chance(standing: Standing, prize: Prize) -> str:
    """How many are in the next draw, and the chance that each has."""
    tickets = standing.tickets(prize)
    entries, total = len(tickets) - tickets.count(0), sum(tickets)
    if not entries:
        return _("Nobody is left in the draw.")
    if prize.id in standing.revealed:
        return _("Drawn in the sealed order.")
    held = max(tickets)
    batch = drawing.batch_size(standing, prize)
    if total == entries * held:
        wins_once = held == 1 if standing.series.is_arisan else not standing.repeats_allowed
        each = (
            Fraction(min(batch, entries), entries)
            if wins_once
            else 1 - Fraction(entries - 1, entries) ** batch
        )
        if wins_once or not standing.series.is_arisan or batch == 1:
            return _(
                "{count} in the draw · each has a chance of {chance}", count=entries, chance=one_in(each)
            )
    one_ticket = one_in(Fraction(1, total))
    if standing.series.is_arisan:
        return _("{count} in the draw · {chance} for each share", count=entries, chance=one_ticket)
    return _("{count} in the draw · {chance} for each ticket", count=entries, chance=one_ticket)


def what_happened(series: Series, event: Event) -> str:
    """What kind of event it is, in a word or two."""
    if event.kind is Kind.WON:
        if event.about:
            return _("Won, sealed")
        return _("Won, on a redraw") if event.text == REDRAW else _("Won")
    if event.kind is Kind.UNDONE and event.text == CLASH:
        return _("Not counted, since another tab drew first")
    undone = series.event(event.about) if event.kind is Kind.UNDONE else None
    if undone and undone.kind is not Kind.WON:
        return f"{_('Undone')} ({what_happened(series, undone)})"
    by_kind = {
        Kind.NOT_HERE: _("Not here"),
        Kind.UNDONE: _("Undone"),
        Kind.JOINED: _("Added late"),
        Kind.LEFT: _("Has left"),
        Kind.SITS_OUT: _("Sits out"),
        Kind.BACK: _("Back in"),
        Kind.HAD_TURN: _("Had a turn earlier"),
        Kind.SEALED: _("Sealed"),
        Kind.REVEALED: _("Seal broken"),
        Kind.ABANDONED: _("Seal abandoned"),
        Kind.REPEATS_ALLOWED: _("Winners can win again"),
        Kind.REPEATS_FORBIDDEN: _("Nobody wins twice"),
    }
    return by_kind[event.kind]


def people(series: Series, event: Event) -> list[str]:
    """Whom an event is about. A seal's long list is in its receipt instead."""
    return [] if event.kind in (Kind.SEALED, Kind.REVEALED) else series.named(event.entries)


def log_line(series: Series, event: Event) -> str:
    """An event on one line, without its time."""
    parts = [prize_name(series, series.prize(event.prize)), what_happened(series, event)]
    line = " · ".join(filter(None, parts))
    names = people(series, event)
    return f"{line}: {first_few(names, drawing.MAX_BATCH)}" if names else line


def when(event: Event) -> str:
    """An event's date and time."""
    return f"{date_text(event.time[:10])} {event.time[11:]}"


def as_message(standing: Standing) -> str:
    """The winners, what was redrawn or undone, and who is left in an arisan."""
    series = standing.series
    parts = [f"🎁 {SERIES.title(series)}"]
    for prize in series.prizes:
        if wins := standing.wins_of(prize):
            date = f" · {date_text(wins[0].event.time[:10])}" if series.is_arisan else ""
            parts.append(
                f"{prize_name(series, prize)}{date}\n{numbered([series.names[win.entry] for win in wins])}"
            )
    remarks = [log_line(series, event) for event in series.log if event.kind is not Kind.WON]
    if remarks:
        parts.append("\n".join([_("Also in the log:"), *(f"- {remark}" for remark in remarks)]))
    if series.is_arisan and (waiting := still_waiting(standing)):
        parts.append(f"{_('Still to win')}: {listed(waiting)}")
    return "\n\n".join(parts)


def still_waiting(standing: Standing) -> list[str]:
    """The members who have a turn to come."""
    waiting = []
    for name, shares in zip(standing.series.names, standing.tickets(), strict=True):
        if shares:
            waiting.append(f"{name} ×{shares}" if shares > 1 else name)
    return waiting


def as_csv(standing: Standing) -> str:
    """The whole log, with a row for each person in each event."""
    series = standing.series
    counting = {(win.event.id, win.entry) for win in standing.wins}
    rows = [[_("Time"), _("Meeting") if series.is_arisan else _("Prize"), _("Event"), _("Name"), _("Counts")]]
    for event in series.log:
        prize = spreadsheet.text_cell(prize_name(series, series.prize(event.prize)))
        start = [event.time.replace("T", " "), prize, what_happened(series, event)]
        if not people(series, event):
            rows.append([*start, "", ""])
            continue
        for entry in event.entries:
            counts = ""
            if event.kind in (Kind.WON, Kind.HAD_TURN):
                counts = _("Yes") if (event.id, entry) in counting else _("No")
            rows.append([*start, _name_cell(series.names[entry]), counts])
    return spreadsheet.to_csv(rows)


def _name_cell(name: str) -> str:
    """A spreadsheet would turn coupon 007 into 7."""
    return f"'{name}" if name.isdecimal() and name.startswith("0") else spreadsheet.text_cell(name)
