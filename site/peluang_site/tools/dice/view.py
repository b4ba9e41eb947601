"""The parts of the dice's page. The controls are here, and each other job has a view of its own."""

from collections.abc import Sequence

from peluang.dice import slips
from peluang.dice.saved_rolls import SavedRoll
from peluang_site.tools.dice import attack_view, meaning_view, odds_view, read, result_view
from peluang_site.tools.dice.model import DeleteSaved, Dice, RollDice, RollSaved, Save, SwitchEdge
from peluang_site.tools.dice.read import LIMITS, Plan
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.faults import with_fault
from peluang_site.views.fields import Fields
from peluang_site.views.language import _
from peluang_site.views.markup import Node, h
from peluang_site.widgets.experiment import view as experiment
from peluang_site.widgets.undo import stack

SIDES = (4, 6, 8, 10, 12, 20, 100)


def view(model: Dice) -> list[Node]:
    typed, settled, plan = model.typed, model.settled, model.plan
    return [
        _roll_button(plan.times if plan else 1),
        _saved_buttons(model.saved),
        _taps(read.only(typed, "count", "sides", "modifier", "notation", "dialect")),
        _writing(typed.text("notation"), read.only(settled, "notation", "dialect", "pasted")),
        _repeating(typed.text("times"), read.only(settled, "times", "notation", "dialect")),
        _naming(typed.text("roll-name")),
        _saved_rows(model.saved),
        *result_view.parts(model),
        *odds_view.parts(model),
        attack_view.part(model),
        _experimenting(model, plan),
        stack.bar(model.undos),
    ]


@remembered
def _roll_button(times: int) -> Node:
    label = _("Roll") if times == 1 else _("Roll {times} times", times=times)
    return button(label, "primary", id="roll", sends=RollDice())


@remembered
def _taps(typed: Fields) -> Node:
    dice = {str(sides): f"d{sides}" for sides in SIDES}
    count = controls.stepper("count", _("Number of dice"), typed.text("count"), *LIMITS["count"])
    modifier = controls.stepper("modifier", _("Modifier"), typed.text("modifier"), *LIMITS["modifier"])
    notation = read.notation_if_valid(typed)
    edges = []
    for edge, label in ((1, _("Advantage")), (-1, _("Disadvantage"))):
        pressed = "true" if notation and notation.edge == edge else "false"
        edges.append(
            button(label, "", data_edge=edge, data_once=True, aria_pressed=pressed, sends=SwitchEdge(edge))
        )
    return h(
        "div.controls",
        controls.segments("sides", _("Sides"), dice, typed.text("sides"), labelled=False),
        h("div.row", count, modifier),
        controls.error_line("form-error"),
        h("div.row", edges),
        id="taps",
    )


@remembered
def _writing(typed: str, settled: Fields) -> Node:
    """The notation's field, and under it what the notation means or what is wrong with it."""
    notation = read.notation_if_valid(settled)
    slip = slips.find(notation.text, notation.expression) if notation else None
    content = [
        controls.code_field("notation", _("Dice notation"), typed),
        h("div.actions", meaning_view.inline_rolls(settled), id="inline-rolls"),
        h("div", meaning_view.slip_notice(slip) if slip else None, id="slip", role="status"),
        h("div.hint", meaning_view.meaning(settled, "notation") if notation else None, id="words"),
    ]
    return h("div", with_fault(content, read.fault_in(read.notation, settled)), id="writing")


@remembered
def _repeating(typed: str, settled: Fields) -> Node:
    stepper = controls.stepper("times", _("Times to roll"), typed, *LIMITS["times"], "times-error")
    if times := read.written_times(settled):
        stepper = h("p.hint", _("The notation says to roll {times} times.", times=times))
    content = [h("div.inline", stepper), controls.error_line("times-error")]
    return h("div", with_fault(content, read.fault_in(read.times, settled)), id="repeating")


@remembered
def _naming(typed: str) -> Node:
    name = controls.text_field(
        "roll-name", _("Name of the roll"), typed, "roll-name-error", placeholder=_("Fireball")
    )
    save = button(_("Save"), "", id="save-roll", type="submit", data_once=True, sends=Save())
    form = h("form.beside", name, save, novalidate=True)
    return h("div", form, controls.error_line("roll-name-error"), id="naming")


@remembered
def _saved_buttons(rolls: Sequence[SavedRoll]) -> Node:
    """A button that rolls each saved roll."""
    buttons = [
        button(roll.name, data_saved=roll.name, title=roll.text, sends=RollSaved(roll.name)) for roll in rolls
    ]
    return h("div.actions", buttons, id="saved-buttons")


@remembered
def _saved_rows(rolls: Sequence[SavedRoll]) -> Node:
    """Each saved roll, with a button that deletes it."""
    rows = []
    for roll in rolls:
        times = f" ({roll.times}×)" if roll.times > 1 else ""
        about = h("div", h("strong", roll.name), h("span.hint", roll.text + times))
        label = _("Delete {name}", name=roll.name)
        delete = button(
            "✕", "bare", data_delete=roll.name, data_once=True, aria_label=label, sends=DeleteSaved(roll.name)
        )
        rows.append(h("li", about, delete))
    return h("ul.entries", rows, id="saved-rolls")


def titles(plan: Plan) -> experiment.Titles:
    """What the experiment with this roll is called."""
    return experiment.Titles(plan.notation.text, _("Total"))


def _experimenting(model: Dice, plan: Plan | None) -> Node:
    """The chart is made only while its fold is open."""
    is_open = model.settled.is_on("experimenting")
    if plan and is_open:
        expression = plan.notation.expression
        counts = model.experiments.counts.get(expression, {})
        panel = experiment.panel(read.odds_if_known(expression, model.counted), counts, titles(plan))
    else:
        panel = experiment.panel(None, {}, None)
    return controls.fold("experimenting", _("Experiment: throw many times"), is_open, panel)
