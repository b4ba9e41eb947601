"""The witness's number. A device makes one for each seal, and stores it before it is shown."""

from functools import partial

from peluang.draw import sealing
from peluang_site.loop.effects import Read, Write
from peluang_site.loop.requests import Copy
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.draw import words
from peluang_site.tools.draw.model import CopyAnswer, DrawTool, NumberRead, Witnessing

KIND = "witness."


def look_up_number(seal: str) -> Read:
    """The effect that shows this device's answer to the seal."""
    return Read("device", KIND + seal, partial(NumberRead, seal))


def update(model: DrawTool, message: object, world: World) -> Next[DrawTool]:
    match model.step, message:
        case _, NumberRead(seal, texts):
            return _show_number(model, seal, texts.get("", ""), world)
        case Witnessing(seal, number), CopyAnswer():
            return model, [Copy(words.answer(seal, number), is_exact=True)]
    return model, []


def _show_number(model: DrawTool, seal: str, stored: str, world: World) -> Next[DrawTool]:
    """The model has the number too, in case the store would not take it."""
    is_stored = sealing.REPLY.fullmatch(stored) is not None
    number = model.numbers.get(seal) or (stored if is_stored else sealing.witness_number(world.source))
    shown = model._replace(step=Witnessing(seal, number), numbers={**model.numbers, seal: number})
    return shown, [] if is_stored else [Write("device", KIND + seal, number)]
