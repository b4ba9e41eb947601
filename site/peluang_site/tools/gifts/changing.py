"""The messages that give an exchange its pairs, or change them or its details."""

from functools import partial

from peluang.errors import Message
from peluang.gifts import steps
from peluang.gifts.model import Details, Exchange
from peluang.gifts.puzzle import LEAST_PEOPLE, MAX_PEOPLE
from peluang.gifts.steps import Step
from peluang.slicing.work import Work
from peluang.text import clean
from peluang_site.loop.effects import Compute, Refuse, Toast
from peluang_site.loop.requests import Announce, Reveal
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.shelves import Change
from peluang_site.loop.visit import World
from peluang_site.tools.gifts import planning, settings_view
from peluang_site.tools.gifts.model import (
    Ask,
    Asking,
    Drawn,
    Gifts,
    Join,
    Leave,
    NotDrawn,
    Redraw,
    Rename,
    Revert,
    SaveDetails,
    ShowAll,
    Stuck,
)
from peluang_site.views.faults import about
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import _
from peluang_site.widgets.kept.exchanges import EXCHANGES
from peluang_site.widgets.shelf import drafts
from peluang_site.widgets.shelf.opening import Opening
from peluang_site.widgets.undo import stack

OPENING: Opening[Gifts] = Opening(
    EXCHANGES, lambda old: Gifts(old.shelf, old.listing, old.box, old.draft, old.verdict)
)


def update(model: Gifts, message: object, world: World) -> Next[Gifts]:
    match message:
        case Drawn() if model.is_drawing:
            return _use(model._replace(is_drawing=False), message, world)
        case NotDrawn(None, error) if model.is_drawing:
            return model._replace(is_drawing=False), [Refuse(error, "" if model.key else "draw")]
        case NotDrawn(again, error) if model.is_drawing:
            return model._replace(is_drawing=False, dialog=Stuck(error, again)), []
    exchange = model.own
    if exchange is None:
        return model, []
    match model.dialog, message:
        case _, Typed(field, value):
            return model._replace(fields=model.fields.put(field, value)), []
        case None, Ask(subject):
            return model._replace(dialog=Asking(subject)), []
        case Asking("showing"), ShowAll():
            return model._replace(dialog=None), [change(model, steps.show_all(world.today)), Reveal("#pairs")]
        case Asking("redrawing"), Redraw():
            return draw(model, Message("the new draw"), steps.draw(exchange, world.source))
        case _, Revert(step):
            return model, [change(model, step)]
        case _, SaveDetails():
            step = steps.set_details(planning.details(settings_view.filled_in(model.fields, exchange)))
            saved = model._replace(fields=model.fields.without(*Details._fields))
            return _with_undo(saved, Message("the details"), step, steps.set_details(exchange.details))
    return _change_people(model, exchange, message, world)


def change(model: Gifts, step: Step, field: str = "") -> Change:
    """The effect that applies a step to the open exchange."""
    return Change(EXCHANGES, model.key or "", step, field)


def _with_undo(model: Gifts, what: Message, step: Step, back: Step, field: str = "") -> Next[Gifts]:
    return model._replace(undos=stack.add(model.undos, what, Revert(back))), [change(model, step, field)]


def _change_people(model: Gifts, exchange: Exchange, message: object, world: World) -> Next[Gifts]:
    match message:
        case Rename(person) if person in exchange.people:
            field, before = f"name-{person}", exchange.names[person]
            step = steps.rename(person, clean(model.fields.texts.get(field, before)))
            saved = model._replace(fields=model.fields.without(field))
            what = Message("renaming {name}", name=before)
            saved, effects = _with_undo(saved, what, step, steps.rename(person, before), field)
            return saved, [*effects, Toast(_("The name is corrected."))]
        case Leave(person, keeps_rules) if person in exchange.people:
            work = steps.leave(exchange, person, keeps_rules, world.source)
            again = Leave(person, False) if keeps_rules and len(exchange.people) > LEAST_PEOPLE else None
            return draw(model, Message("taking out {name}", name=exchange.names[person]), work, again)
        case Join(keeps_rules):
            name = clean(model.fields.text("late"))
            with about("late"):
                steps.check_name(exchange, name)
            partner = next(
                (each for each in exchange.people if str(each) == model.fields.text("partner")), None
            )
            work = steps.join(exchange, name, partner, keeps_rules, world.source)
            once_more = Join(False) if keeps_rules and len(exchange.people) < MAX_PEOPLE else None
            return draw(model, Message("adding {names}", names=name), work, once_more)
    return model, []


def draw(
    model: Gifts, what: Message, work: Work[Step], again: object = None, new: Exchange | None = None
) -> Next[Gifts]:
    """Start work that gives new pairs. If the rules refuse it, the page offers the message `again`."""
    if model.is_drawing:
        return model, []
    done = partial(Drawn, model.key or "", new, what)
    return model._replace(is_drawing=True, dialog=None), [
        Compute("draw", work, done, partial(NotDrawn, again))
    ]


def _use(model: Gifts, drawn: Drawn, world: World) -> Next[Gifts]:
    said = _("The draw is made.") if drawn.new else _("Saved: {what}.", what=drawn.what)
    told: list[Effect] = [Reveal("#gifts-stage", to_top=True), Announce(said)]
    if drawn.new:
        model, effects = OPENING.add(model._replace(draft=Fields()), world.new_key(), drawn.step(drawn.new))
        return model, [*effects, drafts.keep(EXCHANGES.tool, model.draft), *told]
    if not model.own or model.key != drawn.key:
        return model, []
    back = steps.go_back(model.own, drawn.step(model.own))
    emptied = model._replace(fields=model.fields.without("late", "partner", "person"))
    model, effects = _with_undo(emptied, drawn.what, drawn.step, back)
    return model, [*effects, *told]
