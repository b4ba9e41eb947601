"""A night from a link. A file is opened as the link that it would make."""

from collections.abc import Mapping
from typing import NamedTuple

from peluang.errors import InputError
from peluang.league import handing
from peluang.league.handing import Handed
from peluang.league.model import League
from peluang.storage import packing
from peluang.text import comparable


class Handing(NamedTuple):
    """`into` is the key of the league to add it to. With a key that is not on the shelf, it starts one."""

    handed: Handed | InputError
    into: str = ""


class TakeNight(NamedTuple):
    """`is_the_same` answers whether it is the league's night that looks like it."""

    is_the_same: bool = False


def opened(packed: str, into: str, leagues: Mapping[str, League]) -> Handing:
    """The night, for the league `into`, or else for one of the same name, or else for any."""
    try:
        handed = handing.read(packing.unpack(packed, handing.MAX_BYTES))
    except InputError as error:
        return Handing(error)
    namesakes = [key for key in leagues if comparable(leagues[key].name) == comparable(handed.league)]
    likely = [key for key in (into, *namesakes, *leagues) if key in leagues]
    return Handing(handed, likely[0] if likely else "")
