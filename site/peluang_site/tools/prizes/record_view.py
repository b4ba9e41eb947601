"""What a series has recorded: its winners and its log; and the list of series."""

from peluang.prizes.model import Event, Kind, Prize, Series
from peluang.prizes.standing import Standing, Win
from peluang_site.tools.prizes import exports, words
from peluang_site.tools.prizes.model import (
    Export,
    LetBackIn,
    OpenReceipt,
    Prizes,
    Redraw,
    TickCollected,
)
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, tick
from peluang_site.views.language import _
from peluang_site.views.markup import Node, disclosure, h, icon
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.shelf import view as shelf_view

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


def not_here_button(standing: Standing, win: Win, is_newest: bool = False) -> Node:
    """Draws again in this winner's place."""
    label = f"{_('Not here')}: {standing.names[win.entry]}"
    kind = "bare.newest" if is_newest else "bare"
    return button(
        "↻", kind, data_once=True, aria_label=label, title=label, sends=Redraw(win.event.id, win.entry)
    )


def winners(standing: Standing, most: int | None) -> list[Node]:
    """Each prize that has been won, with the last `most` of its winners."""
    sections = []
    for prize in standing.series.prizes:
        wins = standing.wins_of(prize)
        if not wins:
            continue
        shown = wins[-most:] if most else wins
        rows = h("ol.ranked", [_winner(standing, win) for win in shown], start=len(wins) - len(shown) + 1)
        about = None if standing.series.is_arisan else _progress(standing, prize, wins)
        sections.append(h("div", h("h3", exports.heading(standing, prize)), about, rows))
    return sections or [h("p.hint", _("Nobody has won yet."))]


def _progress(standing: Standing, prize: Prize, wins: list[Win]) -> Node:
    drawn = _("{count} of {total} drawn", count=len(wins), total=prize.quantity)
    collected = _("{count} collected", count=sum(win.key in standing.collected for win in wins))
    return h("p.hint", " · ".join(filter(None, [drawn, collected, words.who_can_win(standing, prize)])))


def _winner(standing: Standing, win: Win) -> Node:
    name = h("span", standing.names[win.entry])
    if standing.series.is_arisan:
        is_one_of_several = (
            win.event.prize == standing.book.current.id and standing.open_prizes[0].quantity > 1
        )
        return h("li", h("div", name, not_here_button(standing, win) if is_one_of_several else None))
    is_collected = win.key in standing.collected
    collected = tick(
        _("Collected"),
        is_collected,
        aria_label=f"{_('Collected')}: {standing.names[win.entry]}",
        sends=TickCollected(*win.key),
    )
    return h("li", h("div", name, collected, h("i") if is_collected else not_here_button(standing, win)))


def _log_row(standing: Standing, event: Event) -> Node:
    has_no_winner = event.kind is Kind.WON and all(win.event.id != event.id for win in standing.wins)
    text = h("s" if has_no_winner or event.id in standing.undone else "span", words.log_line(standing, event))
    action = None
    if event.kind in (Kind.NOT_HERE, Kind.LEFT) and event.entries[0] in standing.out - standing.removed:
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


def shelf(model: Prizes) -> Node:
    """The series of this page's kind that are on the device."""
    return _shelf(model.kept, model.key or "", model.is_arisan, model.shelf.has_unread)


@remembered
def _shelf(kept: dict[str, Series], open_key: str, is_arisan: bool, has_unread: bool) -> Node:
    new = _("New arisan") if is_arisan else _("New draw")
    return shelf_view.card(SERIES, kept, open_key, new, has_unread)
