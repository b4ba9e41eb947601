"""One night, handed to a co-organiser as a file or a link."""

import json
import zlib
from enum import Enum, auto
from typing import NamedTuple

from peluang.errors import InputError
from peluang.league import editing, formats, model, repeats
from peluang.league.model import League, Night
from peluang.slicing.work import finish
from peluang.storage import records

FORMAT = "peluang-night"
VERSION = 2
MAX_BYTES = 500_000
_ID_BY_POSITION = "1-"  # Leagues of version 1 had no ids, so the nights of any two have the same ones.


class Handed(NamedTuple):
    """A night, and the name of the league that it comes from."""

    league: str
    night: Night


class Status(Enum):
    """How a handed night stands in a league."""

    NEW = auto()
    THERE = auto()
    CORRECTS = auto()


def write(league: League, night: Night) -> str:
    """The night's file, which is also what its link holds."""
    record = {"format": FORMAT, "version": VERSION, "league": league.name, "night": night._asdict()}
    return json.dumps(record, separators=(",", ":"))


def read(text: str) -> Handed:
    """The night that `write` was given."""
    if FORMAT not in text:
        raise InputError("This is not a night from Peluang.")
    try:
        record = records.load(text, VERSION)
    except records.DamagedError:
        raise InputError("This night is cut off or damaged. Ask for it to be sent again.") from None
    night = formats.read_night(record.get("night"))
    model.check_night(night)
    if night.id.startswith(_ID_BY_POSITION):
        night = night._replace(id=f"{zlib.crc32(night.label.encode(errors='replace')):x}-{night.id}")
    return Handed(model.read_name(records.field(record, "league", str)), night)


def _known_as(league: League, night: Night) -> Night | None:
    """The league's own copy: by its id, or as a night with these places that was entered by hand."""
    for known in league.nights:
        if known.id == night.id:
            return known
    (repeat,) = finish(repeats.find(league, [night]))
    if repeat and repeat.likeness is repeats.Likeness.SAME:
        return repeat.of
    return None


def add(league: League, night: Night) -> League:
    """The league with this night once. It takes the place of any copy."""
    known = _known_as(league, night)
    return editing.add_nights(league, [night._replace(id=known.id) if known else night])


def status(league: League, night: Night) -> Status:
    """What adding this night would do."""
    known = _known_as(league, night)
    if known is None:
        return Status.NEW
    if known.id != night.id or add(league, night).nights == league.nights:
        return Status.THERE
    return Status.CORRECTS
