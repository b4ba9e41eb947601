"""A checker's messages: opening receipts, and comparing one with the chat."""

from collections.abc import Sequence

from peluang.draw import changes, chat, receipts
from peluang.draw.sealing import Draw
from peluang_site.loop.effects import Refuse
from peluang_site.loop.requests import Reveal
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.draw import receipt
from peluang_site.tools.draw.model import (
    CannotOpen,
    Checking,
    Choose,
    DrawTool,
    FilesRead,
    OpenPasted,
    Receipt,
    Standing,
    Verify,
)
from peluang_site.views.faults import about
from peluang_site.views.fields import Typed


def update(model: DrawTool, message: object, world: World) -> Next[DrawTool]:
    match model.step, message:
        case Checking(), OpenPasted():
            return _open_pasted(model)
        case Checking(), FilesRead(texts):
            with about("receipt"):
                draws = [draw for text in texts for draw in receipts.read_all(text)]
            return _open_all(model, changes.in_likely_order(draws), "")
        case _, CannotOpen(error):
            return model, [Refuse(error, "receipt")]
        case Receipt(), Choose(at) if at < len(model.opened):
            return model, [receipt.work_out(model.opened[at])]
        case Receipt() as shown, Typed("posted", text):
            unchecked = shown._replace(standing=Standing("consistent"))
            return model._replace(step=unchecked, fields=model.fields.put("posted", text)), []
        case Receipt(draw) as shown, Verify():
            compared = shown._replace(standing=receipt.compare(model, draw))
            return model._replace(step=compared, checked=model.checked | {draw.seal}), [Reveal("#standing")]
    return model, []


def _open_pasted(model: DrawTool) -> Next[DrawTool]:
    """Open the receipts in the paste. If it is a whole chat, it is checked at once."""
    text = model.fields.text("receipt")
    with about("receipt"):
        draws = receipts.read_all(text)
    holds_a_sealed_message = any(block.secret is None for block in chat.blocks(chat.split(text)))
    if holds_a_sealed_message:
        checked = model.checked | {draw.seal for draw in draws}
        model = model._replace(fields=model.fields.put("posted", text), checked=checked)
    return _open_all(model, draws, text)


def _open_all(model: DrawTool, draws: Sequence[Draw], pasted: str) -> Next[DrawTool]:
    return model._replace(opened=tuple(draws), opened_from=pasted), [receipt.work_out(draws[-1])]
