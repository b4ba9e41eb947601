"""Starting, editing, deleting and handing over nights."""

from peluang.errors import Message
from peluang.league import editing, entry, handing
from peluang.league.model import Draft, Night
from peluang.storage import packing, records
from peluang_site.loop.effects import Refuse, Toast
from peluang_site.loop.requests import Copy, CopyLink, Download, Focus
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.league import changes, routes, words
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.nights.model import (
    CopyMessage,
    CopyNightLink,
    DeleteNight,
    DownloadNight,
    EditNight,
    FileRead,
    FileRefused,
    Nights,
    ShowAllNights,
    UnfoldNight,
)
from peluang_site.tools.league.words import named
from peluang_site.views.faults import about
from peluang_site.views.language import _


def update(model: Leagues, screen: Nights, message: object) -> Next[Leagues]:
    league = model.league
    match message:
        case ShowAllNights():
            return model._replace(screen=screen._replace(shows_all=True)), []
        case UnfoldNight(night_id, is_open):
            unfolded = screen.unfolded | {night_id} if is_open else screen.unfolded - {night_id}
            return model._replace(screen=screen._replace(unfolded=unfolded)), []
        case EditNight(night_id):
            return _edit(model, editing.night_with_id(league, night_id))
        case DeleteNight(night_id):
            what = Message("deleting {night}", night=named(editing.night_with_id(league, night_id)))
            model, effects = changes.commit(
                model, what, lambda league: editing.delete_night(league, night_id)
            )
            return model, [*effects, Focus("#undo")]
        case CopyMessage(night_id) if model.scored:
            return model, [Copy(words.night_as_text(model.scored.league, night_id, model.scored.season))]
        case CopyNightLink(night_id):
            text = handing.write(league, editing.night_with_id(league, night_id))
            return model, [CopyLink({"night": packing.pack(text)})]
        case DownloadNight(night_id):
            night = editing.night_with_id(league, night_id)
            return model, [
                Download(f"peluang-night-{night.date}.json", handing.write(league, night), "application/json")
            ]
        case FileRead(content):
            with about("night-file"):
                text = records.text_of(content)
                handing.read(text)
            return routes.go(model, {"night": packing.pack(text), "into": model.key})
        case FileRefused(error):
            return model, [Refuse(error, "night-file")]
    return model, []


def enter(model: Leagues, world: World) -> Next[Leagues]:
    """Go on with the new night, or start one."""
    model = model.with_desk(model.desk._replace(new_night=""))
    draft = model.league.draft
    if draft and not draft.replaces:
        return routes.go(model, routes.link_to(model.key, "entry"))
    night = entry.start(model.league, world.today)._replace(id=world.new_key())
    return _start(model, Message("starting a night"), Draft(night))


def _edit(model: Leagues, night: Night) -> Next[Leagues]:
    draft = model.league.draft
    if draft and draft.replaces == night:
        return routes.go(model, routes.link_to(model.key, "entry"))
    return _start(model, Message("editing {night}", night=named(night)), Draft(night, replaces=night))


def _start(model: Leagues, what: Message, draft: Draft) -> Next[Leagues]:
    left = model.league.draft
    model, effects = changes.change(model, what, lambda league: editing.start_draft(league, draft))
    if left and left.is_changed_edit:
        said = _("Your unsaved edit of {night} is discarded. Undo brings it back.", night=named(left.night))
        effects = [*effects, Toast(said)]
    model, moving = routes.go(model, routes.link_to(model.key, "entry"))
    return model, [*effects, *moving]


def discard_edit(model: Leagues) -> Next[Leagues]:
    """Drop the edit of a saved night that was left."""
    draft = model.league.draft
    if not draft or not draft.replaces:
        return model, []
    what = Message("discarding {night}", night=named(draft.night))
    return changes.commit(model, what, lambda league: editing.discard_draft(league, draft.night.id))
