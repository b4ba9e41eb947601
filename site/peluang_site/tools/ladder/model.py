"""All that amidakuji knows, and the messages of its own that can reach it. Players are counted from 0."""

from collections.abc import Mapping
from typing import NamedTuple

from peluang.ladder import Ladder
from peluang.text import clean
from peluang_site.views.fields import Fields


class Game(NamedTuple):
    """A ladder in play. Every result is fixed when it is made, and a path only shows one."""

    ladder: Ladder
    # The players whose paths are shown, in the order that they set off.
    traced: tuple[int, ...] = ()
    arrived: frozenset[int] = frozenset()
    # Paths share rungs, so that of the player who was tapped last stands out.
    standing_out: int | None = None


class Amidakuji(NamedTuple):
    """`players` is the last good number in its field. A typed result takes the place of the quick pick's."""

    fields: Fields = Fields({"players": "4", "pick": "winner"})
    players: int = 4
    typed_results: Mapping[int, str] = {}
    game: Game | None = None

    def typed_name(self, player: int) -> str:
        return self.fields.text(f"name-{player}")

    @property
    def names(self) -> list[str]:
        """A player with no name is called "#1", "#2" and so on."""
        return [clean(self.typed_name(player)) or f"#{player + 1}" for player in range(self.players)]


class TypedResult(NamedTuple):
    row: int
    value: str = ""


class Paste(NamedTuple):
    """Text is about to be pasted into this player's name."""

    player: int
    text: str


class Make(NamedTuple):
    pass


class Trace(NamedTuple):
    player: int


class TraceNext(NamedTuple):
    """Follow the first path that is still hidden."""


class TraceAll(NamedTuple):
    pass


class Arrive(NamedTuple):
    """These players' paths have reached the foot of this ladder."""

    ladder: Ladder
    players: tuple[int, ...]


class CopyResults(NamedTuple):
    pass
