"""The clock, on the page and on a television."""

import math

from peluang.league import entry
from peluang.league.live import blinds as structure
from peluang.league.live import clock, payouts, steps
from peluang.league.live.clock import Time
from peluang.league.live.model import Clock, Level, Live, Setup
from peluang.league.model import Night
from peluang_site.tools.league.screens.live.model import AddMinute, Device, RunOrPause, StepLevel
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, projector_switch
from peluang_site.views.fields import ON, Fields, Typed
from peluang_site.views.language import _, first_few, money, number, ordinal
from peluang_site.views.markup import Child, Node, facts, h, icon

MOST_PRIZES_ON_THE_CLOCK = 6
PLAYERS_ON_TV = "players-on-tv"


def has_started(live: Live) -> bool:
    """Whether the clock has been touched."""
    return live.clock != Clock()


def view(night: Night, live: Live, time: Time, device: Device, fields: Fields) -> list[Node]:
    is_running = live.clock.since is not None
    face = h(
        "section.stage",
        h("p", level_name(live, time.row), id="level-name"),
        h("p", _time_left(time.left), id="time-left", role="timer"),
        h("p", _blinds_now(live.setup, time.row), id="blinds-now"),
        h("div", _facts(night, live, _until_break(live, time)), id="clock-facts"),
        h("ol", _prizes(night, live), id="clock-prizes"),
        id="clock",
        aria_label=_("Clock"),
        data_paused=has_started(live) and not is_running,
    )
    buttons = _buttons(is_running, device.sound == "on", fields.is_on(PLAYERS_ON_TV))
    return [face, buttons, _warnings(device if is_running and not steps.has_winner(night) else None)]


@remembered
def _warnings(device: Device | None) -> Node:
    """What would keep the host from hearing of the next level."""
    said = []
    if device and device.sound == "silent":
        said.append(_("The alarm is silent. Tap anywhere to turn it on."))
    if device and device.may_sleep:
        said.append(
            _("The screen may turn off, and the alarm with it. Tap to try again, or turn off auto-lock.")
        )
    return h(
        "div.notice", [h("p", text) for text in said], id="clock-warnings", role="status", hidden=not said
    )


def _until_break(live: Live, time: Time) -> str:
    wait = clock.until_break(live.setup.levels, time)
    return "" if wait is None else _("{count} min", count=math.ceil(wait / clock.MINUTE))


@remembered
def _buttons(is_running: bool, is_sounding: bool, shows_players: bool) -> Node:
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
        button(
            [icon("sound"), icon("mute")],
            "square",
            id="sound",
            aria_pressed="true" if is_sounding else "false",
            aria_label=_("Sound"),
            title=_("Sound"),
        ),
        button(
            _("Players"),
            "projector-only",
            id=PLAYERS_ON_TV,
            aria_pressed="true" if shows_players else "false",
            sends=Typed(PLAYERS_ON_TV, "" if shows_players else ON),
        ),
        projector_switch(),
        id="clock-buttons",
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
def _facts(night: Night, live: Live, until_break: str) -> Node:
    """Players left, the average stack, the prize money and the next break, as far as the night has them."""
    pairs = []
    is_over = steps.has_winner(night)
    if is_over:
        best = [result.player for result in entry.finished(night).results if result.place == 1]
        pairs.append((_("Winner"), first_few(best, 2)))
    elif night.results:
        pairs.append((_("Players left"), f"{len(steps.still_in(night))} / {len(night.results)}"))
        pairs.append((_("Average stack"), number(steps.average_stack(night, live.setup))))
    else:
        pairs.append((_("Starting stack"), number(live.setup.plan.stack)))
    if pot := sum(payouts.pot(night, live.setup).prizes):
        pairs.append((_("Prize pool"), money(pot)))
    if until_break and not is_over:
        pairs.append((_("Break in"), until_break))
    return facts(*pairs)


@remembered
def _prizes(night: Night, live: Live) -> list[Node]:
    """The first few prizes, or what was agreed in a deal."""
    if live.deal and entry.has_prizes(night):
        won = payouts.winnings(night, live)
        return [h("li", h("span", h("bdi", player)), money(won[player])) for player, _agreed in live.deal]
    shown = payouts.pot(night, live.setup).prizes[:MOST_PRIZES_ON_THE_CLOCK]
    return [h("li", h("span", ordinal(place)), money(prize)) for place, prize in enumerate(shown, 1) if prize]
