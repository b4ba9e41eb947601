"""Which step the link shows. Other messages go on to the module for their job."""

from peluang import InputError
from peluang.draw import chat, receipts
from peluang_site.loop.effects import Refuse, Send, Stop
from peluang_site.loop.messages import Opened, StorageChanged
from peluang_site.loop.requests import OpenTool, Share
from peluang_site.loop.running import Effect, Next, Program, first_to_answer
from peluang_site.loop.shelves import Follow, ShelfChanged
from peluang_site.loop.visit import World
from peluang_site.tools.draw import checker, host, receipt, view, witness
from peluang_site.tools.draw.model import (
    BackToSeries,
    Checking,
    Composing,
    DrawTool,
    FollowLink,
    Located,
    Receipt,
    Seal,
    ShareDraw,
    TryTerms,
)
from peluang_site.views.fields import ON, Typed
from peluang_site.widgets.handover.parcels import Parcel
from peluang_site.widgets.kept.draws import DrawsListed, ListDraws
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.name_list import holding
from peluang_site.widgets.name_list.model import Options
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undo


def update(model: DrawTool, message: object, world: World) -> Next[DrawTool]:
    match message:
        case Located(address):
            return model._replace(address=address), []
        case Opened(link, parcel):
            return _open(model._replace(link=link), parcel)
        case FollowLink():
            return _follow_link(model)
        case StorageChanged():
            return model, [ListDraws()]
        case DrawsListed(on_device):
            return model._replace(on_device=on_device), []
        case ShelfChanged(shelf):
            return model._replace(series=shelf), []
        case Undo():
            undos, effects = stack.take_back(model.undos)
            return model._replace(undos=undos), effects
        case Typed(field, value) if field not in ("answer", "posted"):
            return model._replace(fields=model.fields.put(field, value)), []
        case ShareDraw():
            return model, [Share(_address_to_share(model))]
        case BackToSeries() if "series" in model.link:
            series = model.series.things.get(model.link["series"])
            tool = SERIES.tool_of(series) if series else SERIES.tool
            return model, [OpenTool(tool, {"series": model.link["series"]})]
    updates = [host.update, witness.update, checker.update, receipt.update]
    return first_to_answer(updates, model, message, world)


def _open(model: DrawTool, parcel: object) -> Next[DrawTool]:
    """The store is read first, since Prizes or another tab may have sealed a draw."""
    effects: list[Effect] = [Stop(receipt.WORKING_OUT), ListDraws(), Send(FollowLink())]
    if not isinstance(parcel, Parcel) or parcel.rule is None:
        return model, effects
    fields = model.fields.put("kind", parcel.rule.kind).put("amount", str(parcel.rule.amount))
    fields = fields.put("without-winners", ON if parcel.without_winners else "")
    return model._replace(fields=fields), [*effects, Send(TryTerms())]


def _follow_link(model: DrawTool) -> Next[DrawTool]:
    link = model.link
    try:
        if "witness" in link:
            if not chat.SEAL.fullmatch(link["witness"]):
                raise InputError("This link is cut off. Copy all of it, or ask for the file.")
            return model, [witness.look_up_number(link["witness"])]
        if "receipt" in link:
            return receipt.open_linked(model, receipts.read(f"#receipt={link['receipt']}"))
    except InputError as error:
        return model._replace(step=Checking()), [Refuse(error, "receipt")]
    draw = model.on_device.draws.get(link.get("draw", ""))
    if draw and draw.reply:
        return receipt.open_linked(model, draw)
    if draw:
        return host.wait_for_witness(model, draw)
    return model._replace(step=Checking() if "check" in link else Composing()), []


def _address_to_share(model: DrawTool) -> str:
    """The receipt if one is on show, or else the tool."""
    if not isinstance(model.step, Receipt):
        return model.address
    link = model.step.short_link(model.address)
    if not link:
        raise InputError("This link is long, and a chat may cut it off. Send the file.")
    return link


def _needs_list(_model: DrawTool, message: object) -> bool:
    return isinstance(message, Seal)


PROGRAM = holding.program(
    Program(DrawTool(), update, view.view, [Follow(SERIES)]), Options(weights=True), _needs_list
)
