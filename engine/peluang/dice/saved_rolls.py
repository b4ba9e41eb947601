"""Rolls that the user has named. Each has a key of its own, so that two tabs never overwrite each other."""

import json
from typing import NamedTuple

from peluang.dice.framing import MAX_REPEATS
from peluang.errors import InputError
from peluang.storage import records

VERSION = 1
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


def check_name(roll: SavedRoll) -> None:
    """Refuse a name that is empty or too long."""
    if not 1 <= len(roll.name) <= MAX_NAME_LENGTH:
        raise InputError("Give the roll a name of up to {limit} characters.", limit=MAX_NAME_LENGTH)
