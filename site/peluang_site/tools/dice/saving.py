"""Rolls that are saved on this device under a name."""

from typing import Any, NamedTuple

from peluang.dice import saved_rolls
from peluang.dice.saved_rolls import SavedRoll
from peluang.errors import InputError, Message
from peluang.storage.drawers import Drawer
from peluang_site.loop.effects import Toast
from peluang_site.loop.kinds import storing
from peluang_site.loop.messages import StorageChanged
from peluang_site.loop.requests import Announce
from peluang_site.loop.running import Effect, Loop, Next
from peluang_site.loop.visit import World
from peluang_site.tools.dice import read
from peluang_site.tools.dice.model import DeleteSaved, Dice, Save, SavedRead, Stored, Unstore
from peluang_site.views.faults import about
from peluang_site.views.fields import Fields
from peluang_site.views.language import _
from peluang_site.widgets.kept.rolls import ROLLS
from peluang_site.widgets.undo import stack


def update(model: Dice, message: object, _world: World) -> Next[Dice]:
    match message:
        case StorageChanged():
            return model, [ReadSaved()]
        case SavedRead(rolls):
            return model._replace(saved=rolls), []
        case Save():
            roll = _as_saved(model.settled)
            return model, [Store(roll.name, roll), ReadSaved()]
        case DeleteSaved(name):
            return model, [Store(name, None), ReadSaved()]
        case Stored():
            return _tell(model, message)
        case Unstore(change):
            return model, [PutBack(change), ReadSaved()]
    return model, []


def _as_saved(fields: Fields) -> SavedRoll:
    notation, times = read.plan(fields)
    is_ambiguous = read.is_ambiguous(fields)
    dialect = read.chosen_reading(fields).dialects[0] if is_ambiguous else ""
    return SavedRoll(fields.text("roll-name").strip(), notation.text, dialect, times, fields.text("target"))


def _tell(model: Dice, change: Stored) -> Next[Dice]:
    """Say what the store has done, and offer to undo it if that took a roll away."""
    name, before, after = change
    said: Effect
    if after is None:
        what = Message("deleting {name}", name=name)
        said = Announce(_("Deleted {name}.", name=name))
    elif before and before != after:
        what = Message("replacing {name}", name=name)
        said = Toast(_("Replaced {name}, which was {dice}.", name=name, dice=before.text))
    else:
        return model._replace(typed=model.typed.put("roll-name", "")), [Toast(_("Saved on this device."))]
    if after:
        model = model._replace(typed=model.typed.put("roll-name", ""))
    if before:
        model = model._replace(undos=stack.add(model.undos, what, Unstore(change)))
    return model, [said]


class ReadSaved(NamedTuple):
    """An effect that answers with `SavedRead`."""

    def run(self, loop: Loop[Any]) -> None:
        rolls = ROLLS.keeper(loop.visit).all()
        loop.send(SavedRead(tuple(sorted(rolls, key=ROLLS.key))))


class Store(NamedTuple):
    """An effect that saves a roll, or deletes one if `roll` is None. It answers with `Stored`."""

    name: str
    roll: SavedRoll | None

    def run(self, loop: Loop[Any]) -> None:
        drawer = ROLLS.keeper(loop.visit)
        before = drawer.get(self.name.casefold())
        with about("roll-name"):
            _put(drawer, self.name, self.roll)
        if self.roll:
            loop.browser.ask_to_persist()
        loop.send(Stored(self.name, before, self.roll))


class PutBack(NamedTuple):
    """An effect that takes a change back, unless that would overwrite what another tab has saved since."""

    change: Stored

    def run(self, loop: Loop[Any]) -> None:
        name, before, after = self.change
        drawer = ROLLS.keeper(loop.visit)
        if drawer.get(name.casefold()) not in (None, before, after):
            raise InputError("{name} has been saved again since, so it stays as it is.", name=name)
        if not (before and drawer.take_from_bin(before)):
            _put(drawer, name, before)


def _put(drawer: Drawer[SavedRoll], name: str, roll: SavedRoll | None) -> None:
    """A roll that is deleted goes to the bin."""
    with storing():
        if roll:
            saved_rolls.check_name(roll)
            drawer.store(roll)
        else:
            drawer.move_to_bin(name.casefold())
