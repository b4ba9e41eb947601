"""The host's messages: sealing a draw, taking the witness's answer, and deleting a draw."""

from peluang import InputError
from peluang.draw import chat, sealing
from peluang.draw.rules import ORDER, Rule
from peluang.draw.sealing import Draw
from peluang.names import entries
from peluang.names.model import MAX_NAMES
from peluang.text import clean
from peluang_site.loop.effects import After, Send, Stop
from peluang_site.loop.kinds import moved_to_bin
from peluang_site.loop.requests import Confirm, Copy, Focus, WriteLink
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.visit import World
from peluang_site.tools.draw import receipt, rounds, words
from peluang_site.tools.draw.model import (
    AskToDelete,
    BreakSeal,
    Composing,
    CopyMessage,
    DeleteDraw,
    DrawTool,
    Pending,
    ReadAnswer,
    Seal,
    TakeAnswer,
    TryTerms,
)
from peluang_site.views.faults import about
from peluang_site.views.fields import Typed
from peluang_site.views.language import _
from peluang_site.widgets.kept.draws import ForgetDraw, KeepDraw, ListDraws

ANSWER_DELAY_SECONDS = 0.3
# Stands in while the entries are checked, so that their faults are shown before the witness's.
NO_WITNESS = "-"


def update(model: DrawTool, message: object, world: World) -> Next[DrawTool]:
    match model.step, message:
        case Composing(), TryTerms():
            _sealed(model, NO_WITNESS, world)
        case Composing(), Seal():
            return _seal(model, world)
        case Pending(draw), CopyMessage():
            return model, [Copy(words.message(draw, model.address), is_exact=True)]
        case Pending(draw, seal), Typed("answer", text):
            return wait_for_witness(model._replace(answers={**model.answers, seal: text}), draw)
        case Pending(draw, seal), ReadAnswer() if model.answers.get(seal, "").strip():
            return model._replace(step=Pending(draw, seal, _reply(model, seal))), []
        case Pending(), BreakSeal():
            return model, [ListDraws(), Send(TakeAnswer())]
        case Pending(draw, seal), TakeAnswer():
            return _take_answer(model, model.on_device.draws.get(seal, draw), world)
        case _step, AskToDelete(seal) if seal in model.on_device.draws:
            name = words.title(model.on_device.draws[seal].terms)
            question = f"{_('Delete “{name}”?', name=name)} {moved_to_bin()}"
            return model, [Confirm(question, DeleteDraw(seal))]
        case _step, DeleteDraw(seal) if seal in model.on_device.draws:
            return _delete(model, seal)
    return model, []


def wait_for_witness(model: DrawTool, draw: Draw) -> Next[DrawTool]:
    """Show a pending draw, and read any answer to it once typing pauses."""
    pending = model._replace(step=Pending(draw, draw.seal))
    return pending, [After(ANSWER_DELAY_SECONDS, ReadAnswer(), "answer")]


def _sealed(model: DrawTool, witness: str, world: World) -> Draw:
    """The draw that the form describes."""
    fields = model.fields
    people = model.listing.require(2)
    if fields.is_on("without-winners"):
        people = model.listing.names.still_in
    kind = fields.text("kind")
    rule = Rule(ORDER) if kind == ORDER else Rule(kind, fields.whole("amount", 1, MAX_NAMES))
    with about("names"):
        if len(people) < 2:
            raise InputError("Enter at least {count} names.", count=2)
        return sealing.seal(fields.text("title"), rule, witness, entries.weighted(people), world.source)


def _seal(model: DrawTool, world: World) -> Next[DrawTool]:
    """The secret is stored before its seal is shown."""
    witness = clean(model.fields.text("witness"))
    draw = _sealed(model, witness or NO_WITNESS, world)
    with about("witness"):
        if not witness:
            raise InputError(
                "Name a witness: someone else in the chat, or a public number that is not yet known."
            )
    link = {"draw": draw.seal}
    pending = model._replace(step=Pending(draw, link["draw"]), link=link)
    return pending, [KeepDraw(draw), ListDraws(), WriteLink(link), Focus("#pending-title")]


def _reply(model: DrawTool, seal: str) -> str:
    with about("answer"):
        return chat.read_answer(model.answers.get(seal, ""), seal)


def _take_answer(model: DrawTool, draw: Draw, world: World) -> Next[DrawTool]:
    """The reply is stored before the result is worked out. One that is already stored stands."""
    if draw.reply:
        return model, [receipt.work_out(draw)]
    if abandoned := rounds.abandonment(model, draw.seal):
        raise abandoned
    finished = draw._replace(reply=_reply(model, draw.seal))
    handing_back = rounds.hand_back(model, finished, world)
    return model, [KeepDraw(finished), *handing_back, ListDraws(), receipt.work_out(finished)]


def _delete(model: DrawTool, seal: str) -> Next[DrawTool]:
    effects: list[Effect] = [ForgetDraw(model.on_device.draws[seal]), ListDraws()]
    if model.link.get("draw") != seal:
        return model, effects
    return model._replace(step=Composing(), link={}), [*effects, Stop(receipt.WORKING_OUT), WriteLink({})]
