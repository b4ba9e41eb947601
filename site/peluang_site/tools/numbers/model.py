"""All that Random numbers knows, and the messages of its own that can reach it."""

from collections.abc import Mapping
from typing import NamedTuple

from peluang.numbers import Hat, Request
from peluang_site.views.fields import Fields
from peluang_site.widgets.undo.stack import Undos

TICKS = ("distinct", "across", "sorted")


class Result(NamedTuple):
    """What one press drew, in drawn order, and from which range."""

    minimum: int
    maximum: int
    drawn: tuple[int, ...]


class Numbers(NamedTuple):
    # The tab's own, which last through a reload. Until it `has_settings`, it takes up a game in progress.
    fields: Fields = Fields({"minimum": "1", "maximum": "100", "count": "1"})
    result: Result | None = None
    has_settings: bool = False
    # The hat that all tabs share, as it was last read.
    hat: Hat | None = None
    is_hat_stored: bool = True
    has_unread: bool = False
    # What the fields asked for when typing last paused. None, if they are wrong.
    request: Request | None = Request(minimum=1, maximum=100, amount=1, distinct=False)
    undos: Undos = ()

    @property
    def out(self) -> tuple[int, ...]:
        """The numbers that stay out, in drawn order."""
        return self.hat.drawn if self.hat else ()


# What the visitor does


class Generate(NamedTuple):
    pass


class Negate(NamedTuple):
    """Flip the sign in a field. Some phones' number pads have no minus key."""

    field: str


class Refill(NamedTuple):
    pass


class CopyResult(NamedTuple):
    pass


class CopyHat(NamedTuple):
    pass


# What follows once the stored hat has been read


class Draw(NamedTuple):
    pass


class PutAllBack(NamedTuple):
    pass


class TakeOutAgain(NamedTuple):
    """Undo a refill. What has been drawn since, in any tab, stays out too."""

    hat: Hat


class JoinGame(NamedTuple):
    pass


# What effects answer


class TabRead(NamedTuple):
    texts: Mapping[str, str]


class HatRead(NamedTuple):
    hat: Hat | None
    is_stored: bool
    has_unread: bool


class TypingPaused(NamedTuple):
    pass


class ReadRequest(NamedTuple):
    """Take up what the fields ask for, or refuse it. What was typed stays either way."""
