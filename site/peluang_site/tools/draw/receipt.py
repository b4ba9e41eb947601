"""A finished draw: working out its result, revealing it to a room, and passing it on."""

from functools import partial

from peluang import InputError
from peluang.draw import announcements, chat, checking, receipts
from peluang.draw.rules import Outcome
from peluang.draw.sealing import Draw
from peluang.storage import packing
from peluang_site.loop.effects import After, Compute, Send
from peluang_site.loop.requests import Announce, Copy, Cue, Download, Focus, Reveal, WriteLink
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.visit import World
from peluang_site.tools.draw import words
from peluang_site.tools.draw.model import (
    Advance,
    CannotOpen,
    DrawTool,
    Land,
    Landed,
    Opening,
    PassOn,
    Pending,
    Receipt,
    Rolling,
    Standing,
    WorkedOut,
)
from peluang_site.views.language import first_few
from peluang_site.widgets.stage import view as stage

WORKING_OUT = "working out"
MOST_ONE_AT_A_TIME = 10
MOST_ANNOUNCED = 20


def update(model: DrawTool, message: object, world: World) -> Next[DrawTool]:
    match model.step, message:
        case _, WorkedOut(draw, outcome):
            return _show(model, draw, outcome, world)
        case Receipt(reveal=Landed(revealed)) as receipt, Advance():
            if revealed < len(receipt.winners):
                return _roll(model, receipt, revealed, world)
            return model._replace(step=receipt._replace(reveal=None)), []
        case Receipt(reveal=Rolling(revealed)) as receipt, Land():
            return _land(model, receipt, revealed)
        case Receipt() as receipt, PassOn(form):
            return model, [_pass_on(receipt, form, model.address)]
    return model, []


def work_out(draw: Draw) -> Compute:
    """The effect that shows a finished draw. With many tickets, that takes a moment."""
    return Compute(WORKING_OUT, draw.working_out(), partial(WorkedOut, draw), CannotOpen)


def open_linked(model: DrawTool, draw: Draw) -> Next[DrawTool]:
    """Show the draw in the link. One that is on show goes on as it was, as through a change of language."""
    step = model.step
    if isinstance(step, Receipt) and step.draw == draw:
        return model._replace(step=step._replace(standing=_first_standing(model, draw))), []
    return model._replace(step=Opening()), [work_out(draw)]


def _show(model: DrawTool, draw: Draw, outcome: Outcome[str], world: World) -> Next[DrawTool]:
    """What happens next depends on the step that asked for the result."""
    packed = packing.pack(receipts.to_json(draw))
    effects: list[Effect] = [] if isinstance(model.step, Opening) else [Focus("#receipt-title")]
    if not isinstance(model.step, Opening | Pending):  # A checker has opened it.
        model = model._replace(link={"receipt": packed})
        effects.append(WriteLink(model.link))
    receipt = Receipt(draw, outcome, packed, _first_standing(model, draw))
    if isinstance(model.step, Pending):
        model, rolling = _roll(model, receipt, 0, world)
        return model, [*effects, *rolling]
    return model._replace(step=receipt), effects


def _first_standing(model: DrawTool, draw: Draw) -> Standing:
    """A receipt that was checked earlier in the visit is checked again."""
    if draw.seal in model.checked and model.fields.text("posted"):
        return compare(model, draw)
    try:
        announcements.check(draw, model.opened_from)
    except chat.MismatchError as error:
        return Standing("failed", error.message)
    except InputError as error:
        return Standing("incomplete", error.message)
    return Standing("own" if model.is_own else "consistent")


def compare(model: DrawTool, draw: Draw) -> Standing:
    """How the draw stands against the pasted chat, and the text that its receipt came in."""
    posted = model.fields.text("posted")
    try:
        if model.opened_from != posted:
            announcements.check(draw, model.opened_from)
        checking.check_chat(draw, posted)
    except chat.MismatchError as error:
        return Standing("failed", error.message)
    except InputError as error:
        return Standing("incomplete", error.message)
    return Standing("verified", was_sealed_again=checking.was_sealed_again(draw, posted))


def _roll(model: DrawTool, receipt: Receipt, revealed: int, world: World) -> Next[DrawTool]:
    reel = stage.some_for_a_reel([entry.name for entry in receipt.draw.terms.entries], world.source)
    rolling = model._replace(step=receipt._replace(reveal=Rolling(revealed, reel)))
    if world.reduces_motion:
        return rolling, [Send(Land())]
    return rolling, [Reveal("#stage"), Cue(stage.ROLL), After(stage.ROLL_SECONDS, Land(), "land")]


def _land(model: DrawTool, receipt: Receipt, revealed: int) -> Next[DrawTool]:
    """A few winners come one at a time. Any other result comes whole."""
    winners = receipt.winners
    if 1 < len(winners) <= MOST_ONE_AT_A_TIME:
        landed = receipt._replace(reveal=Landed(revealed + 1))
        said = winners[revealed]
    else:
        landed = receipt._replace(reveal=None)
        said = first_few(winners, MOST_ANNOUNCED) or words.title(receipt.draw.terms)
    return model._replace(step=landed), [Announce(said), Cue(stage.CELEBRATE)]


def _pass_on(receipt: Receipt, form: str, address: str) -> Effect:
    draw = receipt.draw
    if form == "link":
        return Copy(receipt.link(address))
    if form == "file":
        return Download(f"peluang-draw-{draw.seal[:8]}.json", receipts.to_json(draw), "application/json")
    return Copy(
        words.receipt(draw, receipt.outcome, receipt.short_link(address), f"{address}#check=1"), is_exact=True
    )
