"""The messages of a new tournament's fields, and of its draw."""

from functools import partial

from peluang.errors import Message
from peluang.tournament import drawing, steps
from peluang.tournament.model import Draw, Tournament, check_names
from peluang_site.loop.effects import Compute, Refuse
from peluang_site.loop.requests import Announce, Cue, Reveal
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.tournament import planning
from peluang_site.tools.tournament.changing import OPENING, change
from peluang_site.tools.tournament.model import Cup, Drawn, MakeDraw, NotDrawn, Redraw, TapSeed
from peluang_site.views.faults import about
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import _
from peluang_site.widgets.grouping import model as grouping
from peluang_site.widgets.grouping.model import DropGroup, MakeGroup, TickForGroup
from peluang_site.widgets.kept.tournaments import TOURNAMENTS
from peluang_site.widgets.shelf import drafts
from peluang_site.widgets.shelf.drafts import DraftRead


def update(model: Cup, message: object, world: World) -> Next[Cup]:
    match message:
        case DraftRead(fields):
            return model._replace(draft=fields), []
        case Redraw() if model.own and not model.is_drawing:
            return _draw(model, model.own, len(model.own.draw.groups), world)
        case Drawn(tournament, draw) if model.is_drawing:
            return _use(model._replace(is_drawing=False), tournament, draw, world)
        case NotDrawn(error) if model.is_drawing:
            return model._replace(is_drawing=False), [Refuse(error, "" if model.key else "draw")]
    return (model, []) if model.key or model.posted else _plan(model, message, world)


def _plan(model: Cup, message: object, world: World) -> Next[Cup]:
    match message:
        case Typed(field, value):
            return _with_draft(model, model.draft.put(field, value))
        case TapSeed(person):
            seeds = planning.seeds(model.draft, planning.entrants(model))
            seeds = [seed for seed in seeds if seed != person] if person in seeds else [*seeds, person]
            return _with_draft(model, model.draft.put("seeds", "\n".join(seeds)))
        case TickForGroup() | MakeGroup() | DropGroup():
            return _with_draft(model, grouping.update(model.draft, message, planning.labels(model)))
        case MakeDraw() if not model.is_drawing:
            model.listing.require(1)
            tournament = planning.undrawn(model)
            with about("draw"):
                check_names([entrant.name for entrant in tournament.entrants])
            return _draw(
                model, tournament, planning.group_count(model.draft, len(tournament.entrants)), world
            )
    return model, []


def _with_draft(model: Cup, draft: Fields) -> Next[Cup]:
    return model._replace(draft=draft), [drafts.keep(TOURNAMENTS.tool, draft)]


def _draw(model: Cup, tournament: Tournament, groups: int, world: World) -> Next[Cup]:
    work = drawing.draw(tournament, groups, world.source)
    return model._replace(is_drawing=True), [Compute("draw", work, partial(Drawn, tournament), NotDrawn)]


def _use(model: Cup, drawn_from: Tournament, draw: Draw, world: World) -> Next[Cup]:
    """The draw is kept whole at once. A projector only shows it a name at a time."""
    step = steps.use_draw(draw, drawn_from)
    if model.key:
        model, effects = change(model._replace(round=None), Message("the new draw"), step)
    else:
        model, forget_draft = _with_draft(model, Fields())
        model, effects = OPENING.add(model, world.new_key(), step(drawn_from))
        effects = [*effects, *forget_draft, Announce(_("The draw is made."))]
    return model._replace(revealed=0), [*effects, Reveal("#cup-title"), Cue(MakeDraw())]
