"""What each message does to the wheel."""

from collections.abc import Mapping
from contextlib import suppress

from peluang import InputError, wheel
from peluang.draw.rules import WINNERS, Rule
from peluang.errors import Message
from peluang.lists import steps
from peluang.names import entries
from peluang.names.model import MAX_NAMES
from peluang.wheel import History, Win
from peluang_site.loop.effects import After, Read, Send, Toast, Write
from peluang_site.loop.messages import Left, Opened
from peluang_site.loop.requests import Announce, Copy, Cue, OpenTool, Reveal
from peluang_site.loop.running import Effect, Next, Program
from peluang_site.loop.visit import World
from peluang_site.tools.wheel import view
from peluang_site.tools.wheel.model import (
    Clear,
    CopyWinners,
    HistoriesRead,
    Land,
    PutBack,
    Ready,
    Remove,
    Revert,
    Spin,
    Spinning,
    UseReady,
    Wheel,
)
from peluang_site.views.faults import about
from peluang_site.views.fields import Typed
from peluang_site.views.language import _, first_few
from peluang_site.widgets.handover import parcels
from peluang_site.widgets.handover.parcels import Carry, Parcel
from peluang_site.widgets.name_list import holding
from peluang_site.widgets.name_list.listing import ChangeList, ListChanged, Listing, some_names
from peluang_site.widgets.name_list.model import OpenLines, Options, Reopen
from peluang_site.widgets.results.view import numbered
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undo

SPIN_SECONDS = 4
HISTORY_KEY = "wheel-winners"


def _open_ready(model: Wheel) -> Ready | None:
    """The ready list, unless the visitor has since changed it, saved it or opened another."""
    is_open = model.ready and not model.listing.key and model.listing.names.typed == model.ready.lines
    return model.ready if is_open else None


def update(model: Wheel, message: object, world: World) -> Next[Wheel]:
    match model.spinning, message:
        case _, Typed(field, value):
            return model._replace(fields=model.fields.put(field, value)), []
        case _, HistoriesRead(texts):
            return model._replace(histories=_readable(texts)), []
        case _, ListChanged(listing):
            return _follow_list(model, listing)
        case Spinning(), Opened():
            return model, [Cue(model.spinning)]
        case None, Spin():
            return _spin(model, world)
        case Spinning(winners=winners), Land():
            return _land(model, winners)
        case None, Remove() if model.result:
            return _remove(model)
        case None, PutBack(everyone) if model.listing.names.winners:
            return _put_back(model, everyone)
        case None, Clear():
            return _clear(model)
        case None, Undo():
            undos, effects = stack.take_back(model.undos)
            return model._replace(undos=undos), effects
        case None, Revert(step, wins):
            return _record(model, model.history.with_wins(wins), ChangeList(step))
        case _, UseReady(lines):
            ready = _open_ready(model)
            back = ready.back if ready else Reopen(model.listing.key, model.listing.names)
            return model._replace(ready=Ready(lines, back)), [Send(OpenLines(lines))]
        case _, Left() if ready := _open_ready(model):
            return model._replace(ready=None), [Send(ready.back)]
        case _, CopyWinners():
            return model, [Copy(numbered(view.names_of(view.landed(model).counting, model.listing.names)))]
        case _, Carry("draw"):
            rule = Rule(WINNERS, model.fields.whole("count", 1, MAX_NAMES))
            return model, [OpenTool("draw", parcel=Parcel(rule=rule, without_winners=True))]
        case _, Carry(tool):
            return model, [parcels.with_people(tool, model.listing.names.still_in)]
    return model, []


def _readable(texts: Mapping[str, str]) -> dict[str, History]:
    histories = {}
    for key, text in texts.items():
        with suppress(InputError):
            histories[key] = wheel.loads(text)
    return histories


def _record(model: Wheel, history: History, *effects: Effect) -> Next[Wheel]:
    """Make this the open list's history, through a reload too."""
    key = model.listing.key
    recorded = model._replace(histories={**model.histories, key: history})
    return recorded, [*effects, Write("tab", HISTORY_KEY + key, wheel.dumps(history))]


def _follow_list(model: Wheel, listing: Listing) -> Next[Wheel]:
    model = model._replace(listing=listing)
    was_just_saved = listing.key and listing.key not in model.histories and model.history.wins
    if was_just_saved:
        return _record(model, model.history)
    return model, []


def _spin(model: Wheel, world: World) -> Next[Wheel]:
    """The winners are recorded before anything moves."""
    model.listing.require(1)
    people = model.listing.names.still_in
    count = model.fields.whole("count", 1, MAX_NAMES)
    with about("names"):
        weights = [entry.weight for entry in entries.weighted(people)]
    with about("count"):
        if not people:
            raise InputError("Everyone has been removed. Put them back to spin again.")
        history = wheel.spin(model.history, people, weights, count, world.source)
    start_angle = view.resting_angle(model.history, people, weights)
    angle = view.resting_angle(history, people, weights)
    skipped = world.head_start(SPIN_SECONDS)
    spinning = Spinning(
        people, history.last_spin, start_angle, angle, world.milliseconds - int(1000 * skipped)
    )
    landing = After(world.motion(SPIN_SECONDS - skipped), Land())
    return _record(model._replace(spinning=spinning), history, Reveal("#wheel"), Cue(spinning), landing)


def _land(model: Wheel, winners: tuple[Win, ...]) -> Next[Wheel]:
    names = first_few([win.name for win in winners], 20)
    landed = model._replace(spinning=None)
    if winners[0] in model.history.wins:
        return landed, [Cue(Land()), Announce(names)]
    # The winners belong to a list that is no longer open, so the page does not show them.
    return landed, [Toast(_("The list changed during the spin. The wheel stopped on {names}.", names=names))]


def _remove(model: Wheel) -> Next[Wheel]:
    ids = tuple(win.person for win in model.result)
    people = [person for person in model.listing.names.people if person.id in ids]
    what = Message("removing {names}", names=some_names(people))
    undos = stack.add(model.undos, what, Revert(steps.put_back(ids), ()))
    return model._replace(undos=undos), [ChangeList(steps.remove_winners([ids]))]


def _put_back(model: Wheel, everyone: bool) -> Next[Wheel]:
    names = model.listing.names
    groups = names.removed
    if not everyone:
        groups = tuple(group for group in groups if names.winners[-1].id in group)
    ids = {each for group in groups for each in group}
    what = Message(
        "putting back {names}", names=some_names([person for person in names.winners if person.id in ids])
    )
    undos = stack.add(model.undos, what, Revert(steps.remove_winners(groups), model.history.wins))
    return _record(model._replace(undos=undos), model.history.put_back(ids), ChangeList(steps.put_back(ids)))


def _clear(model: Wheel) -> Next[Wheel]:
    off_the_wheel = {person.id for person in model.listing.names.winners}
    back = Revert(steps.put_back(()), model.history.wins)
    undos = stack.add(model.undos, Message("clearing the winners"), back)
    return _record(model._replace(undos=undos), model.history.cleared(off_the_wheel))


def _needs_list(_model: Wheel, message: object) -> bool:
    return isinstance(message, Spin | Carry)


WHEEL = Program(Wheel(), update, view.view, start=[Read("tab", HISTORY_KEY, HistoriesRead)])
PROGRAM = holding.program(WHEEL, Options(weights=True, removals=True), _needs_list)
