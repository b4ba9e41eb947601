"""The messages of a new exchange's fields."""

from peluang.errors import InputError, Message
from peluang.gifts import drawing, steps
from peluang.gifts.model import Exchange
from peluang.slicing.work import Work
from peluang_site.loop.effects import Compute
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.gifts import changing, planning
from peluang_site.tools.gifts.model import BarPair, Gifts, MakeDraw, RulesChecked, UnbarPair
from peluang_site.views.faults import about
from peluang_site.views.fields import Fields, Typed
from peluang_site.widgets.grouping import model as grouping
from peluang_site.widgets.grouping.model import DropGroup, MakeGroup, TickForGroup
from peluang_site.widgets.kept.exchanges import EXCHANGES
from peluang_site.widgets.shelf import drafts
from peluang_site.widgets.shelf.drafts import DraftRead


def update(model: Gifts, message: object, world: World) -> Next[Gifts]:
    match message:
        case DraftRead(fields):
            return model._replace(draft=fields), []
        case RulesChecked(verdict):
            return model._replace(verdict=verdict), []
        case _ if model.key or model.envelope:
            return model, []
        case Typed(field, value):
            return _with_draft(model, model.draft.put(field, value))
        case TickForGroup() | MakeGroup() | DropGroup():
            return _with_draft(model, grouping.update(model.draft, message, planning.labels(model)))
        case BarPair():
            return _bar_pair(model)
        case UnbarPair(giver, receiver):
            others = [pair for pair in model.draft.rows("barred") if pair != [giver, receiver]]
            return _with_draft(model, model.draft.put_rows("barred", others))
        case MakeDraw():
            model.listing.require(1)
            with about("make-group"):
                if len(set(grouping.ticked(model.draft)) & planning.labels(model).keys()) > 1:
                    raise InputError(
                        "Some names are ticked but not yet a household. Finish that, or untick them."
                    )
            new = planning.undrawn(model)._replace(details=planning.details(model.draft))
            return changing.draw(model, Message("the draw"), steps.draw(new, world.source), new=new)
    return model, []


def _with_draft(model: Gifts, draft: Fields) -> Next[Gifts]:
    return model._replace(draft=draft), [drafts.keep(EXCHANGES.tool, draft)]


def _bar_pair(model: Gifts) -> Next[Gifts]:
    pair = [model.draft.text("bar-giver"), model.draft.text("bar-receiver")]
    with about("bar-giver"):
        if len(planning.labels(model).keys() & pair) != 2:
            raise InputError("Choose two different people first.")
    others = [each for each in model.draft.rows("barred") if each != pair]
    return _with_draft(model, model.draft.put_rows("barred", [*others, pair]).without("bar-receiver"))


def check_rules(model: Gifts) -> Compute:
    """The effect that answers with `RulesChecked`."""
    return Compute("rules", _with_one_choice(planning.undrawn(model)), RulesChecked, RulesChecked)


def _with_one_choice(undrawn: Exchange) -> Work[tuple[str, ...]]:
    if not any(undrawn.rules):  # Too few names is no news while they are being typed.
        return ()
    givers = yield from drawing.check(undrawn.puzzle_of(range(len(undrawn.names))))
    return tuple(undrawn.names[giver] for giver in givers)
