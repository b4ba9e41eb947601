"""The parts of the prizes page."""

from collections.abc import Mapping, Sequence

from peluang.names.model import MAX_NAMES
from peluang.prizes.model import MAX_QUANTITY, MAX_TITLE_LENGTH, Event, Kind, Prize, Series
from peluang.prizes.standing import Standing, Win
from peluang_site.tools.prizes import words
from peluang_site.views.controls import button, tick
from peluang_site.views.language import _, date_text, ngettext, number
from peluang_site.views.markup import Node, h, with_classes
from peluang_site.widgets.kept.words import series_title
from peluang_site.widgets.name_list.view import EXAMPLE
from peluang_site.widgets.stage import view as stage

MOST_LINES_SHOWN = 100


def example(is_arisan: bool = False) -> Series:
    """A new series, before it has entries."""
    if is_arisan:
        return Series("", True, (Prize("first", ""),))
    return Series("", False, (Prize("small", _("Snack box"), 3), Prize("grand", _("Grand prize"))))


def first_note() -> str:
    """What the stage says of the example."""
    series = example()._replace(names=EXAMPLE, weights=(1,) * len(EXAMPLE))
    return words.chance(Standing(series), series.prizes[0])


def prize_rows(series: Series) -> list[Node]:
    """A row of fields for each prize."""
    return [_prize_row(series, prize) for prize in series.prizes]


def _prize_row(series: Series, prize: Prize) -> Node:
    called = words.prize_name(series, prize)
    shared = {"autocomplete": "off", "aria_describedby": "prizes-error"}
    name = h(
        "input.prize-name",
        id=f"name-{prize.id}",
        value=prize.name,
        placeholder=words.prize_name(series, prize) if not prize.name else None,
        maxlength=MAX_TITLE_LENGTH,
        aria_label=_("Prize"),
        **shared,
    )
    quantity = h(
        "input.quantity",
        id=f"quantity-{prize.id}",
        type="number",
        min=1,
        max=MAX_QUANTITY,
        value=prize.quantity,
        aria_label=f"{_('How many')}: {called}",
        **shared,
    )
    is_first = prize == series.prizes[0]
    up = button(
        "↑", "bare", id=f"up-{prize.id}", data_up=True, aria_label=_("Draw {name} earlier", name=called)
    )
    remove = button("✕", "bare", data_remove=True, aria_label=_("Delete {name}", name=called))
    batch = tick(_("Draw them all at once"), prize.batch, id=f"batch-{prize.id}", data_batch=True)
    row = with_classes("li", single=prize.quantity == 1)
    return h(row, name, quantity, h("span") if is_first else up, remove, batch, data_prize=prize.id)


def _not_here_button(series: Series, win: Win, is_newest: bool = False) -> Node:
    label = f"{_('Not here')}: {series.names[win.entry]}"
    kind = "bare.newest" if is_newest else "bare"
    return button(
        "↻",
        kind,
        data_redraw=win.event.id,
        data_entry=win.entry,
        data_once=True,
        aria_label=label,
        title=label,
    )


def on_stage(series: Series, wins: Sequence[Win]) -> Node:
    """One winner, or a card for each of a batch. One who replaces a no-show stands out."""
    if len(wins) == 1:
        return stage.one_name(series.names[wins[0].entry])
    replacement = wins[-1] if len(wins[-1].event.entries) == 1 else None
    wins = sorted(wins, key=lambda win: win.entry)  # In the list's order, so that a guest finds their coupon.
    buttons = [_not_here_button(series, win, win is replacement) for win in wins]
    return stage.many_names([series.names[win.entry] for win in wins], buttons)


def winners(standing: Standing, most: int | None = MOST_LINES_SHOWN) -> list[Node]:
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
            redraw = _not_here_button(series, win) if can_redraw else None
            rows.append(h("li", h("div", h("span", series.names[win.entry]), redraw)))
        about = date_text(wins[0].event.time[:10]) if series.is_arisan else f"{len(wins)} / {prize.quantity}"
        heading = h("h3", words.prize_name(series, prize), " ", h("span.hint", about))
        sections.append(h("div", heading, h("ol.ranked", rows, start=len(wins) - len(shown) + 1)))
    return sections or [h("p.hint", _("Nobody has won yet."))]


def members(standing: Standing) -> list[Node]:
    """Who is still to win, each ticked if they are in the open meeting's draw."""
    series = standing.series
    meeting = series.prizes[-1]
    is_open = standing.next_prize is not None
    rows = []
    for entry, shares in enumerate(standing.tickets()[:MAX_NAMES]):
        if shares:
            label = series.names[entry] + (f" ×{shares}" if shares > 1 else "")
            is_in = (meeting.id, entry) not in standing.sitting_out or not is_open
            rows.append(
                h("li", tick(label, is_in, id=f"in-{entry}", data_member=entry, disabled=not is_open))
            )
    earlier = [series.names[win.entry] for win in standing.wins if win.event.kind is Kind.HAD_TURN]
    return [
        h("h2.label", f"{_('Still to win')}: {number(len(rows))}"),
        h("ul.chips.picks", rows),
        h("p.hint", _("Untick someone to let them sit out this meeting.") if is_open and rows else None),
        h("p.hint", f"{_('Had a turn earlier')}: {', '.join(earlier)}" if earlier else None),
    ]


def _log_row(standing: Standing, event: Event) -> Node:
    series = standing.series
    has_no_winner = event.kind is Kind.WON and all(win.event.id != event.id for win in standing.wins)
    text = h("s" if has_no_winner or event.id in standing.undone else "span", words.log_line(series, event))
    action = None
    if event.kind in (Kind.NOT_HERE, Kind.LEFT) and event.entries[0] in standing.out:
        action = button(_("Let back in"), data_back=event.entries[0], data_once=True)
    elif event.kind is Kind.REVEALED:
        action = button(_("Receipt"), data_receipt=event.id)
    return h("li", h("div", h("span.hint", words.when(event)), text), action)


def log(standing: Standing, most: int | None = MOST_LINES_SHOWN) -> list[Node]:
    """The log, newest first, up to `most` lines of it."""
    series = standing.series
    rows = [_log_row(standing, event) for event in series.log[::-1][:most]]
    if len(rows) < len(series.log):
        rows.append(h("li", h("span.hint", _("The CSV and the print have the earlier lines too."))))
    return rows


def shelf(all_series: Mapping[str, Series], open_key: str) -> list[Node]:
    """A line for each series on this device, newest first."""
    rows = []
    for key in sorted(all_series, reverse=True):
        series = all_series[key]
        name = series_title(series)
        about = ngettext("{count} name", "{count} names", len(series.names))
        if series.log:
            about += f" · {words.when(series.log[-1])}"
        current = "true" if key == open_key else None
        link = h("a", h("strong", name), h("span.hint", about), href=f"#series={key}", aria_current=current)
        rows.append(
            h("li", link, button("✕", "bare", data_delete=key, aria_label=_("Delete {name}", name=name)))
        )
    return rows
