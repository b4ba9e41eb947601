"""Dice rolls that are saved under a name."""

from collections.abc import Mapping

from peluang.dice import saved_rolls
from peluang.dice.saved_rolls import SavedRoll
from peluang.errors import Message
from peluang.slicing.work import Work, at_once
from peluang_site.loop.kinds import InDrawer


class RollKind(InDrawer[SavedRoll]):
    name = "rolls"
    prefix = "roll."
    called = Message("Saved rolls")
    tool = "dice"

    def loads(self, text: str) -> Work[SavedRoll]:
        return at_once(saved_rolls.loads, text)

    def dumps(self, thing: SavedRoll) -> str:
        return saved_rolls.dumps(thing)

    def key(self, thing: SavedRoll) -> str:
        return thing.name.casefold()

    def title(self, thing: SavedRoll) -> str:
        return thing.name

    def retitled(self, thing: SavedRoll, title: str) -> SavedRoll:
        return thing._replace(name=title)

    def about(self, thing: SavedRoll) -> str:
        return thing.text

    def link(self, key: str, thing: SavedRoll) -> Mapping[str, str]:
        return {
            "roll": thing.text,
            "dialect": thing.dialect,
            "target": thing.target,
            "times": str(thing.times),
        }


ROLLS = RollKind()
