"""What the roster and a player's page know, and their messages. The route names the player."""

from typing import NamedTuple

from peluang_site.views.fields import Fields


class Roster(NamedTuple):
    typed: str = ""


class Player(NamedTuple):
    """`explained` has the ids of the nights that are unfolded."""

    fields: Fields = Fields()
    explained: frozenset[str] = frozenset()


class AddPlayers(NamedTuple):
    pass


class Explain(NamedTuple):
    night: str
    value: str = ""


class Adjust(NamedTuple):
    """Give a bonus, or a penalty if the sign is -1."""

    sign: int


class RemoveAdjustment(NamedTuple):
    adjustment: str


class Rename(NamedTuple):
    pass


class Merge(NamedTuple):
    pass


class RemovePlayer(NamedTuple):
    pass
