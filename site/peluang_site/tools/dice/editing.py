"""All that changes the fields: typing, taps, links, examples and saved rolls."""

from collections.abc import Mapping

from peluang.dice import framing, slips
from peluang.dice.readings import OURS
from peluang.dice.saved_rolls import SavedRoll
from peluang.dice.taps import Notation
from peluang.errors import InputError
from peluang_site.loop.effects import TYPING_SECONDS, After, Refuse, Send, Stop
from peluang_site.loop.messages import Left, Opened
from peluang_site.loop.requests import Reveal, WriteLink
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.visit import World
from peluang_site.tools.dice import long_odds, read
from peluang_site.tools.dice.model import (
    Aim,
    ChooseDialect,
    ChooseRoll,
    Dice,
    FixSlip,
    FollowTap,
    RollDice,
    RollSaved,
    Settle,
    ShowExample,
    SwitchEdge,
)
from peluang_site.tools.dice.read import ATTACK, COMPARED, DEFAULTS, LINKED
from peluang_site.tools.dice.saving import ReadSaved
from peluang_site.views.fields import ON, Fields, Typed

PAUSE = "pause"


def update(model: Dice, message: object, _world: World) -> Next[Dice]:
    match message:
        case Opened(link):
            return _open(model, link)
        case Left():
            return model, [Stop(PAUSE)]  # The link can no longer be written. `Opened` will settle.
        case Typed("count" | "sides" | "modifier" as field, value):
            model, effects = settle(model, model.typed)
            return model._replace(typed=model.typed.put(field, value)), [*effects, Send(FollowTap(field))]
        case Typed("chart" | "edge" | "comparing" | "table" | "attack" | "experimenting" as field, value):
            return settle(model, model.typed.put(field, value))
        case Typed("notation", value):
            return model._replace(typed=_with_typed_roll(model.typed, value)), [
                After(TYPING_SECONDS, Settle(), PAUSE)
            ]
        case Typed("target", value):
            typed = model.typed.put("target", value).put("aimed", "")
            return model._replace(typed=typed), [After(TYPING_SECONDS, Settle(), PAUSE)]
        case Typed(field, value):
            typed = _with_matching_taps(model.typed.put(field, value))
            return model._replace(typed=typed), [After(TYPING_SECONDS, Settle(), PAUSE)]
        case Settle():
            return settle(model, model.typed)
        case FollowTap(field) if model.typed.text(field):  # It is empty while it holds a minus alone.
            return settle(model, model.typed.put("notation", _tapped(model.typed, field)))
        case SwitchEdge(edge):
            return _switch_edge(model, edge)
        case ChooseDialect(dialect):
            return settle(model, model.typed.put("dialect", dialect))
        case FixSlip():
            return settle(model, _without_slip(model.typed))
        case Aim(total):
            return settle(model, model.typed.put("aimed", str(total)))
        case ChooseRoll(text):
            return settle(model, model.typed.put("notation", text), Send(RollDice()))
        case ShowExample(text):
            return settle(model, _with_example(model.typed, text), Reveal(".title"))
        case RollSaved(name):
            for roll in model.saved:
                if roll.name == name:
                    return settle(model, _with_saved(model.typed, roll), Send(RollDice(name)))
    return model, []


def settle(model: Dice, fields: Fields, *then: Effect) -> Next[Dice]:
    """Make these the fields, write their link, and take away the results that do not belong to them."""
    before = model.settled
    fields = _with_matching_taps(fields)
    model = model._replace(typed=fields, settled=fields)

    def have_changed(*names: str) -> bool:
        return read.only(fields, *names) != read.only(before, *names)

    on_table = model.tumbling or model.landed
    if on_table and not (model.plan and on_table.is_of(model.plan)):
        model = model._replace(tumbling=None, landed=None)
    if have_changed(*ATTACK, "dialect"):
        model = model._replace(rolled_attack=None)

    model, counts = long_odds.follow(model)
    effects: list[Effect] = [Stop(PAUSE), *counts]
    if have_changed(*LINKED.values()):
        effects.append(_write_link(fields))
    fault = read.fault_in(read.plan, fields)
    if fault and have_changed(fault.field):  # The view shows it anyway. This brings it into sight.
        effects.append(Refuse(fault.error, fault.field))
    return model, [*effects, *then]


