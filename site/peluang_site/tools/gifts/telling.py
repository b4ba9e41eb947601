"""The messages that tell one person their receiver. None of them announces it."""

from peluang.gifts import envelopes, steps
from peluang.gifts.envelopes import Envelope
from peluang.gifts.model import OPENED, SENT, Exchange, Telling
from peluang_site.loop.effects import After, Stop
from peluang_site.loop.requests import Copy, Focus, ShareLink
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.shelves import Change
from peluang_site.loop.visit import World
from peluang_site.tools.gifts import words
from peluang_site.tools.gifts.changing import change
from peluang_site.tools.gifts.model import CopyNews, Gifts, Peek, Peeking, SendLink, TapName, TickSent, Unseal
from peluang_site.widgets.kept.exchanges import EXCHANGES

HIDING = "hiding"


def update(model: Gifts, message: object, world: World) -> Next[Gifts]:
    if isinstance(message, Unseal) and isinstance(model.envelope, Envelope):
        return _unseal(model, model.envelope, message.is_open)
    exchange = model.own
    if exchange is None:
        return model, []
    match model.dialog, message:
        case None, TapName(person) if person in exchange.people:
            return model._replace(dialog=Peeking(person)), []
        case Peeking(person) as peeking, Peek() as peek if person in exchange.people:
            return _peek(model, exchange, peeking, peek)
        case _, SendLink(person) if person in exchange.people:
            sealed = envelopes.seal(exchange, person, world.milliseconds)
            sharing = ShareLink({"for": sealed}, words.invitation(exchange, person))
            return model, [_note(model, exchange, person, SENT), sharing]
        case _, TickSent(person, "") if person in exchange.people:
            return model, [change(model, steps.unsend(person, exchange.draw.slips[person].code))]
        case _, TickSent(person) if person in exchange.people:
            return model, [_note(model, exchange, person, SENT)]
        case _, CopyNews():
            return model, [Copy(words.news(exchange))]
    return model, []


def _note(model: Gifts, exchange: Exchange, person: int, how: str) -> Change:
    return change(model, steps.tell(Telling(person, exchange.draw.slips[person].code, how)))


def _peek(model: Gifts, exchange: Exchange, peeking: Peeking, peek: Peek) -> Next[Gifts]:
    """The name is marked as opened before its receiver shows."""
    effects: list[Effect] = []
    if peek.is_on and not peeking.has_looked:
        effects.append(_note(model, exchange, peeking.person, OPENED))
    effects.append(After(peek.seconds, Peek(False), HIDING) if peek.seconds else Stop(HIDING))
    return model._replace(
        dialog=Peeking(peeking.person, peeking.has_looked or peek.is_on, peek.is_on)
    ), effects


def _unseal(model: Gifts, envelope: Envelope, is_open: bool) -> Next[Gifts]:
    """On the organiser's own device, opening a link marks its name too."""
    effects: list[Effect] = []
    for key, exchange in model.shelf.things.items():
        for person, slip in exchange.draw.slips.items():
            if slip.code == envelope.code and is_open and not model.is_unsealed:
                effects.append(Change(EXCHANGES, key, steps.tell(Telling(person, slip.code, OPENED))))
    return model._replace(is_unsealed=is_open), [*effects, Focus("#receiver" if is_open else "#unseal")]
