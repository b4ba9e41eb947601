"""Which tournament is shown, and how. Messages that change one go on to the module for their job."""

from peluang.tournament import formats
from peluang.tournament.model import Tournament
from peluang_site.loop.effects import Compute, Send, Stop
from peluang_site.loop.messages import Opened
from peluang_site.loop.requests import Announce, Copy, CopyLink, Cue, Print
from peluang_site.loop.running import Effect, Next, Program, first_to_answer
from peluang_site.loop.shelves import Follow
from peluang_site.loop.visit import World
from peluang_site.tools.tournament import chat, drawing, managing, planning, revealing, scoring, view
from peluang_site.tools.tournament.changing import OPENING
from peluang_site.tools.tournament.model import (
    Advance,
    Cup,
    Explain,
    Export,
    LinkRead,
    MakeDraw,
    Printing,
    Projected,
    RevealUpTo,
    TurnTo,
    progress_of,
)
from peluang_site.views.fields import Typed
from peluang_site.views.language import _
from peluang_site.widgets.kept.tournaments import TOURNAMENTS
from peluang_site.widgets.name_list import holding
from peluang_site.widgets.name_list.model import Options
from peluang_site.widgets.shelf import drafts

READING = "reading a link"
# Telegram cuts a message at 4,096 characters, and the address takes some.
LONGEST_LINK = 3950


def update(model: Cup, message: object, world: World) -> Next[Cup]:
    match message:
        case Opened(link) if "view" in link:
            return model._replace(posted_on=link.get("on", "")), [
                Compute(READING, formats.unpacked(link["view"]), LinkRead, LinkRead)
            ]
        case Opened(link):
            draft = model.draft.put("from", "teams") if link.get("new") == "teams" else model.draft
            opened, effects = OPENING.update(model._replace(posted=None, draft=draft), message, world)
            return opened, [Stop(READING), *effects]
        case LinkRead(posted):
            return OPENING.afresh(model)._replace(posted=posted, posted_on=model.posted_on), []
        case Projected(is_on):
            return model._replace(is_projected=is_on), []
        case Printing(is_on):
            return model._replace(is_printing=is_on), []
        case Advance() if not model.shown:
            return model, [Send(MakeDraw())]
    updates = [_look, OPENING.update, drawing.update, scoring.update, managing.update]
    return first_to_answer(updates, model, message, world)


def _look(model: Cup, message: object, world: World) -> Next[Cup]:
    """What someone with only the link can do too."""
    tournament = model.shown
    if tournament is None:
        return model, []
    match message:
        case Typed(field, value):
            return model._replace(fields=model.fields.put(field, value)), []
        case TurnTo(value):
            return model._replace(round=int(value)), []
        case Explain(entrant):
            return model._replace(explained=None if entrant == model.explained else entrant), []
        case RevealUpTo(count):
            return model._replace(revealed=count), []
        case Advance() if (count := revealing.count_shown(model)) is not None:
            return _reveal_next(model, tournament, count)
        case Export(to):
            return model, _export(model, tournament, to, world)
    return model, []


def _reveal_next(model: Cup, tournament: Tournament, count: int) -> Next[Cup]:
    order = revealing.order(tournament)
    if count >= len(order):
        return model._replace(revealed=None), []
    said = f"{tournament.name(order[count])}: {revealing.where(tournament, count)}"
    return model._replace(revealed=count + 1), [Announce(said), Cue(Advance())]


def _export(model: Cup, tournament: Tournament, to: str, world: World) -> list[Effect]:
    if to == "print":
        return [Print()]
    if to == "text":
        return [Copy(chat.as_text(progress_of(tournament), model.round))]
    link = {"view": formats.packed(tournament), "on": model.posted_on if model.posted else world.time}
    if len(link["view"]) > LONGEST_LINK:
        return [CopyLink(link, _("This link is long. Telegram cuts it off, so send it another way."))]
    return [CopyLink(link)]


def _needs_list(model: Cup, message: object) -> bool:
    return isinstance(message, MakeDraw) and not model.key and not planning.is_of_teams(model)


_TOOL = Program(Cup(), update, view.view, [drafts.recall(TOURNAMENTS.tool), Follow(TOURNAMENTS)])
PROGRAM = holding.program(_TOOL, Options(), _needs_list)
