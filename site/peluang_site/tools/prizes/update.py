"""Which series is open, and following the store. Other messages go on to the module for their job."""

from collections.abc import Mapping
from functools import partial

from peluang.errors import InputError, Message
from peluang.names.model import MAX_ENTRIES
from peluang.prizes import formats
from peluang.prizes.model import Kind, Series
from peluang.prizes.standing import Standing
from peluang.slicing import work
from peluang_site.loop.effects import Read, Toast
from peluang_site.loop.messages import Opened
from peluang_site.loop.requests import Copy, DownloadCsv, OpenTool, Print, WriteLink
from peluang_site.loop.running import Action, Effect, Next, Program, first_to_answer
from peluang_site.loop.shelves import Add, Delete, Follow, Shelf, ShelfChanged
from peluang_site.loop.visit import World
from peluang_site.tools.prizes import editing, exports, hosting, limiting, people, sealing, stage_view, view
from peluang_site.tools.prizes.model import (
    Advance,
    Begin,
    DraftRead,
    EditLimit,
    Export,
    Printing,
    Prizes,
    Rolling,
    Storing,
)
from peluang_site.views.language import _
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.name_list import holding
from peluang_site.widgets.name_list.model import Options
from peluang_site.widgets.shelf.opening import BringBack, Deleted
from peluang_site.widgets.shelf.view import DeleteThing
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undo


def update(model: Prizes, message: object, world: World) -> Next[Prizes]:
    if model.today != world.today:
        model = model._replace(today=world.today)
    match message:
        case DraftRead(texts):
            return model._replace(draft=_draft(texts.get("", ""), model.is_arisan)), []
        case ShelfChanged(shelf):
            return _follow_shelf(model, shelf, world)
        case Opened(link):
            return _follow_link(model, link)
        case Export(to):
            return model, [_export(model.revealed, to)]
        case Printing(is_on):
            return model._replace(is_printing=is_on), []
        case DeleteThing(key):
            return model, [Delete(SERIES, key, partial(Deleted, key))]
        case Deleted(key, series):
            what = Message("deleting {name}", name=SERIES.title(series))
            return editing.with_undo(model, what, BringBack(key, series)), []
        case BringBack(key, series):
            opened, effects = _open(model, key)
            return opened, [Add(SERIES, key, series), *effects]
        case Undo():
            return _undo(model)
    updates = [hosting.update, people.update, limiting.update, editing.update, sealing.update]
    return first_to_answer(updates, model, message, world)


def _draft(text: str, is_arisan: bool) -> Series | None:
    try:
        draft = work.finish(formats.loads(text))
    except InputError:
        return None
    return draft if draft.is_arisan == is_arisan else None


def _follow_link(model: Prizes, link: Mapping[str, str]) -> Next[Prizes]:
    """Open the series in the link, or else the one that was last worked on."""
    things = model.kept
    linked = model.shelf.things.get(link.get("series", ""))
    if linked and linked.is_arisan != model.is_arisan:
        # The link goes first, or Back would lead here and on again.
        return model, [WriteLink({}), OpenTool(SERIES.tool_of(linked), link)]
    if "series" in link and link["series"] not in things:
        opened, _effects = _open(model, "")  # The link stays, in case the store was only slow.
        return opened, [Toast(_("That draw is not on this device."))]
    if "series" in link or "new" in link:
        return _open(model, link.get("series", ""))
    if model.key is None:
        return _open(model, max(things, key=lambda key: _last_time(things[key]), default=""))
    return _open(model, model.key)


def _last_time(series: Series) -> str:
    """What sorts series by their latest event. Ids sort by age."""
    return series.log[-1].id if series.log else ""


def _open(model: Prizes, key: str) -> Next[Prizes]:
    """Show a series. All that was about the last one ends, but its draws are in its log."""
    if key != model.key:
        model = Prizes(
            model.is_arisan, model.today, model.shelf, model.listing, key, model.draft, box=model.box
        )
    effects: list[Effect] = sealing.look_for_result(model)
    if key:
        effects.append(WriteLink({"series": key}))
    else:
        effects.append(WriteLink({"new": "1"} if model.kept else {}))
    return model, effects


def _follow_shelf(model: Prizes, shelf: Shelf[Series], world: World) -> Next[Prizes]:
    """A draw that another tab has made is revealed here too, as on a second screen."""
    before = model.shelf.things.get(model.key or "")
    is_waiting = model.key == "" and not (model.kept or model.draft or model.phase)
    model = model._replace(shelf=shelf)
    if is_waiting and model.kept:  # The first series on this device has begun in another tab.
        return _open(model, max(model.kept))
    if model.key and model.key not in shelf.things:
        return _open(model, "")
    if before is None or before.log == model.series.log:
        return model, []
    known = {event.id for event in before.log}
    news = [event for event in model.series.log if event.id not in known]
    hidden = model.hidden_draws
    draws = hidden + tuple(event.id for event in news if event.kind is Kind.WON and event.id not in hidden)
    if isinstance(model.phase, Storing):
        return model._replace(phase=Storing(draws)), []
    was_undone = isinstance(model.phase, Rolling) and not stage_view.last_of(Standing(model.series), draws)
    if draws != hidden or was_undone:
        return hosting.roll(model, draws, world)
    return model, []


def _export(series: Series, to: str) -> Effect:
    if to == "copy":
        return Copy(exports.as_message(Standing(series)))
    if to == "csv":
        return DownloadCsv(SERIES.title(series), exports.as_csv(Standing(series)))
    return Print()


def _undo(model: Prizes) -> Next[Prizes]:
    offered = view.undos(model)
    rest, effects = stack.take_back(offered)
    if offered == model.undos:
        return model._replace(undos=rest), effects
    return model, effects


def start(is_arisan: bool) -> list[Action]:
    """The effects that begin a visit."""
    return [Read("tab", editing.draft_key(is_arisan), DraftRead), Follow(SERIES)]


def needs_list(model: Prizes, message: object) -> bool:
    """Whether this press copies the list into a new series."""
    return isinstance(message, Advance | Begin | EditLimit) and not model.key


OPTIONS = Options(weights=True, most_names=MAX_ENTRIES, counts_ranges=True)
PROGRAM = holding.program(Program(Prizes(), update, view.view, start(False)), OPTIONS, needs_list)
