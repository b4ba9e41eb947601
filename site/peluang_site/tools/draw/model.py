"""All that the sealed draw's page knows, and the messages of its own that can reach it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from peluang.draw.rules import WINNERS, Outcome, read_rule
from peluang.draw.sealing import Draw
from peluang.errors import InputError, Message
from peluang.prizes.model import Series
from peluang_site.loop.shelves import Shelf
from peluang_site.views.fields import Fields
from peluang_site.widgets.kept.draws import OnDevice
from peluang_site.widgets.name_list.listing import Listing
from peluang_site.widgets.name_list.model import Box
from peluang_site.widgets.undo.stack import Undos

# A chat may cut off a link that is longer than this.
LONGEST_LINK = 2000


class Composing(NamedTuple):
    """The host fills in a new draw."""


class Pending(NamedTuple):
    """The host waits for the witness. `number` is what the pasted answer was read as."""

    draw: Draw
    seal: str
    number: str = ""


class Witnessing(NamedTuple):
    """The witness has a number to post."""

    seal: str
    number: str


class Checking(NamedTuple):
    """Anyone pastes or picks receipts."""


class Opening(NamedTuple):
    """The result of a linked draw is being worked out."""


class Rolling(NamedTuple):
    """Names roll past, after so many winners have been `revealed`."""

    revealed: int
    reel: tuple[str, ...]


class Landed(NamedTuple):
    """One of a few winners is on the stage, until the host goes on."""

    revealed: int


class Standing(NamedTuple):
    """How a receipt compares with the chat."""

    kind: Literal["own", "consistent", "incomplete", "failed", "verified"]
    reason: Message | None = None
    was_sealed_again: bool = False


class Receipt(NamedTuple):
    """A finished draw. `packed` is how a link holds it. With no `reveal`, the whole result shows."""

    draw: Draw
    outcome: Outcome[str]
    packed: str
    standing: Standing
    reveal: Rolling | Landed | None = None

    @property
    def winners(self) -> Sequence[str]:
        """Teams and a random order have none."""
        return self.outcome.chosen if read_rule(self.draw.terms.rule).kind == WINNERS else ()

    def link(self, address: str) -> str:
        """The link that opens it. Telegram would drop a pair of tildes."""
        return f"{address}#receipt={self.packed.replace('~~', '~%7E')}"

    def short_link(self, address: str) -> str:
        """The link if a chat will leave it whole, or else ""."""
        link = self.link(address)
        return link if len(link) <= LONGEST_LINK else ""


class DrawTool(NamedTuple):
    step: Composing | Pending | Witnessing | Checking | Opening | Receipt = Composing()
    # The page's address in its present language, and the fields after its #.
    address: str = ""
    link: Mapping[str, str] = {}
    fields: Fields = Fields({"kind": WINNERS, "amount": "1"})
    listing: Listing = Listing()
    box: Box = Box()
    undos: Undos = ()
    on_device: OnDevice = OnDevice()
    series: Shelf[Series] = Shelf()
    # By seal: what the host has pasted as the answer, and this witness's number.
    answers: Mapping[str, str] = {}
    numbers: Mapping[str, str] = {}
    # The receipts that a checker last opened, the text that they were in, and the seals checked so far.
    opened: tuple[Draw, ...] = ()
    opened_from: str = ""
    checked: frozenset[str] = frozenset()

    @property
    def is_own(self) -> bool:
        """Whether the link names a draw that is kept on its host's device."""
        return "draw" in self.link


# The page and its link


class Located(NamedTuple):
    """The page tells its address before it opens, since the chat's messages link to it."""

    address: str


class FollowLink(NamedTuple):
    pass


class ShareDraw(NamedTuple):
    pass


class BackToSeries(NamedTuple):
    pass


# The host


class TryTerms(NamedTuple):
    """Say at once if a list from another tool cannot be sealed as it is."""


class Seal(NamedTuple):
    pass


class CopyMessage(NamedTuple):
    pass


class ReadAnswer(NamedTuple):
    pass


class BreakSeal(NamedTuple):
    pass


class TakeAnswer(NamedTuple):
    """Follows `BreakSeal`, once the store has been read again."""


class AskToDelete(NamedTuple):
    seal: str


class DeleteDraw(NamedTuple):
    seal: str


# The witness


class NumberRead(NamedTuple):
    seal: str
    texts: Mapping[str, str]


class CopyAnswer(NamedTuple):
    pass


# A checker


class OpenPasted(NamedTuple):
    pass


class FilesRead(NamedTuple):
    texts: list[str]


class CannotOpen(NamedTuple):
    error: InputError


class Choose(NamedTuple):
    """Show another of the receipts that were opened together."""

    at: int


class Verify(NamedTuple):
    pass


# The receipt


class WorkedOut(NamedTuple):
    draw: Draw
    outcome: Outcome[str]


class Advance(NamedTuple):
    """Go on to the next winner, or show them all."""


class Land(NamedTuple):
    pass


class PassOn(NamedTuple):
    form: Literal["link", "file", "text"]
