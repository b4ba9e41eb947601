"""Puts the list box in a tool, whose model has `listing`, `box` and `undos`."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from peluang.lists.model import NameList
from peluang_site.loop.effects import Read, Stop, Write
from peluang_site.loop.messages import Opened
from peluang_site.loop.running import Action, Next, Program
from peluang_site.loop.visit import World
from peluang_site.views.fields import Fields
from peluang_site.views.markup import Node, h
from peluang_site.widgets.name_list import choosing, drafting, editing, people_view, view
from peluang_site.widgets.name_list.context import Context
from peluang_site.widgets.name_list.listing import FollowList, ListChanged, Listing
from peluang_site.widgets.name_list.model import Box, DraftRecalled, OfferUndo, Options, Save
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undos


class HasList(Protocol):
    @property
    def listing(self) -> Listing: ...
    @property
    def box(self) -> Box: ...
    @property
    def undos(self) -> Undos: ...
    @property
    def _replace(self) -> Any: ...


Model = TypeVar("Model", bound=HasList)


def program(
    tool: Program[Model], options: Options, needs_list: Callable[[Model, object], bool]
) -> Program[Model]:
    """The tool with the box. A press that `needs_list` reaches it only once what was typed is the list."""
    draft_key = f"list-draft-{type(tool.first).__name__.lower()}"

    def update(model: Model, message: object, world: World) -> Next[Model]:
        context = Context(model.listing, options, world)
        is_needed = needs_list(model, message)
        if model.box.draft and (is_needed or isinstance(message, Save)):
            box, effects = drafting.hold(model.box, model.box.draft, message)
            return model._replace(box=box), effects
        if isinstance(message, OfferUndo):
            return model._replace(undos=stack.add(model.undos, message.what, message.back)), []
        if isinstance(message, ListChanged):
            return _follow_list(tool, model, message, world)
        for part in (drafting, editing, choosing):
            box, effects = part.update(model.box, message, context)
            if box is not model.box or effects:
                return model._replace(box=box), effects
        changed, effects = tool.update(model, message, world)
        if isinstance(message, Opened):
            changed = changed._replace(box=changed.box._replace(today=world.today))
            return changed, [*choosing.on_opening(message.link, message.parcel, context), *effects]
        return changed, effects

    def keeping_the_draft(model: Model, message: object, world: World) -> Next[Model]:
        changed, effects = update(model, message, world)
        text = _under_review(changed.box)
        if text == _under_review(model.box):
            return changed, effects
        return changed, [*effects, Write("tab", draft_key, text)]

    def parts(model: Model) -> list[Node]:
        # The box shows no result, so a shuffle or a call need not render it again.
        title, people, columns, typed, absent, captains, removed, *_results = model.listing.names
        names = NameList(title, people, columns, typed, absent, captains, removed)
        # The question stands above the tool, since on a phone the box is below the screen.
        question = people_view.absences_notice(names, model.box.today) if options.absences else None
        asking = h("div.setup", question, id="absence-question", hidden=question is None)
        return [*tool.view(model), asking, view.box(model.box, model.listing._replace(names=names), options)]

    start: Sequence[Action] = [
        *tool.start,
        FollowList(options.most_names),
        Read("tab", draft_key, DraftRecalled),
    ]
    return Program(tool.first, keeping_the_draft, parts, start)


def _under_review(box: Box) -> str | None:
    """The paste that a reload should bring back. An update's would come back as a list of its own."""
    return box.draft.text if box.draft and box.draft.review and not box.is_edited else None


def _follow_list(tool: Program[Model], model: Model, message: ListChanged, world: World) -> Next[Model]:
    """A draft, a form and an Undo were all meant for the list that was open."""
    changed, effects = tool.update(model, message, world)
    changed = changed._replace(listing=message.listing, box=model.box._replace(today=world.today))
    if message.listing.times_opened == model.listing.times_opened:
        return changed, effects
    folds = Fields({"attendance": model.box.fields.text("attendance")})
    return changed._replace(box=Box(fields=folds, today=world.today), undos=()), [
        *effects,
        Stop(drafting.JOB),
    ]
