"""Running a night: its clock, blinds, seats, prizes and deal. We record money, and never move it."""

from collections.abc import Callable
from functools import partial

from peluang import InputError
from peluang.errors import Message
from peluang.league import entry
from peluang.league.live import blinds, clock, steps
from peluang.league.live.clock import Levels
from peluang.league.live.model import MAX_CHIPS, TABLE_SIZES, Clock, Level, Live
from peluang.league.model import Night
from peluang.league.money import MAX_IN_A_DEAL
from peluang.text.numerals import parse_amount, parse_whole, plain
from peluang_site.loop.requests import Copy, Reveal
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.league import words
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.entry import draft
from peluang_site.tools.league.screens.entry.model import Deal, Entry
from peluang_site.tools.league.screens.live import setup, view
from peluang_site.tools.league.screens.live.clock_view import has_started
from peluang_site.tools.league.screens.live.model import (
    AcceptDeal,
    AddMinute,
    Balance,
    CancelDeal,
    ChangeRow,
    ChooseHolder,
    CopyResult,
    DrawSeats,
    GoLive,
    HaveMoved,
    MarkPaid,
    Propose,
    RunOrPause,
    SetCell,
    SetSetup,
    SetStack,
    StepLevel,
    WorkOutDeal,
)
from peluang_site.views.faults import Fault, about
from peluang_site.views.fields import ON, Fields


def update(model: Leagues, screen: Entry, message: object, world: World) -> Next[Leagues]:
    if isinstance(message, GoLive):
        league = model.league
        what = Message("running the night live")
        model, effects = draft.change(model, screen, world, what, lambda night: steps.start(night, league))
        return model, [*effects, Reveal("#league-bar")]
    live = model.night.live
    if live is None:
        return model, []

    match message:
        case RunOrPause():
            running = live.clock.since is None
            what = Message("starting the clock") if running else Message("pausing the clock")
            model, effects = _set_clock(
                model, screen, world, what, partial(clock.set_running, running=running)
            )
            if model.night.results and not has_started(live):  # Make room for the players.
                return model, [*effects, Reveal("#clock", to_top=True)]
            return model, effects
        case StepLevel(by):
            return _set_clock(model, screen, world, Message("changing the level"), partial(clock.step, by=by))
        case AddMinute():
            return _set_clock(model, screen, world, Message("adding a minute"), clock.add_minute)
        case Propose():
            return _propose(model, screen, world, live)
        case SetSetup(field, text):
            return _set_setup(model, screen, world, field, text)
        case SetCell(row) if row < len(live.setup.levels):
            return _set_cell(model, screen, world, live.setup.levels, message)
        case ChangeRow(row, action) if row < len(live.setup.levels):
            old = live.setup.levels[row]
            rows = {"delete": [], "level": [old, old], "break": [old, Level(live.setup.plan.break_minutes)]}
            return _replace_row(model, screen, world, row, old, rows[action])
        case DrawSeats():
            with about("table-size"):
                return _draw_seats(model, screen, world, live)
        case HaveMoved():
            return _clear_moves(model, screen, world, live)
        case Balance(seat):
            what = Message("moving {name}", name=seat.player)
            screen = _without_typed(screen, {"free-seat"})
            return draft.change(model, screen, world, what, lambda night: steps.balance(night, seat))
        case CopyResult() if steps.has_winner(model.night):
            return model, [Copy(words.result_as_text(model.league.name, entry.finished(model.night), {}))]
        case SetStack(player, text):
            return model._replace(
                screen=screen._replace(stacks={**screen.stacks, player: text}, deal=None)
            ), []
        case WorkOutDeal() if 2 <= len(steps.still_in(model.night)) <= MAX_IN_A_DEAL:
            return model._replace(screen=screen._replace(deal=_read_deal(screen, model.night))), [
                Reveal("#deal-shares")
            ]
        case AcceptDeal(by_icm) if screen.deal and screen.deal.night == model.night:
            return _accept_deal(model, screen, world, screen.deal, by_icm)
        case CancelDeal():
            return draft.change(model, screen, world, Message("cancelling the deal"), steps.cancel_deal)
        case MarkPaid(player, has_paid):
            what = Message("what {name} has paid", name=player)
            return draft.change(
                model, screen, world, what, lambda night: steps.mark_paid(night, player, bool(has_paid))
            )
        case ChooseHolder(holder):
            return _change(
                model, screen, world, Message("who holds the cash"), lambda live: live._replace(holder=holder)
            )
    return model, []


