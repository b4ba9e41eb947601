"""The stage and its buttons: what the room sees, and what the host can do next."""

from collections.abc import Sequence

from peluang.lists.model import NameList
from peluang.prizes import drawing
from peluang.prizes.model import CLASH, Event, Kind, Series
from peluang.prizes.standing import Standing, Win
from peluang_site.tools.prizes import record_view, words
from peluang_site.tools.prizes.model import AbandonSeal, Advance, GoOnWithSeal, NotHere, Prizes, Rolling
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _
from peluang_site.views.markup import Node, h
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.stage import view as stage


def wins_on_stage(standing: Standing, left_behind: str) -> list[Win]:
    """The last winner, or those of the last batch. None, once the host has moved on or undone a draw."""
    last = standing.last_draw
    prize = standing.series.prize(last.prize) if last else None
    if not last or not prize or last.id == left_behind or _draw_was_just_undone(standing.series):
        return []
    if standing.series.is_arisan and prize != standing.series.prizes[-1]:
        return []
    wins = standing.wins_of(prize)
    batches = [win.event for win in wins if len(win.event.entries) > 1]
    if batches and (prize.batch or batches[-1] == last):
        return wins[[win.event for win in wins].index(batches[-1]) :]
    return wins[-1:]


def _draw_was_just_undone(series: Series) -> bool:
    for event in reversed(series.log):
        if event.kind is Kind.WON:
            return False
        if event.kind is Kind.UNDONE and event.text != CLASH:
            undone = series.event(event.about)
            return undone is not None and undone.kind is Kind.WON
    return False


def last_of(standing: Standing, draws: Sequence[str]) -> Event | None:
    """The latest of these draws that still has a winner."""
    return next((win.event for win in reversed(standing.wins) if win.event.id in draws), None)


def must_start_meeting(standing: Standing) -> bool:
    """Whether an arisan's open meeting is over, and someone is still to win."""
    if not standing.series.is_arisan or not any(standing.tickets()):
        return False
    return standing.next_prize is None or not any(standing.tickets(standing.next_prize))


def must_move_on(standing: Standing, left_behind: str) -> bool:
    """Whether the next prize has yet to be shown, before it is drawn."""
    wins = wins_on_stage(standing, left_behind)
    return bool(wins and standing.next_prize and wins[0].event.prize != standing.next_prize.id)


def showing(model: Prizes, standing: Standing) -> Node:
    """`standing` is that of the series as the room may see it."""
    if not model.key:
        standing = _with_list(model.series, model.listing.names)
    if isinstance(model.phase, Rolling) and model.phase.reel:
        shown = _rolling(standing, last_of(Standing(model.series), model.phase.draws), model.phase.reel)
    else:
        shown = _resting(standing, model.left_behind)
    label, is_possible = _next_step(standing, model.left_behind, bool(model.key))
    is_free = not model.phase and not standing.sealed
    has_winners = bool(wins_on_stage(standing, model.left_behind))
    return h(
        "div.controls",
        shown,
        _buttons(label, is_free and is_possible, is_free and has_winners, bool(model.key)),
        _notices(model.shelf.is_failing, standing.sealed is not None),
        id="showing",
    )


@remembered
def _with_list(draft: Series, names: NameList) -> Standing:
    """A new series with the chances that the list would give. A wrong weight is refused when it begins."""
    weights = tuple(int(person.weight[:6]) if person.weight.isdecimal() else 1 for person in names.present)
    return Standing(draft._replace(weights=weights))


def _rolling(before: Standing, drawn: Event | None, reel: Sequence[str]) -> Node:
    prize = before.series.prize(drawn.prize) if drawn else None
    is_single = drawn and prize and len(drawn.entries) == 1 and not prize.batch
    note = words.chance(before, prize) if prize and is_single else ""
    return stage.stage(words.prize_name(before.series, prize), stage.reel(reel), note)


@remembered
def _resting(standing: Standing, left_behind: str) -> Node:
    series = standing.series
    upcoming = standing.next_prize
    wins = wins_on_stage(standing, left_behind)
    if not wins and upcoming:
        return stage.stage(
            words.prize_name(series, upcoming), stage.unknown(), words.chance(standing, upcoming)
        )
    if not wins:
        return stage.stage(SERIES.title(series), h("span.unknown", "✓"), _("There is nothing left to draw."))
    prize = series.prize(wins[0].event.prize)
    note = ""
    if prize and prize.quantity > 1:
        note = _("{count} of {total} drawn", count=len(standing.wins_of(prize)), total=prize.quantity)
    if prize and prize == upcoming:
        note += " · " + _("Next draw: {chance}", chance=words.chance(standing, prize))
    return stage.stage(words.prize_name(series, prize), _winners(series, wins), note)


def _winners(series: Series, wins: Sequence[Win]) -> Node:
    """One winner, or a card for each of a batch. One who replaces a no-show stands out."""
    if len(wins) == 1:
        return stage.one_name(series.names[wins[0].entry])
    replacement = wins[-1] if len(wins[-1].event.entries) == 1 else None
    wins = sorted(wins, key=lambda win: win.entry)  # In the list's order, so that a guest finds their coupon.
    buttons = [record_view.not_here_button(series, win, win is replacement) for win in wins]
    return stage.many_names([series.names[win.entry] for win in wins], buttons)


@remembered
def _next_step(standing: Standing, left_behind: str, has_begun: bool) -> tuple[str, bool]:
    """What the main button says, and whether it can be done."""
    series = standing.series
    if must_start_meeting(standing):
        return _("Start meeting {number}", number=len(series.prizes) + 1), True
    if must_move_on(standing, left_behind):
        return _("Next: {prize}", prize=words.prize_name(series, standing.next_prize)), True
    if standing.next_prize is None or (series.is_arisan and has_begun and not any(standing.tickets())):
        return _("All drawn"), False
    count = drawing.batch_size(standing, standing.next_prize)
    return _("Draw {count} winners", count=count) if count > 1 else _("Draw a winner"), True


@remembered
def _buttons(label: str, can_advance: bool, can_redraw: bool, has_begun: bool) -> Node:
    advance = button(label, "primary", can_advance, id="draw", data_once=True, sends=Advance())
    not_here = button(
        _("Not here: draw again"),
        "",
        can_redraw,
        id="not-here",
        data_once=True,
        hidden=not has_begun,
        sends=NotHere(),
    )
    switches = [controls.sound_switch(), controls.projector_switch()]
    return h("div", h("div.actions", advance, switches), not_here, id="stage-buttons")


@remembered
def _notices(is_failing: bool, is_sealed: bool) -> list[Node]:
    unsaved = _(
        "This browser is not saving the draw. Keep this tab open, and copy the results before you close it."
    )
    waiting = h(
        "div.notice.with-buttons",
        h("p", _("This round is sealed, and waits for its witness.")),
        button(_("Go on with it"), id="open-seal", sends=GoOnWithSeal()),
        button(_("Abandon it"), id="abandon", data_once=True, sends=AbandonSeal()),
        id="waiting",
        hidden=not is_sealed,
    )
    return [h("p.notice", unsaved, id="unsaved", hidden=not is_failing), waiting]
