"""What some notation means, said under its field."""

from peluang.dice import framing
from peluang.dice.dialects import DIALECTS
from peluang.dice.readings import OURS, Reading, meanings_we_lack
from peluang.dice.slips import Slip
from peluang_site.tools.dice import read
from peluang_site.tools.dice.model import ChooseDialect, ChooseRoll, FixSlip
from peluang_site.tools.dice.words import in_words
from peluang_site.views.controls import button
from peluang_site.views.fields import Fields
from peluang_site.views.language import _, listed, say, short
from peluang_site.views.markup import Child, Node, h

MOST_INLINE_ROLLS = 20


def _rollers(reading: Reading) -> str:
    return listed(DIALECTS[dialect].name for dialect in reading.dialects)


def _reading_in_words(reading: Reading) -> str:
    """What the text means, and whose notation it is if it is not ours."""
    words = in_words(reading.expression)
    if OURS in reading.dialects:
        return words
    return _("Read as in {rollers}: {words}", rollers=_rollers(reading), words=words)


def meaning(fields: Fields, field: str) -> Child:
    """What a field's text means: in words, or as a button for each of its meanings with the mean."""
    readings = read.readings(fields, field)
    chosen = read.chosen_reading(fields, field)
    text = fields.text(field)
    label = framing.read(text).label
    ignored = h("p", _("“{label}” only names the roll.", label=label)) if label else None
    if not read.is_ambiguous(fields, field):
        return [_reading_in_words(chosen), ignored]
    choices = []
    for reading in readings:
        heading = _rollers(reading)
        if reading.odds:
            heading += f" · {_('Mean')} {short(reading.odds.mean())}"
        dialect = reading.dialects[0]
        words = [h("strong", heading), h("span", in_words(reading.expression))]
        pressed = "true" if reading is chosen and not read.waits_for_a_reading(fields, field) else "false"
        choices.append(
            button(
                words,
                "reading-choice",
                id=f"{field}-as-{dialect}",
                data_dialect=dialect,
                aria_pressed=pressed,
                sends=ChooseDialect(dialect),
            )
        )
    lacking = [h("p", f"{roller}: {say(error.message)}") for roller, error in meanings_we_lack(text)]
    legend = h("legend", _("Rollers read this in different ways. Choose one."))
    return h("fieldset.readings", legend, choices, lacking, ignored)


def inline_rolls(fields: Fields) -> list[Node]:
    """A button for each roll of a paste with several, while it or one of them is in the field."""
    pasted, text = fields.text("pasted"), fields.text("notation")
    rolls = framing.inline_rolls(pasted)[:MOST_INLINE_ROLLS]
    if text not in (pasted, *rolls) or read.notation_if_valid(fields.put("notation", pasted)):
        return []
    return [
        button(roll, aria_pressed="true" if roll == text else "false", sends=ChooseRoll(roll))
        for roll in rolls
    ]


def slip_notice(slip: Slip) -> Node:
    """What is surely a slip, with a button that mends it."""
    if slip.times > 1:
        label = _("Roll {dice} {times} times", dice=slip.fixed, times=slip.times)
    else:
        label = _("Use {dice}", dice=slip.fixed)
    fix = button(label, id="fix", data_once=True, sends=FixSlip())
    return h("div.notice.with-buttons", h("p", say(slip.message)), fix)