def _change(
    model: Leagues, screen: Entry, world: World, what: Message, step: Callable[[Live], Live]
) -> Next[Leagues]:
    return draft.change(model, screen, world, what, lambda night: steps.change(night, step))


def _set_clock(
    model: Leagues, screen: Entry, world: World, what: Message, change: Callable[[Clock, Levels, int], Clock]
) -> Next[Leagues]:
    def step(live: Live) -> Live:
        return live._replace(clock=change(live.clock, live.setup.levels, world.milliseconds))

    return _change(model, screen, world, what, step)


def _without_typed(screen: Entry, stored: set[str]) -> Entry:
    """These fields show the stored night again, so that they follow an Undo or another tab."""
    return screen._replace(
        fields=Fields({field: text for field, text in screen.fields.texts.items() if field not in stored})
    )


def _propose(model: Leagues, screen: Entry, world: World, live: Live) -> Next[Leagues]:
    texts = setup.plan_texts(live.setup.plan, screen.fields)
    plan = setup.read_plan(texts, setup.expected_players(model.night, live.setup.plan))
    with about("propose"):
        levels = blinds.propose(plan)

    def step(live: Live) -> Live:
        changed = steps.with_levels(live, levels, world.milliseconds)
        return changed._replace(setup=changed.setup._replace(plan=plan))

    screen = _without_typed(screen, set(texts) - {"plan-players"})
    return _change(model, screen, world, Message("the blinds"), step)


def _set_setup(model: Leagues, screen: Entry, world: World, field: str, text: str) -> Next[Leagues]:
    try:
        what, step = setup.read_setup(field, text)
    except InputError as error:
        return draft.refuse(model, screen, text, Fault(field, error, label=setup.setup_labels()[field]))
    return _change(model, screen, world, what, lambda live: live._replace(setup=step(live.setup)))


def _set_cell(model: Leagues, screen: Entry, world: World, levels: Levels, typed: SetCell) -> Next[Leagues]:
    row, name, text = typed
    try:
        new = blinds.with_value(levels[row], name, setup.read_cell(name, text))
        return _replace_row(model, screen, world, row, levels[row], [new])
    except InputError as error:
        label = f"{view.row_name(levels, row)}, {setup.cell_labels()[name]}"
        return draft.refuse(model, screen, text, Fault(f"{name}-of-{row}", error, label=label))


def _replace_row(
    model: Leagues, screen: Entry, world: World, row: int, old: Level, new: list[Level]
) -> Next[Leagues]:
    now = world.milliseconds
    return _change(
        model, screen, world, Message("the blinds"), lambda live: steps.replace_row(live, row, old, new, now)
    )


def _draw_seats(model: Leagues, screen: Entry, world: World, live: Live) -> Next[Leagues]:
    """The seats are drawn once. On another tab's version of the night, only newcomers are seated anew."""
    typed = screen.fields.texts.get("table-size", str(live.setup.table_size))
    size = parse_whole(typed, TABLE_SIZES[0], TABLE_SIZES[-1])

    def with_size(live: Live) -> Live:
        return live._replace(setup=live.setup._replace(table_size=size))

    seats = steps.live_of(steps.draw_seats(steps.change(model.night, with_size), world.source)).seats
    screen = _without_typed(screen, {"table-size"})
    return _change(
        model,
        screen,
        world,
        Message("the seats"),
        lambda live: with_size(live)._replace(seats=seats, moves=()),
    )


def _clear_moves(model: Leagues, screen: Entry, world: World, shown: Live) -> Next[Leagues]:
    def step(live: Live) -> Live:
        return live._replace(moves=tuple(seat for seat in live.moves if seat not in shown.moves))

    return _change(model, screen, world, Message("the seats"), step)


def _read_deal(screen: Entry, night: Night) -> Deal:
    stacks = {}
    for at, player in enumerate(steps.still_in(night)):
        with about(f"stack-{at}", label=player):
            stacks[player] = parse_whole(plain(parse_amount(screen.stacks.get(player) or "0")), 1, MAX_CHIPS)
    with about("work-out-deal"):
        steps.deal_shares(night, stacks, by_icm=False)  # It refuses a night without prizes.
    return Deal(night, stacks)


def _accept_deal(model: Leagues, screen: Entry, world: World, deal: Deal, by_icm: bool) -> Next[Leagues]:
    def step(night: Night) -> Night:
        return steps.accept_deal(night, deal.stacks, by_icm, world.milliseconds)

    model, effects = draft.change(model, screen.with_field("settling", ON), world, Message("the deal"), step)
    return model, [*effects, Reveal("#settling")]
