"""Rolls that the user has named. Each has a key of its own, so that two tabs never overwrite each other."""

import json
from contextlib import suppress
from typing import NamedTuple

from peluang.dice.slips import MAX_REPEATS
from peluang.errors import InputError
from peluang.storage import records
from peluang.storage.stores import TextStore

VERSION = 1
KIND = "roll."
MAX_NAME_LENGTH = 40


class SavedRoll(NamedTuple):
    """Notation under a name, and how many times it is rolled.

    It has a `dialect` if that decides its meaning.
    """

    name: str
    text: str
    dialect: str
    times: int
    target: str


def dumps(roll: SavedRoll) -> str:
    """The roll as it is stored."""
    return json.dumps({"version": VERSION, **roll._asdict()})


def loads(text: str) -> SavedRoll:
    """The roll in a stored text."""
    record = records.load(text, VERSION)
    return SavedRoll(
        records.field(record, "name", str),
        records.field(record, "text", str),
        records.field(record, "dialect", str),
        records.field(record, "times", int, within=(1, MAX_REPEATS)),
        records.field(record, "target", str),
    )


def read_all(store: TextStore) -> list[SavedRoll]:
    """Every roll that can be read, by name. The others stay in the store."""
    rolls = []
    for text in store.read_all(KIND).values():
        with suppress(InputError):
            rolls.append(loads(text))
    return sorted(rolls, key=lambda roll: roll.name.casefold())


def find(store: TextStore, name: str) -> SavedRoll | None:
    """The roll of this name, in any letter case."""
    text = store.read(key_for(name))
    return None if text is None else loads(text)


def save(store: TextStore, roll: SavedRoll) -> None:
    """Store the roll, in place of any of its name."""
    if not 1 <= len(roll.name) <= MAX_NAME_LENGTH:
        raise InputError("Give the roll a name of up to {limit} characters.", limit=MAX_NAME_LENGTH)
    store.write(key_for(roll.name), dumps(roll))


def delete(store: TextStore, name: str) -> None:
    """Remove the roll of this name."""
    store.remove(key_for(name))


def key_for(name: str) -> str:
    """The key that a roll of this name is stored under."""
    return KIND + name.casefold()
