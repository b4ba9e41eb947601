"""Changing a league, with the way back from each change."""

from collections.abc import Callable

from peluang.errors import Message
from peluang.league import undoing
from peluang.league.model import League
from peluang_site.loop.running import Next
from peluang_site.loop.shelves import Add, Change, OnceStored
from peluang_site.loop.visit import World
from peluang_site.tools.league import routes
from peluang_site.tools.league.model import Desk, Leagues, Saved, TakeBack
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undos

Step = Callable[[League], League]


def _apply(model: Leagues, key: str, step: Step) -> Next[Leagues]:
    """Apply the step now. The store applies it again only if another tab has written first."""
    before = model.shelf.things[key]
    after = step(before)
    if after == before:
        return model, []
    if before is model.unsaved:
        return model.with_league(key, after), [Add(model.kind, key, after)]
    write = Change(model.kind, key, lambda latest: after if latest == before else step(latest))
    return model.with_league(key, after), [write]


def change(model: Leagues, what: Message, step: Step, typed_in: str = "", key: str = "") -> Next[Leagues]:
    """Apply a step to the league that is open, or to that of `key`. `what` names it for Undo."""
    key = key or model.key
    changed, effects = _apply(model, key, step)
    if changed is model:
        return model, []
    desk = model.desks.get(key, Desk())
    back = TakeBack(key, model.shelf.things[key], changed.shelf.things[key], typed_in)
    desk = desk._replace(undos=_with_undo(desk.undos, what, back))
    return changed._replace(desks={**model.desks, key: desk}), effects


def _with_undo(undos: Undos, what: Message, back: TakeBack) -> Undos:
    """Changes typed into one field, one after another, are undone together."""
    last = undos[-1].back if undos else None
    if (
        isinstance(last, TakeBack)
        and back.typed_in
        and (last.typed_in, last.after) == (back.typed_in, back.before)
    ):
        undos = undos[:-1]
        back = back._replace(before=last.before)
    if back.before == back.after:
        return undos
    return stack.add(undos, what, back)


def commit(
    model: Leagues, what: Message, step: Step, then: str = "", player: str = "", key: str = ""
) -> Next[Leagues]:
    """Make a change, and say so once it is stored. Go on to the screen `then`, if one is named."""
    changed, effects = change(model, what, step, key=key)
    effects = [*effects, OnceStored(model.kind, Saved(what))]
    if not then:
        return changed, effects
    moved, moving = routes.go(changed, routes.link_to(key or model.key, then, player))
    return moved, [*effects, *moving]


def take_back(model: Leagues, back: TakeBack) -> Next[Leagues]:
    """Undo a change to the open league, and leave what other tabs have changed since."""
    undone, effects = _apply(
        model, back.key, lambda league: undoing.take_back(league, back.before, back.after)
    )
    brought_back_a_draft = undone.league.draft not in (None, model.league.draft)
    if brought_back_a_draft and model.route.screen != "entry":
        moved, moving = routes.go(undone, routes.link_to(model.key, "entry"))  # Where it can be seen.
        return moved, [*effects, *moving]
    return undone, effects


def open_new(model: Leagues, league: League, world: World) -> Next[Leagues]:
    """Add a league, and show its standings."""
    key = world.new_key()
    moved, moving = routes.go(model.with_league(key, league), routes.link_to(key, "standings"))
    return moved, [Add(model.kind, key, league), *moving]
