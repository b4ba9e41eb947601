"""Reading a formula as it is typed, and checking it once typing pauses."""

from peluang import InputError
from peluang.formula import checker, parse, systems, without_label
from peluang_site.loop.effects import TYPING_SECONDS, After, Compute, Refuse, Stop
from peluang_site.loop.requests import Focus, Reveal
from peluang_site.loop.running import Next
from peluang_site.views.faults import Fault
from peluang_site.widgets.workbench.model import (
    Checked,
    CheckFailed,
    Edited,
    ShowPlace,
    TypingPaused,
    UseFormula,
    Workbench,
    WorkbenchMessage,
)

# The wait and the check share a name, so that a new formula ends either.
JOB = "checking the formula"


def update(model: Workbench, message: WorkbenchMessage) -> Next[Workbench]:
    match message:
        case Edited(field, value):
            return _edit(model._replace(fields=model.fields.put(field, value)), field)
        case UseFormula(text):
            model, effects = load(model, text)
            return model, [*effects, Reveal("#systems"), Focus("[name=system]:checked")]
        case ShowPlace(place):
            return model._replace(shown_place=place), [Reveal("#arithmetic")]
        case TypingPaused():
            return _check(model)
        case Checked(findings):
            return model._replace(findings=tuple(findings)), []
        case CheckFailed(error):
            return model, [Refuse(error)]


def load(model: Workbench, text: str) -> Next[Workbench]:
    """Show this formula, under the scoring system that it is."""
    system, places, rest = systems.recognise(text)
    fields = model.fields.put("system", system)
    if system == "fixed":
        fields = fields.put("fixed-places", places).put("fixed-rest", rest)
    return _read(model._replace(fields=fields), text)


def _edit(model: Workbench, field: str) -> Next[Workbench]:
    system = model.fields.text("system")
    if field == "formula":
        custom = model._replace(fields=model.fields.put("system", "custom"))
        return _read(custom, model.text, is_half_typed=True)
    if system == "fixed" and field in ("system", "fixed-places", "fixed-rest"):
        return _read_table(model)
    if field == "system":
        return _read(model, systems.SYSTEMS.get(system, model.text))
    return model, []


def _read_table(model: Workbench) -> Next[Workbench]:
    """Write the formula for the typed table of points."""
    try:
        text = systems.fixed(model.fields.text("fixed-places"), model.fields.text("fixed-rest"))
    except InputError as error:
        refused = model._replace(reading=Fault("fixed-places", error), is_half_typed=False)
        return refused, [Stop(JOB), Reveal("#fixed-error")]
    return _read(model, text)


def _read(model: Workbench, text: str, is_half_typed: bool = False) -> Next[Workbench]:
    model = model._replace(
        fields=model.fields.put("formula", text), findings=None, is_half_typed=is_half_typed
    )
    try:
        formula = parse(text)
    except InputError as error:
        seconds = 2 * TYPING_SECONDS if is_half_typed else 0
        return model._replace(reading=Fault("formula", error)), [After(seconds, TypingPaused(), JOB)]
    return model._replace(reading=formula), [After(TYPING_SECONDS, TypingPaused(), JOB)]


def _check(model: Workbench) -> Next[Workbench]:
    unlabelled = without_label(model.text)
    if model.is_half_typed and unlabelled not in (model.text, ""):  # It was pasted as "Points = …".
        return _read(model, unlabelled)
    model = model._replace(is_half_typed=False)
    if model.formula:
        return model, [Compute(JOB, checker.check(model.formula), Checked, CheckFailed)]
    return model, [Reveal("#formula-error")]
