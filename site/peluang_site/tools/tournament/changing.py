"""Changing the open tournament: with an Undo, and with a question first if results would be cleared."""

from peluang.errors import Message
from peluang.tournament import steps
from peluang.tournament.model import Key
from peluang.tournament.steps import Step
from peluang_site.loop.requests import Announce, Cue
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.shelves import Change
from peluang_site.tools.tournament.model import Confirming, Cup, Revert, progress_of
from peluang_site.views.language import _, say
from peluang_site.widgets.kept.tournaments import TOURNAMENTS
from peluang_site.widgets.shelf.opening import Opening
from peluang_site.widgets.stage import view as stage
from peluang_site.widgets.undo import stack

OPENING: Opening[Cup] = Opening(
    TOURNAMENTS, lambda old: Cup(old.shelf, old.listing, old.box, old.draft, old.is_projected)
)


def change(
    model: Cup, what: Message, step: Step, edited: Key | None = None, is_agreed: bool = False
) -> Next[Cup]:
    """Apply a step, once the organiser `is_agreed` to any results that it clears besides the `edited` one."""
    if not model.own or not model.key:
        return model, []
    before = progress_of(model.own)
    after = progress_of(step(model.own))
    if after.tournament == before.tournament:
        return model._replace(dialog=None), []
    cleared = tuple(result for result in before.cut_off_in(after) if result.key != edited)
    if cleared and not is_agreed:
        return model._replace(dialog=Confirming(what, step, cleared)), []
    effects: list[Effect] = [Change(TOURNAMENTS, model.key, step), Announce(say(what))]
    if after.podium and not before.podium:
        champion = _("Champion: {name}", name=after.tournament.name(after.podium[0]))
        effects += [Announce(champion), Cue(stage.CELEBRATE)]
    back = Revert(steps.go_back(before.tournament, after.tournament))
    return model._replace(dialog=None, undos=stack.add(model.undos, what, back)), effects


def apply(model: Cup, step: Step) -> Next[Cup]:
    """Apply a step that has no Undo."""
    return model, [Change(TOURNAMENTS, model.key, step)] if model.own and model.key else []
