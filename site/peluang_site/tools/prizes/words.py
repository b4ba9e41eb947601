"""A series in words: its prizes, its chances and the lines of its log."""

from fractions import Fraction

from peluang.prizes import drawing
from peluang.prizes.book import Meeting
from peluang.prizes.model import BY_HAND, CATCHES_UP, CLASH, NEW_CYCLE, REDRAW, Event, Kind, Prize
from peluang.prizes.standing import Standing
from peluang_site.views.language import _, date_text, first_few, listed, money, say
from peluang_site.views.odds import one_in


def meeting_name(meeting: Meeting) -> str:
    """Its number, and its cycle from the second on."""
    if meeting.cycle == 1:
        return _("Meeting {number}", number=meeting.number)
    return _("Cycle {cycle}, meeting {number}", cycle=meeting.cycle, number=meeting.number)


def prize_name(standing: Standing, prize: Prize | None) -> str:
    """A prize's name, or its number if it has none. A meeting whose start was undone has neither."""
    if prize is None:
        return ""
    if not standing.series.is_arisan:
        return prize.name or _("Prize {number}", number=standing.series.prizes.index(prize) + 1)
    meeting = standing.book.by_id.get(prize.id)
    return meeting_name(meeting) if meeting else ""


def chance(standing: Standing, prize: Prize) -> str:
    """How many are in the next draw, and the chance that each has."""
    tickets = standing.tickets(prize)
    entries, total = len(tickets) - tickets.count(0), sum(tickets)
    if not entries:
        return say(drawing.nobody_left(standing, prize).message)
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


def limit_text(standing: Standing, limit: Event) -> str:
    """Whom a prize is limited to. The words follow from the choice, so a host cannot dress one up."""
    if limit.text == BY_HAND:
        names = first_few(standing.named(limit.entries[:4]), 3)
        return _("Only {count} chosen by the host: {names}", count=len(limit.entries), names=names)
    by_column: dict[str, list[str]] = {}
    for at in limit.groups:
        group = standing.series.groups[at]
        by_column.setdefault(group.column, []).append(group.value)
    return _(
        "Only: {who}", who=" · ".join(f"{name} = {listed(values)}" for name, values in by_column.items())
    )


def who_can_win(standing: Standing, prize: Prize | None) -> str:
    """The rule that keeps some from winning this prize, if there is one."""
    if prize and prize.id in standing.limits:
        return limit_text(standing, standing.limits[prize.id])
    return _("Only members who owe nothing can win") if standing.book.is_paid_only else ""


def what_happened(standing: Standing, event: Event) -> str:
    """What kind of event it is, in a word or two."""
    undone = standing.series.event(event.about) if event.kind is Kind.UNDONE else None
    match event.kind:
        case Kind.WON if event.about:
            return _("Won, sealed")
        case Kind.WON if event.text == REDRAW:
            return _("Won, on a redraw")
        case Kind.UNDONE if event.text == CLASH:
            return _("Not counted, since another tab drew first")
        case Kind.UNDONE if undone and undone.kind is not Kind.WON:
            return f"{_('Undone')} ({what_happened(standing, undone)})"
        case Kind.JOINED if event.text == CATCHES_UP:
            return _("Added late, pays for earlier meetings too")
        case Kind.STARTED if event.text == NEW_CYCLE:
            return _("Cycle started")
        case Kind.LIMITED:
            return _("Limited by the host") if event.text == BY_HAND else limit_text(standing, event)
        case Kind.DATED:
            return _("Date set to {date}", date=date_text(event.text))
        case Kind.DUES:
            return _("Dues set to {amount}", amount=money(event.number))
        case Kind.RENAMED:
            return _("Renamed from {name}", name=_name_before(standing, event))
        case Kind.SHARES:
            return _("Shares set to {count}", count=event.number)
    return _plainly(event.kind)


def _name_before(standing: Standing, renaming: Event) -> str:
    name = standing.series.names[renaming.entries[0]]
    for event in standing.series.log:
        if event is renaming:
            break
        if (
            event.kind is Kind.RENAMED
            and event.entries == renaming.entries
            and event.id not in standing.undone
        ):
            name = event.text
    return name


def _plainly(kind: Kind) -> str:
    by_kind = {
        Kind.WON: _("Won"),
        Kind.NOT_HERE: _("Not here"),
        Kind.UNDONE: _("Undone"),
        Kind.JOINED: _("Added late"),
        Kind.REMOVED: _("Removed"),
        Kind.LEFT: _("Has left"),
        Kind.SITS_OUT: _("Sits out"),
        Kind.BACK: _("Back in"),
        Kind.HAD_TURN: _("Had a turn earlier"),
        Kind.SEALED: _("Sealed"),
        Kind.REVEALED: _("Seal broken"),
        Kind.ABANDONED: _("Seal abandoned"),
        Kind.REPEATS_ALLOWED: _("Winners can win again"),
        Kind.REPEATS_FORBIDDEN: _("Nobody wins twice"),
        Kind.UNLIMITED: _("Everyone can win"),
        Kind.COLLECTED: _("Collected"),
        Kind.NOT_COLLECTED: _("Not collected"),
        Kind.STARTED: _("Meeting started"),
        Kind.REOPENED: _("Reopened"),
        Kind.CLOSED: _("Closed again"),
        Kind.PAID: _("Paid"),
        Kind.UNPAID: _("Not yet paid"),
        Kind.PAID_ONLY: _("Only members who owe nothing can win"),
        Kind.PAID_OR_NOT: _("Members who owe can win too"),
    }
    return by_kind[kind]


def people(standing: Standing, event: Event) -> list[str]:
    """Whom an event is about. A seal's long list is in its receipt instead."""
    if event.kind is Kind.RENAMED:
        return [event.text]
    return [] if event.kind in (Kind.SEALED, Kind.REVEALED) else standing.named(event.entries)


def log_line(standing: Standing, event: Event, most_names: int = drawing.MAX_BATCH) -> str:
    """An event on one line, without its time."""
    parts = [prize_name(standing, standing.series.prize(event.prize)), what_happened(standing, event)]
    line = " · ".join(filter(None, parts))
    is_named_by_its_groups = event.kind is Kind.LIMITED and event.text != BY_HAND
    names = [] if is_named_by_its_groups else people(standing, event)
    return f"{line}: {first_few(names, most_names)}" if names else line


def when(event: Event) -> str:
    """An event's date and time."""
    return f"{date_text(event.day)} {event.time[11:]}"


def with_shares(name: str, shares: int) -> str:
    """A member's name, with their number of shares if that is more than one."""
    return f"{name} ×{shares}" if shares > 1 else name


def still_waiting(standing: Standing) -> list[str]:
    """The members who have a turn to come."""
    pairs = zip(standing.names, standing.tickets(), strict=True)
    return [with_shares(name, shares) for name, shares in pairs if shares]
