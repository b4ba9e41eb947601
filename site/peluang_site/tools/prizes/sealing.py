"""The messages of a sealed round. The draw itself is held on the sealed draw's page."""

from peluang import InputError
from peluang.names.model import MAX_NAME_LENGTH
from peluang.prizes import sealed_rounds
from peluang.prizes.standing import Standing
from peluang.storage import packing
from peluang.text import clean
from peluang_site.loop.messages import StorageChanged
from peluang_site.loop.requests import OpenTool
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.visit import World
from peluang_site.tools.prizes import words
from peluang_site.tools.prizes.editing import change, stamp
from peluang_site.tools.prizes.model import (
    AbandonSeal,
    GoOnWithSeal,
    OpenReceipt,
    Prizes,
    Seal,
    SealedDrawFound,
)
from peluang_site.views.faults import about
from peluang_site.widgets.kept.draws import FindDraw, KeepDraw
from peluang_site.widgets.kept.series import SERIES


def update(model: Prizes, message: object, world: World) -> Next[Prizes]:
    if not model.key:
        return model, []
    match message:
        case Seal() if not model.phase:
            return _seal(model, model.key, world)
        case GoOnWithSeal() if sealed := Standing(model.series).sealed:
            return model, [OpenTool("draw", {"draw": sealed.text, "series": model.key})]
        case AbandonSeal():
            return change(model, sealed_rounds.abandon(stamp(world)))
        case StorageChanged():
            return model, look_for_result(model)
        case SealedDrawFound(draw) if draw.reply:
            return change(model, sealed_rounds.take_back(draw, stamp(world)))
        case OpenReceipt(event) if revealed := model.series.event(event):
            return model, [OpenTool("draw", {"receipt": packing.pack(revealed.text), "series": model.key})]
    return model, []


def look_for_result(model: Prizes) -> list[Effect]:
    """A result can come without passing the draw's page here, as from a backup."""
    sealed = Standing(model.series).sealed
    return [FindDraw(sealed.text, SealedDrawFound)] if sealed else []


def _seal(model: Prizes, key: str, world: World) -> Next[Prizes]:
    series = model.series
    standing = Standing(series)
    prize = words.prize_name(standing, standing.next_prize)
    title = f"{SERIES.title(series)} · {prize}"[:MAX_NAME_LENGTH]
    witness = clean(model.fields.text("witness"))
    with about("witness"):
        if not witness:
            raise InputError(
                "Name a witness: someone else in the chat, or a public number that is not yet known."
            )
        draw = sealed_rounds.seal(series, title, witness, world.source)
    go_on = OpenTool("draw", {"draw": draw.seal, "series": key})
    return change(model, sealed_rounds.note_seal(draw, stamp(world)), KeepDraw(draw), go_on, field="witness")
