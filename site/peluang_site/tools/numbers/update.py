"""What each message does to Random numbers. Whatever changes the hat reads the stored one first."""

from peluang import InputError
from peluang.errors import Message
from peluang.numbers import MAX_COUNT, Hat, Request
from peluang.text.numerals import parse_whole
from peluang_site.loop.effects import TYPING_SECONDS, After, Read, Send, Write
from peluang_site.loop.messages import Opened, StorageChanged
from peluang_site.loop.requests import Announce, Copy, Cue, Reveal
from peluang_site.loop.running import Effect, Next, Program
from peluang_site.loop.visit import World
from peluang_site.tools.numbers import stored, view
from peluang_site.tools.numbers.model import (
    TICKS,
    CopyHat,
    CopyResult,
    Draw,
    Generate,
    HatRead,
    JoinGame,
    Negate,
    Numbers,
    PutAllBack,
    ReadRequest,
    Refill,
    Result,
    TabRead,
    TakeOutAgain,
    TypingPaused,
)
from peluang_site.tools.numbers.stored import TAB_KEY, EmptyHat, KeepHat, ReadHat
from peluang_site.views.faults import about
from peluang_site.views.fields import ON, Fields, Typed
from peluang_site.views.language import first_few
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undo

MOST_ANNOUNCED = 20
# The odds of a large request take a while, so the numbers get this long to be painted first.
PAINT_SECONDS = 0.02


def update(model: Numbers, message: object, world: World) -> Next[Numbers]:
    match message:
        # The fields
        case Typed(field, value):
            return _put(model, field, value, wait=0 if field in TICKS else TYPING_SECONDS)
        case Negate(field):
            return _put(model, field, _negated(model.fields.text(field)), wait=0)
        case TypingPaused():
            return model._replace(request=None), [Send(ReadRequest())]
        case ReadRequest():
            return model._replace(request=_request(model.fields, reveal=False)), []
        # Drawing
        case Generate():
            return model, [ReadHat(), Send(Draw())]
        case Draw():
            return _draw(model, world)
        case CopyResult() if model.result:
            return model, [_copy(model, model.result.drawn)]
        # The hat
        case Refill():
            return model, [ReadHat(), Send(PutAllBack())]
        case PutAllBack() if model.hat:
            undos = stack.add(model.undos, Message("putting the numbers back"), TakeOutAgain(model.hat))
            return model._replace(undos=undos), [EmptyHat()]
        case Undo():
            undos, effects = stack.take_back(model.undos)
            return model._replace(undos=undos), [ReadHat(), *effects]
        case TakeOutAgain(hat):
            return model, [KeepHat(hat.merged(model.hat))]
        case CopyHat():
            return model, [_copy(model, model.out)]
        # The stores
        case TabRead(texts) if "" in texts:
            return _restored(model, texts[""]), []
        case Opened():
            return model, [ReadHat(), Send(JoinGame()), _read_fields_after(0)]
        case JoinGame() if model.hat and not model.has_settings:
            return _join_game(model, model.hat)
        case StorageChanged():
            return model, [ReadHat()]
        case HatRead(hat, is_stored, has_unread):
            return model._replace(hat=hat, is_hat_stored=is_stored, has_unread=has_unread), []
    return model, []


def _read_fields_after(seconds: float) -> After:
    return After(seconds, TypingPaused(), name="typing")


def _put(model: Numbers, field: str, value: str, wait: float) -> Next[Numbers]:
    return _store_tab(model._replace(fields=model.fields.put(field, value)), _read_fields_after(wait))


def _negated(typed: str) -> str:
    text = typed.strip()
    return text[1:] if text.startswith(("-", "−")) else f"-{text}"


def _request(fields: Fields, reveal: bool = True) -> Request:
    with about("minimum", reveal):
        minimum = parse_whole(fields.text("minimum"))
    with about("maximum", reveal):
        maximum = parse_whole(fields.text("maximum"))
        Request(minimum, maximum, 1, distinct=False).check()
    with about("count", reveal):
        count = parse_whole(fields.text("count"), 1, MAX_COUNT)
        request = Request(minimum, maximum, count, fields.is_on("distinct") or fields.is_on("across"))
        request.check()
    return request


def _draw(model: Numbers, world: World) -> Next[Numbers]:
    request = _request(model.fields)
    effects: list[Effect] = []
    if model.fields.is_on("across"):
        # What was drawn stays out when the range changes.
        hat = Hat(request.minimum, request.maximum, model.out)
        with about("count"):
            drawn = tuple(hat.draw(request.amount, world.source))
        effects.append(KeepHat(hat._replace(drawn=hat.drawn + drawn)))
    else:
        drawn = tuple(request.draw(world.source))
    if request != model.request:
        effects.append(_read_fields_after(PAINT_SECONDS))
    announcement = first_few(view.in_order(drawn, model.fields.is_on("sorted")), MOST_ANNOUNCED)
    model = model._replace(result=Result(request.minimum, request.maximum, drawn))
    return _store_tab(model, *effects, Reveal(".felt"), Cue("pop"), Announce(announcement))


def _copy(model: Numbers, drawn: tuple[int, ...]) -> Copy:
    return Copy("\n".join(map(str, view.in_order(drawn, model.fields.is_on("sorted")))))


def _store_tab(model: Numbers, *effects: Effect) -> Next[Numbers]:
    write = Write("tab", TAB_KEY, stored.dumps(model.fields, model.result))
    return model._replace(has_settings=True), [write, *effects]


def _restored(model: Numbers, text: str) -> Numbers:
    try:
        fields, result = stored.loads(text)
    except InputError:
        return model
    return model._replace(fields=fields, result=result, has_settings=True)


def _join_game(model: Numbers, hat: Hat) -> Next[Numbers]:
    """A new tab goes on with the numbers that stay out, and with their range."""
    fields = model.fields.put("minimum", str(hat.minimum)).put("maximum", str(hat.maximum))
    return _store_tab(model._replace(fields=fields.put("across", ON)))


PROGRAM = Program(Numbers(), update, view.view, start=[Read("tab", TAB_KEY, TabRead)])
