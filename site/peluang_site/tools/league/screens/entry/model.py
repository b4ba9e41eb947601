"""What the entry screen knows besides the night, which is stored at each tap, and its messages."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from peluang.league.live.clock import Time
from peluang.league.model import Night
from peluang_site.views.faults import Fault
from peluang_site.views.fields import Fields

# The ids of the fields about the night as a whole start with this.
FACT = "night-"


class Refused(NamedTuple):
    """What a field holds that could not be stored, and why."""

    text: str
    fault: Fault


class Bust(NamedTuple):
    """A player going out, with the night before and after it."""

    player: str
    before: Night
    after: Night


class Deal(NamedTuple):
    """The stacks that were counted when the night stood like this."""

    night: Night
    stacks: Mapping[str, int]


class Entry(NamedTuple):
    """`fields` are the folds, and the fields that wait for a button. Other fields show the stored night,
    unless they are `refused`.

    `doubted` and `deal` are on show for as long as the night is the one that they are about.
    `pasted` is a sign-up as it came, while the field holds the names that are proposed from it.
    `time` is what the clock read last, while it is on screen. `stacks` are as typed, by player.
    """

    fields: Fields = Fields()
    refused: Mapping[str, Refused] = {}
    unfolded_player: str = ""
    pasted: str = ""
    left_out: tuple[str, ...] = ()
    last_bust: Bust | None = None
    has_asked_for_winnings: bool = False
    doubted: Night | None = None
    time: Time | None = None
    stacks: Mapping[str, str] = {}
    deal: Deal | None = None

    def with_field(self, field: str, value: str) -> "Entry":
        """The screen with this in a field or a fold."""
        return self._replace(fields=self.fields.put(field, value))

    def with_stored_values(self) -> "Entry":
        """Rows may have moved, so a field with a row's number in its id forgets what was refused."""
        kept = {field: each for field, each in self.refused.items() if not re.search("[0-9]", field)}
        return self._replace(refused=kept)


def shown_text(refused: Mapping[str, Refused], field: str, stored: object) -> str:
    """What a field shows that is stored as it is typed."""
    return refused[field].text if field in refused else str(stored)


# The page fills in each `value`.


class SetFact(NamedTuple):
    fact: str
    value: str = ""


class SetResult(NamedTuple):
    """A count, the place or the winnings of a player has been typed in `field`."""

    player: str
    name: str
    field: str
    value: str = ""


class ShowFault(NamedTuple):
    field: str


class Came(NamedTuple):
    player: str
    value: str = ""


class EveryoneCame(NamedTuple):
    pass


class AddEntrant(NamedTuple):
    pass


class UseOrder(NamedTuple):
    pass


class TapPlayer(NamedTuple):
    player: str


class UnfoldPlayer(NamedTuple):
    player: str


class BackIn(NamedTuple):
    player: str


class Tie(NamedTuple):
    player: str
    other: str


class Untie(NamedTuple):
    player: str


class SameAs(NamedTuple):
    """A newcomer's name was meant for a player of the roster."""

    typed: str
    player: str


class SaveNight(NamedTuple):
    despite_doubt: bool = False


class DiscardNight(NamedTuple):
    pass