def _write_link(fields: Fields) -> WriteLink:
    link = read.link(fields)
    return WriteLink({} if link == read.link(DEFAULTS) else link)


def _open(model: Dice, link: Mapping[str, str]) -> Next[Dice]:
    """The link that this page wrote itself is no news, as after a change of language."""
    fields = model.typed
    shown = []
    if link.keys() & LINKED.keys() and link != read.link(model.settled):
        fields = read.with_link(fields, link)
        fields = fields.put("pasted", fields.text("notation")).put("aimed", "")
        if any(fields.text(field) for field in COMPARED):
            fields = fields.put("comparing", ON)
        if any(field in link for field in ("attack", *ATTACK)):
            fields = fields.put("attack", ON)
            shown = [Reveal("#attack", to_top=True)]
    return settle(model, fields, _write_link(fields), ReadSaved(), *shown)


def _with_typed_roll(fields: Fields, text: str) -> Fields:
    """A reading was chosen for the text before, so it is forgotten. A paste is kept, for its other rolls."""
    fields = fields.put("notation", text).put("dialect", "").put("aimed", "").put("pasted", text)
    return _with_matching_taps(fields)


def _with_matching_taps(fields: Fields) -> Fields:
    """The notation is all that is rolled, and the taps show parts of it. While it is wrong, they stay."""
    notation = read.notation_if_valid(fields)
    if notation is None:
        return fields
    group = notation.group
    count = group.dice if group else 1
    sides = ""
    if group and group.die.faces == range(1, len(group.die.faces) + 1):
        sides = str(len(group.die.faces))
    return fields.put("count", str(count)).put("sides", sides).put("modifier", str(notation.modifier))


def _to_tap(fields: Fields) -> Notation:
    """The notation for a tap to change. Where the text is wrong, the taps start afresh."""
    notation = read.notation_if_valid(fields)
    if notation:
        return notation
    count = read.whole(fields, "count")
    sides = fields.text("sides") or 6
    modifier = read.whole(fields, "modifier")
    text = f"{count}d{sides}{modifier:+}" if modifier else f"{count}d{sides}"
    return read.notation(fields.put("notation", text))


def _tapped(fields: Fields, field: str) -> str:
    """The notation, with what is in this one field written into it."""
    notation = _to_tap(fields)
    if field == "count":
        return notation.with_count(read.whole(fields, "count"))
    if field == "sides":
        return notation.with_sides(int(fields.text("sides")))
    return notation.with_modifier(read.whole(fields, "modifier"))


def _switch_edge(model: Dice, edge: int) -> Next[Dice]:
    fields = model.typed
    if not read.notation_if_valid(fields):  # The tap takes the place of Avrae's "adv".
        fields = fields.put("notation", framing.EDGE_WORD.sub("", fields.text("notation")).rstrip())
    notation = _to_tap(fields)
    if not notation.d20 and not notation.is_bare_dice:
        raise InputError("Advantage needs a d20 in the roll.")
    if notation.edge == edge:
        return settle(model, model.typed.put("notation", notation.with_edge(0)))
    return settle(model, model.typed.put("notation", notation.with_edge(edge)), Send(RollDice()))


def _without_slip(fields: Fields) -> Fields:
    notation = read.notation_if_valid(fields)
    slip = slips.find(notation.text, notation.expression) if notation else None
    if slip is None:
        return fields
    if slip.times > 1:
        return fields.put("notation", f"{slip.times}#{slip.fixed}")
    return fields.put("notation", slip.fixed)


def _with_example(fields: Fields, text: str) -> Fields:
    fields = fields.put("notation", text).put("times", "1")
    if OURS not in read.chosen_reading(fields).dialects:  # The example's words are for our reading.
        return fields.put("dialect", OURS)
    return fields


def _with_saved(fields: Fields, roll: SavedRoll) -> Fields:
    fields = fields.put("dialect", roll.dialect)
    return fields.put("notation", roll.text).put("times", str(roll.times)).put("target", roll.target)
