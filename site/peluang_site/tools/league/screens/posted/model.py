"""The standings that a link holds."""

from functools import partial
from typing import NamedTuple

from peluang.errors import InputError
from peluang.league import posting
from peluang.league.posting import Posted
from peluang_site.loop.effects import Compute


class Posting(NamedTuple):
    """`player` is the one whose nights are shown. `pages` is how many pages of rows are."""

    standings: Posted | InputError | None = None
    player: str = ""
    pages: int = 1

    @property
    def is_unpacking(self) -> bool:
        return self.standings is None


class Unpacked(NamedTuple):
    packed: str
    standings: Posted | InputError


class ShowPlayer(NamedTuple):
    player: str


def unpack(packed: str) -> Compute:
    """The effect that answers with `Unpacked`."""
    answer = partial(Unpacked, packed)
    return Compute("posted", posting.unpack(packed), answer, answer)
