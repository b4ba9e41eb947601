"""Telling whether one version of a thing has led to another, whichever devices they have been on.

A spell is a run of changes that one tab makes to one version. A lineage counts the changes of every spell
that has gone into a version. So {"a": 3} has led to {"a": 5, "b": 1}, which has not led to {"a": 3, "c": 1}.
"""

import zlib
from collections.abc import Mapping

from peluang.randomness import SYSTEM
from peluang.storage import records

Lineage = Mapping[str, int]

_FROM_TEXT = "~"


def new_spell() -> str:
    """A name that no other spell has."""
    return f"{SYSTEM.below(16**10):010x}"


def checksum(text: str) -> str:
    """A short name for a text."""
    return f"{zlib.crc32(text.encode(errors='replace')):08x}{len(text):x}"


def of_text(text: str) -> Lineage:
    """For a record that was stored without a lineage. Equal texts get equal ones, on any device."""
    return {_FROM_TEXT + checksum(text): 1}


def is_incomplete(lineage: Lineage) -> bool:
    """Whether the thing is older than its lineage, so that it may have copies which share none of it."""
    return any(spell.startswith(_FROM_TEXT) for spell in lineage)


def advanced(lineage: Lineage, spell: str) -> Lineage:
    """The lineage after one more change in this spell."""
    return {**lineage, spell: lineage.get(spell, 0) + 1}


def has_led_to(earlier: Lineage, later: Lineage) -> bool:
    """Whether `later` has every change of `earlier`."""
    return all(later.get(spell, 0) >= changes for spell, changes in earlier.items())


def are_related(one: Lineage, other: Lineage) -> bool:
    """Whether they are of one thing."""
    return not one.keys().isdisjoint(other)


def joined(one: Lineage, other: Lineage) -> Lineage:
    """A lineage that both have led to."""
    return {spell: max(one.get(spell, 0), other.get(spell, 0)) for spell in {**one, **other}}


def read(record: object) -> Lineage:
    """The `lineage` field of a stored record."""
    lineage = records.mapping(record, "lineage", int)
    if not lineage or not all(changes >= 1 for changes in lineage.values()):
        raise records.damaged()
    return lineage
