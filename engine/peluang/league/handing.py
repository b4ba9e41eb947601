"""One night, handed to a co-organiser as a file or a link."""

import json
import zlib
from enum import Enum, auto
from typing import NamedTuple

from peluang.errors import InputError
from peluang.league import editing, formats, model, roster
from peluang.league.model import League, Night, Rules
from peluang.storage import records

FORMAT = "peluang-night"
VERSION = 2
MAX_BYTES = 500_000
_ID_BY_POSITION = "1-"  # Leagues of version 1 had no ids, so the nights of any two have the same ones.


class Handed(NamedTuple):
    """A night, with the name and the rules of the league that it comes from."""

    league: str
    night: Night
    rules: Rules = Rules()


class Status(Enum):
    """How a handed night stands in a league."""

    NEW = auto()
    THERE = auto()
    CORRECTS = auto()
    IN_DOUBT = auto()


def write(league: League, night: Night) -> str:
    """The night's file, which is also what its link holds."""
    record = {
        "format": FORMAT,
        "version": VERSION,
        "league": league.name,
        "night": night._asdict(),
        "rules": league.rules._asdict(),
    }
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
    rules = formats.read_rules(record["rules"]) if "rules" in record else Rules()
    return Handed(model.read_name(records.field(record, "league", str)), night, rules)


def _places(night: Night) -> set[tuple[str, int]]:
    return {(result.player, result.place) for result in night.results}


def compare(league: League, night: Night) -> tuple[Status, Night | None]:
    """How a handed night stands in the league, and the league's night that it is, or may be.

    Without the same id, a night is surely the same only if both its date and its places are.
    """
    spelling = roster.spellings(league, (result.player for result in night.results))
    night = roster.respelled(night, spelling)
    for known in league.nights:
        if known.id == night.id:
            return Status.THERE if known == night else Status.CORRECTS, known
    same_day = [known for known in league.nights if known.date == night.date]
    same_places = [known for known in league.nights if _places(known) == _places(night)]
    for known in same_day:
        if known in same_places:
            return Status.THERE if known == night._replace(id=known.id) else Status.CORRECTS, known
    alike = [*same_day, *reversed(same_places)]
    return (Status.IN_DOUBT, alike[0]) if alike else (Status.NEW, None)


def add(league: League, night: Night, is_the_same: bool = False) -> League:
    """The league with this night once. `is_the_same` settles a doubt: it then replaces the one like it."""
    status, known = compare(league, night)
    if known and (is_the_same or status is not Status.IN_DOUBT):
        night = night._replace(id=known.id)
    return editing.add_nights(league, [night])
