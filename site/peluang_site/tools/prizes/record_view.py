"""What a series has recorded: its winners, its members and its log; and the list of series."""

from peluang.names.model import MAX_NAMES
from peluang.prizes.model import Event, Kind, Series
from peluang.prizes.standing import Standing, Win
from peluang_site.loop.shelves import Shelf
from peluang_site.tools.prizes import words
from peluang_site.tools.prizes.model import DeleteSeries, Export, LetBackIn, OpenReceipt, Redraw, TickMember
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, may_be_erased, tick
from peluang_site.views.language import _, date_text, ngettext, number
from peluang_site.views.markup import Node, disclosure, h, icon
from peluang_site.widgets.kept.series import SERIES

MOST_LINES_SHOWN = 100


@remembered
def record(standing: Standing | None, is_printing: bool) -> Node:
    """The winners and the log of a series that has begun. A print has all of both."""
    if standing is None:
        return h("section.card.stack", id="record", hidden=True)
    most = None if is_printing else MOST_LINES_SHOWN
    return h(
        "section.card.stack",
        h("h2", SERIES.title(standing.series), id="record-title"),
        h("div.stack", winners(standing, most), id="winners"),
        _exports(),
        disclosure(
            _("The whole log"),
            h("ul.entries", log(standing, most), id="log-lines"),
            open=is_printing,
            id="log",
        ),
        id="record",
    )


@remembered
def _exports() -> Node:
    return h(
        "div.actions.even",
        button([icon("copy"), _("Copy")], "", id="copy", sends=Export("copy")),
        button([icon("download"), "CSV"], "", id="csv", data_once=True, sends=Export("csv")),
        button([icon("print"), _("Print")], "", id="print", sends=Export("print")),
    )


def not_here_button(series: Series, win: Win, is_newest: bool = False) -> Node:
    label = f"{_('Not here')}: {series.names[win.entry]}"
    kind = "bare.newest" if is_newest else "bare"
    return button(
        "↻", kind, data_once=True, aria_label=label, title=label, sends=Redraw(win.event.id, win.entry)
    )


def winners(standing: Standing, most: int | None) -> list[Node]:
    """Each prize that has been won, with the last `most` of its winners."""
    series = standing.series
    sections = []
    for prize in series.prizes:
        wins = standing.wins_of(prize)
        if not wins:
            continue
        shown = wins[-most:] if most else wins
        can_redraw = not series.is_arisan or prize == series.prizes[-1]
        rows = []
        for win in shown:
            redraw = not_here_button(series, win) if can_redraw else None
            rows.append(h("li", h("div", h("span", series.names[win.entry]), redraw)))
        about = date_text(wins[0].event.time[:10]) if series.is_arisan else f"{len(wins)} / {prize.quantity}"
        heading = h("h3", words.prize_name(series, prize), " ", h("span.hint", about))
        sections.append(h("div", heading, h("ol.ranked", rows, start=len(wins) - len(shown) + 1)))
    return sections or [h("p.hint", _("Nobody has won yet."))]


@remembered
def members(standing: Standing | None) -> Node:
    """Who is still to win, each ticked if they are in the open meeting's draw."""
    if standing is None:
        return h("section.card.stack", id="members", hidden=True)
    series = standing.series
    meeting = series.prizes[-1]
    is_open = standing.next_prize is not None
    rows = []
    for entry, shares in enumerate(standing.tickets()[:MAX_NAMES]):
        if shares:
            label = series.names[entry] + (f" ×{shares}" if shares > 1 else "")
            is_in = (meeting.id, entry) not in standing.sitting_out or not is_open
            rows.append(
                h("li", tick(label, is_in, id=f"in-{entry}", disabled=not is_open, sends=TickMember(entry)))
            )
    earlier = [series.names[win.entry] for win in standing.wins if win.event.kind is Kind.HAD_TURN]
    return h(
        "section.card.stack",
        h("h2.label", f"{_('Still to win')}: {number(len(rows))}"),
        h("ul.chips.picks", rows),
        h("p.hint", _("Untick someone to let them sit out this meeting.") if is_open and rows else None),
        h("p.hint", f"{_('Had a turn earlier')}: {', '.join(earlier)}" if earlier else None),
        id="members",
    )


def _log_row(standing: Standing, event: Event) -> Node:
    series = standing.series
    has_no_winner = event.kind is Kind.WON and all(win.event.id != event.id for win in standing.wins)
    text = h("s" if has_no_winner or event.id in standing.undone else "span", words.log_line(series, event))
    action = None
    if event.kind in (Kind.NOT_HERE, Kind.LEFT) and event.entries[0] in standing.out:
        action = button(_("Let back in"), data_once=True, sends=LetBackIn(event.entries[0]))
    elif event.kind is Kind.REVEALED:
        action = button(_("Receipt"), sends=OpenReceipt(event.id))
    return h("li", h("div", h("span.hint", words.when(event)), text), action)


def log(standing: Standing, most: int | None) -> list[Node]:
    """The log, newest first, up to `most` lines of it."""
    series = standing.series
    rows = [_log_row(standing, event) for event in series.log[::-1][:most]]
    if len(rows) < len(series.log):
        rows.append(h("li", h("span.hint", _("The CSV and the print have the earlier lines too."))))
    return rows


@remembered
def shelf(kept: Shelf[Series], open_key: str) -> Node:
    """A line for each series on this device, newest first."""
    rows = []
    for key in sorted(kept.things, reverse=True):
        series = kept.things[key]
        name = SERIES.title(series)
        about = ngettext("{count} name", "{count} names", len(series.names))
        if series.log:
            about += f" · {words.when(series.log[-1])}"
        current = "true" if key == open_key else None
        link = h("a", h("strong", name), h("span.hint", about), href=f"#series={key}", aria_current=current)
        rows.append(
            h(
                "li",
                link,
                button("✕", "bare", aria_label=_("Delete {name}", name=name), sends=DeleteSeries(key)),
            )
        )
    new = h("a.button.small", _("New draw"), id="new", href="#new=1", hidden=not open_key)
    unread = _("Some saved data is damaged or comes from a newer version. It has been left as it is.")
    return h(
        "section.card",
        h("div.actions.spread", h("h2.label", _("Draws on this device")), new),
        h("ul.entries", rows, id="shelf-rows"),
        may_be_erased(),
        h("p.notice", unread, id="unread", hidden=not kept.has_unread),
        id="shelf",
        hidden=not (rows or kept.has_unread),
    )
