"""The stage and its buttons: what the room sees, and what the host can do next."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from peluang.errors import InputError
from peluang.lists.model import NameList
from peluang.prizes import drawing, entering
from peluang.prizes.model import CLASH, REDRAW, Event, Kind, Prize, Series
from peluang.prizes.standing import Standing, Win
from peluang.slicing.work import finish
from peluang_site.tools.prizes import record_view, words
from peluang_site.tools.prizes.model import AbandonSeal, Advance, GoOnWithSeal, NotHere, Prizes, Rolling
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _, date_text, listed
from peluang_site.views.markup import Node, h
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.stage import view as stage


class MainButton(NamedTuple):
    label: str
    is_possible: bool = True


def wins_on_stage(standing: Standing, left_behind: str) -> list[Win]:
    """The last winner, or those of the last batch. None, once the host has moved on or undone a draw."""
    last = standing.last_draw
    prize = standing.series.prize(last.prize) if last else None
    if not last or not prize or last.id == left_behind:
        return []
    if not standing.series.is_arisan and _draw_was_just_undone(standing.series):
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


def must_move_on(standing: Standing, left_behind: str) -> bool:
    """Whether the next prize has yet to be shown, before it is drawn."""
    wins = wins_on_stage(standing, left_behind)
    return bool(wins and standing.next_prize and wins[0].event.prize != standing.next_prize.id)


def showing(model: Prizes, standing: Standing, main: MainButton | None = None) -> Node:
    """`standing` is that of the series as the room may see it. With no `main`, the button draws."""
    if not model.key:
        names = model.listing.names
        names = names._replace(people=model.members) if model.is_arisan else names
        standing = _with_weights(model.series, _weights(names, model.is_arisan))
    if isinstance(model.phase, Rolling) and model.phase.reel:
        shown = _rolling(standing, Standing(model.series), model.phase)
    else:
        shown = _resting(standing, model.left_behind)
    label, is_possible = main or _next_step(standing, model.left_behind)
    is_free = not model.phase and not standing.sealed
    wins = wins_on_stage(standing, model.left_behind)
    prize = standing.series.prize(wins[0].event.prize) if wins else None
    is_closed = prize is not None and standing.is_closed(prize, model.today)
    return h(
        "div.controls",
        shown,
        _buttons(label, is_free and is_possible, is_free and bool(wins), bool(model.key) and not is_closed),
        _notices(model.shelf.is_failing, standing.sealed is not None),
        id="showing",
    )


@remembered
def _weights(names: NameList, is_arisan: bool) -> tuple[int, ...]:
    """The chances that the list would give. What is wrong with it is refused when the series begins."""
    people = names.present
    if not is_arisan:
        with suppress(InputError):
            people = [people[at] for at in finish(entering.first_of_each_coupon(one.label for one in people))]
    return tuple(int(person.weight[:6]) if person.weight.isdecimal() else 1 for person in people)


@remembered
def _with_weights(draft: Series, weights: tuple[int, ...]) -> Standing:
    return Standing(draft._replace(weights=weights))


def _stage(standing: Standing, prize: Prize | None, content: Node, note: str, redraw: str = "") -> Node:
    remark = "\n".join(filter(None, [words.who_can_win(standing, prize), redraw]))
    return stage.stage(words.prize_name(standing, prize), content, note, standing.series.title, remark)


def _redraw(standing: Standing, drawn: Event | None) -> str:
    """What the room is told about a draw that replaces a no-show, who is on the log's line before it."""
    if drawn is None or drawn.text != REDRAW:
        return ""
    log = standing.series.log
    not_here = log[log.index(drawn) - 1]
    return _("Drawn again: {name} is not here", name=listed(standing.named(not_here.entries)))


def _rolling(before: Standing, after: Standing, rolling: Rolling) -> Node:
    drawn = last_of(after, rolling.draws)
    prize = before.series.prize(drawn.prize) if drawn else None
    is_single = drawn and prize and len(drawn.entries) == 1 and not prize.batch
    note = words.chance(before, prize) if prize and is_single else ""
    return _stage(before, prize, stage.reel(rolling.reel), note, _redraw(after, drawn))


@remembered
def _resting(standing: Standing, left_behind: str) -> Node:
    series = standing.series
    upcoming = standing.next_prize
    wins = wins_on_stage(standing, left_behind)
    if not wins and upcoming:
        return _stage(standing, upcoming, stage.unknown(), words.chance(standing, upcoming))
    if not wins:
        return stage.stage(SERIES.title(series), h("span.unknown", "✓"), _("There is nothing left to draw."))
    prize = series.prize(wins[0].event.prize)
    notes = []
    if series.is_arisan:
        notes.append(date_text(standing.book.current.date))
    if prize and prize.quantity > 1:
        notes.append(_("{count} of {total} drawn", count=len(standing.wins_of(prize)), total=prize.quantity))
    if prize and prize == upcoming:
        notes.append(_("Next draw: {chance}", chance=words.chance(standing, prize)))
    redraw = _redraw(standing, wins[-1].event)
    return _stage(standing, prize, _winners(standing, wins), " · ".join(notes), redraw)


def _winners(standing: Standing, wins: Sequence[Win]) -> Node:
    """One winner, or a card for each of a batch. One who replaces a no-show stands out."""
    if len(wins) == 1:
        return stage.one_name(standing.names[wins[0].entry])
    replacement = wins[-1] if len(wins[-1].event.entries) == 1 else None
    wins = sorted(wins, key=lambda win: win.entry)  # In the list's order, so that a guest finds their coupon.
    buttons = [record_view.not_here_button(standing, win, win is replacement) for win in wins]
    return stage.many_names([standing.names[win.entry] for win in wins], buttons)


@remembered
def _next_step(standing: Standing, left_behind: str) -> MainButton:
    if must_move_on(standing, left_behind):
        return MainButton(_("Next: {prize}", prize=words.prize_name(standing, standing.next_prize)))
    if standing.next_prize is None:
        return MainButton(_("All drawn"), is_possible=False)
    if standing.series.is_arisan:
        return MainButton(_("Draw the winner"))
    count = drawing.batch_size(standing, standing.next_prize)
    return MainButton(_("Draw {count} winners", count=count) if count > 1 else _("Draw a winner"))


@remembered
def _buttons(label: str, can_advance: bool, can_redraw: bool, offers_redraw: bool) -> Node:
    advance = button(label, "primary", can_advance, id="draw", data_once=True, sends=Advance())
    not_here = button(
        _("Not here: draw again"),
        "",
        can_redraw,
        id="not-here",
        data_once=True,
        hidden=not offers_redraw,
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
