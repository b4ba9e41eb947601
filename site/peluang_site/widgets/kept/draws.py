"""The host's sealed draws, on localStorage."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from peluang.draw import receipts
from peluang.draw.sealing import Draw
from peluang.errors import Message
from peluang.slicing.work import Work, at_once
from peluang.text import shortened
from peluang_site.loop.kinds import InDrawer, storing
from peluang_site.loop.running import Loop
from peluang_site.views.language import _, local_time, ngettext


class Sealed(NamedTuple):
    """A draw, and when it was sealed, in seconds since 1970."""

    draw: Draw
    since: int


class DrawKind(InDrawer[Sealed]):
    name = "draws"
    prefix = "draw."
    called = Message("Sealed draws")
    tool = "draw"
    can_keep_both = False

    def loads(self, text: str) -> Work[Sealed]:
        return at_once(lambda stored: Sealed(*receipts.loads(stored)), text)

    def dumps(self, thing: Sealed) -> str:
        return receipts.dumps(*thing)

    def key(self, thing: Sealed) -> str:
        return thing.draw.seal

    def title(self, thing: Sealed) -> str:
        return thing.draw.terms.title or _("Sealed draw")

    def date(self, thing: Sealed) -> str:
        return local_time(1000 * thing.since)[:10]

    def essence(self, thing: Sealed) -> object:
        return thing.draw

    def has_led_to(self, earlier: Sealed, later: Sealed) -> bool:
        return earlier.draw == later.draw._replace(reply="")

    def about(self, thing: Sealed) -> str:
        if not thing.draw.reply:
            return f"{_('Sealed draw')} · {_('Waiting for the witness')}"
        names = ngettext("{count} name", "{count} names", len(thing.draw.terms.entries))
        return f"{_('Sealed draw')} · {names} · {_('Witness')}: {shortened(thing.draw.reply, 9)}"

    def link(self, key: str, thing: Sealed) -> Mapping[str, str]:
        return {"draw": key}


DRAWS = DrawKind()


class OnDevice(NamedTuple):
    """The draws by their seals, newest first. Those that are `unsaved` would not outlast a reload."""

    draws: Mapping[str, Draw] = {}
    unsaved: frozenset[str] = frozenset()
    has_unread: bool = False


class DrawsListed(NamedTuple):
    on_device: OnDevice


class ListDraws(NamedTuple):
    """Answer at once with `DrawsListed`."""

    def run(self, loop: Loop[Any]) -> None:
        drawer = DRAWS.keeper(loop.visit)
        newest_first = sorted(drawer.all(), key=lambda sealed: -sealed.since)
        by_seal = {sealed.draw.seal: sealed.draw for sealed in newest_first}
        unsaved = frozenset(seal for seal in by_seal if not drawer.is_stored(seal))
        loop.send(DrawsListed(OnDevice(by_seal, unsaved, bool(drawer.unread))))


class ForgetDraw(NamedTuple):
    """Move the draw to the bin at once."""

    draw: Draw

    def run(self, loop: Loop[Any]) -> None:
        with storing():
            DRAWS.keeper(loop.visit).move_to_bin(self.draw.seal)


class KeepDraw(NamedTuple):
    """Store the draw at once, under the time that it was first stored."""

    draw: Draw

    def run(self, loop: Loop[Any]) -> None:
        drawer = DRAWS.keeper(loop.visit)
        earlier = drawer.get(self.draw.seal)
        drawer.save(Sealed(self.draw, earlier.since if earlier else loop.browser.milliseconds() // 1000))


class FindDraw(NamedTuple):
    """Answer at once with `then(draw)`, if the draw with this seal is on the device."""

    seal: str
    then: Callable[[Draw], object]

    def run(self, loop: Loop[Any]) -> None:
        sealed = DRAWS.keeper(loop.visit).get(self.seal)
        if sealed:
            loop.send(self.then(sealed.draw))
