"""The clock, on the page and on a television."""

import math

from peluang.league.live import blinds as structure
from peluang.league.live import payouts, steps
from peluang.league.live.clock import Time
from peluang.league.live.model import Clock, Level, Live, Seat, Setup
from peluang.league.model import Night
from peluang_site.tools.league.screens.live.model import AddMinute, HaveMoved, RunOrPause, StepLevel
from peluang_site.tools.league.words import seat_text
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, projector_switch, sound_switch
from peluang_site.views.language import _, money, number, ordinal
from peluang_site.views.markup import Child, Node, facts, h

MOST_PRIZES_ON_THE_CLOCK = 6


def has_started(live: Live) -> bool:
    """Whether the clock has been touched."""
    return live.clock != Clock()


def view(night: Night, live: Live, time: Time) -> list[Node]:
    is_running = live.clock.since is not None
    face = h(
        "section.stage",
        h("p", level_name(live, time.row), id="level-name"),
        h("p", _time_left(time.left), id="time-left", role="timer"),
        h("p", _blinds_now(live.setup, time.row), id="blinds-now"),
        h("div", _facts(night, live), id="clock-facts"),
        h("ol", _prizes(night, live), id="clock-prizes"),
        id="clock",
        aria_label=_("Clock"),
        data_paused=has_started(live) and not is_running,
    )
    return [face, _buttons(is_running), _moves(live.moves)]


@remembered
def _buttons(is_running: bool) -> Node:
    def square(sign: str, label: str, **attributes: object) -> Node:
        return button(sign, "square", True, aria_label=label, title=label, **attributes)

    return h(
        "div",
        button(
            _("Pause") if is_running else _("Run"),
            "primary",
            id="run-clock",
            data_once=True,
            sends=RunOrPause(),
        ),
        square("‹", _("The level before"), data_once=True, sends=StepLevel(-1)),
        square("›", _("The next level"), data_once=True, sends=StepLevel(1)),
        square("+1", _("+1: add a minute"), id="add-minute", sends=AddMinute()),
        sound_switch(),
        projector_switch(),
        id="clock-buttons",
    )


@remembered
def _moves(moves: tuple[Seat, ...]) -> Node:
    """Who goes where."""
    lines = [h("li", h("strong", seat.player), f" → {seat_text(seat)}") for seat in moves]
    done = button(_("They have moved"), "small setup", id="moved", sends=HaveMoved())
    return h(
        "div.notice.with-buttons", h("div", h("ul", lines), role="status"), done, id="moves", hidden=not moves
    )


def _time_left(milliseconds: int) -> str:
    """Minutes and seconds. It reads 0:00 only once the time is up."""
    minutes, seconds = divmod(math.ceil(milliseconds / 1000), 60)
    return f"{minutes}:{seconds:02}"


def blinds(level: Level) -> str:
    """A level's blinds, with any ante."""
    if level.is_break:
        return _("Break")
    text = f"{number(level.small)} / {number(level.big)}"
    return f"{text} · {_('Ante')} {number(level.ante)}" if level.ante else text


def level_name(live: Live, row: int) -> str:
    """Which level it is, whether the clock is paused, and how rebuys stand."""
    setup = live.setup
    played = structure.number_of(setup.levels, row)
    is_break = setup.levels[row].is_break
    parts = [_("Break") if is_break else _("Level {number}", number=played)]
    if live.clock.since is None and live.clock.elapsed:
        parts.append(_("Paused"))
    coming = played + 1 if is_break else played
    if setup.rebuy_levels and coming <= setup.rebuy_levels:
        parts.append(_("Rebuys until level {number}", number=setup.rebuy_levels))
    elif setup.rebuy_levels:
        parts.append(_("Rebuys are over"))
    return " · ".join(parts)


@remembered
def _blinds_now(setup: Setup, row: int) -> list[Child]:
    """These blinds, and the next."""
    level = setup.levels[row]
    coming = list(setup.levels[row + 1 : row + 3])
    if coming and not coming[0].is_break:
        del coming[1:]
    following = _("Next: {blinds}", blinds=" → ".join(map(blinds, coming))) if coming else _("The last level")
    ante = h("small", f" {_('Ante')} {number(level.ante)}") if level.ante else None
    return [h("strong", blinds(level._replace(ante=0)), ante), h("span", following)]


@remembered
def _facts(night: Night, live: Live) -> Node:
    """Players left, the average stack and the prize money."""
    pairs = [
        (_("Players left"), f"{len(steps.still_in(night))} / {len(night.results)}"),
        (_("Average stack"), number(steps.average_stack(night, live.setup))),
    ]
    if pot := sum(payouts.pot(night, live.setup).prizes):
        pairs.append((_("Prize pool"), money(pot)))
    return facts(*pairs)


@remembered
def _prizes(night: Night, live: Live) -> list[Node]:
    """The first few prizes, or what was agreed in a deal."""
    if live.deal:
        won = payouts.winnings(night, live)
        return [h("li", h("span", player), money(won[player])) for player, _agreed in live.deal]
    shown = payouts.pot(night, live.setup).prizes[:MOST_PRIZES_ON_THE_CLOCK]
    return [h("li", h("span", ordinal(place)), money(prize)) for place, prize in enumerate(shown, 1) if prize]
