"""The workbench: the formula with the checker's findings, beside its preview and its arithmetic."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from peluang import InputError
from peluang.errors import Message
from peluang.formula import checker, examples, systems
from peluang.formula.evaluation import Formula, Variables
from peluang.formula.misreadings import Finding
from peluang.formula.tree import VARIABLES
from peluang.text.numerals import plain
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.faults import Fault, FieldError, with_fault
from peluang_site.views.fields import Fields
from peluang_site.views.language import _, say, short
from peluang_site.views.markup import Child, Node, h
from peluang_site.widgets.workbench.model import MAX_PLAYERS, Edited, UseFormula, Workbench
from peluang_site.widgets.workbench.points_view import arithmetic, preview

_ARITHMETIC_SYMBOLS = ("+", "-", "*", "/", "^", "(", ")")
_CHOICE_SYMBOLS = ("?", ":", "==", "<", "<=", ">", "[", "]", "and", "or")
_FUNCTION_OPENINGS = ("sqrt(", "log(", "round(")
# The symbols that a phone's keyboard hides.
SYMBOLS = _ARITHMETIC_SYMBOLS + _CHOICE_SYMBOLS + _FUNCTION_OPENINGS

# What each variable stands for.
MEANINGS = {
    "p": Message("players"),
    "n": Message("entries, with re-entries"),
    "b": Message("buy-in"),
    "z": Message("prize pool"),
    "m": Message("paid places"),
    "t": Message("format"),
    "f": Message("place"),
    "c": Message("money spent"),
    "k": Message("knockouts"),
    "r": Message("rebuys"),
    "a": Message("add-ons"),
    "x": Message("bullets (buy-ins in all)"),
    "w": Message("winnings"),
    "d": Message("rounds from the final"),
}


# The players have a stepper of their own, and the preview runs through every place.
_ADJUSTABLE = [name for name in VARIABLES if name not in ("p", "f")]


class _Example(NamedTuple):
    """A tournament to try the formula on: the variables and the points at each place."""

    places: Sequence[Variables] = ()
    points: Sequence[float | InputError] = ()
    fault: Fault | None = None


@remembered
def panel(model: Workbench) -> Node:
    """The whole workbench, as one part."""
    example = _example(model.formula, model.fields) if model.formula else _Example()
    return h("div.play.workbench", _writing(model, example), _trying(model, example), id="workbench")


@remembered
def gallery() -> Node:
    """Patterns to start from, as one part."""
    patterns = []
    for name, rewards, text in systems.GALLERY:
        label = [h("strong", say(name)), h("span.quiet", say(rewards)), h("code", text)]
        patterns.append(h("li", h("button", label, type="button", sends=UseFormula(text))))
    return h("ul.gallery", patterns, id="gallery")


@remembered
def _example(formula: Formula, fields: Fields) -> _Example:
    chosen = {}
    try:
        for name in _ADJUSTABLE:
            value = fields.amount(f"variable-{name}") if name in formula.variables else None
            if value is not None:
                chosen[name] = value
        places = examples.tournament(fields.whole("players", 2, MAX_PLAYERS), chosen)
    except FieldError as refusal:
        return _Example(fault=refusal.fault)
    return _Example(places, examples.points(formula, places))


def _fault(model: Workbench, example: _Example) -> Fault | None:
    """What is wrong with the formula: it cannot be read, or it fails at every place."""
    if isinstance(model.reading, Fault):
        return None if model.is_half_typed else model.reading
    failures = [value for value in example.points if isinstance(value, InputError)]
    if failures and len(failures) == len(example.points):
        return Fault("formula", failures[0])
    return None


def _writing(model: Workbench, example: _Example) -> Node:
    fields = model.fields
    system = fields.text("system")
    as_typed = {"class_": "code", "autocapitalize": "off", "autocorrect": "off"}
    table = _fixed_table(system == "fixed", fields.text("fixed-places"), fields.text("fixed-rest"))
    area = controls.text_area("formula", _("Formula"), model.text, 2, sends=Edited("formula"), **as_typed)
    fault = _fault(model, example)
    return h(
        "div.controls",
        _systems(system),
        with_fault([table, area], fault),
        h("p.hint", _letters(model.formula) if model.formula else None, id="letters"),
        _keys(),
        h("div.controls", _verdict(model, fault), id="findings", role="status"),
    )


@remembered
def _systems(chosen: str) -> Node:
    names = system_names()
    radios = controls.segments("system", _("Scoring system"), names, chosen, False, sends=Edited("system"))
    return h("div", radios, id="systems")


def _field(field: str, label: str, value: str, errors: str, **attributes: object) -> Node:
    return controls.text_field(field, label, value, errors, sends=Edited(field), **attributes)


@remembered
def _fixed_table(is_shown: bool, places: str, rest: str) -> Node:
    row = h(
        "div.row",
        _field("fixed-places", _("Points from first place down"), places, "fixed-error"),
        _field("fixed-rest", _("The rest"), rest, "fixed-error", inputmode="decimal"),
    )
    return h("div", row, controls.error_line("fixed-error"), id="fixed", hidden=not is_shown)


@remembered
def _keys() -> Node:
    variables = []
    for name, meaning in MEANINGS.items():
        variables.append(h("button", h("code", name), f" {say(meaning)}", type="button", data_insert=name))
    symbols = [h("button", h("code", symbol), type="button", data_insert=symbol) for symbol in SYMBOLS]
    return h("div.keys", h("div", variables), h("div", symbols), role="group", aria_label=_("Insert"))


def _verdict(model: Workbench, fault: Fault | None) -> Child:
    """What the checker found, or a fix for a formula that cannot be read."""
    if model.formula and model.findings is None:
        return h("p.notice.checking", _("Checking…"), aria_hidden="true")
    if model.formula:
        return findings(model.findings or (), _largest_field(model.formula))
    if fault and fault.error.span and "fix" in fault.error.values:
        start, end = fault.error.span
        return fix_offer(f"{model.text[:start]}{fault.error.values['fix']}{model.text[end:]}")
    return None


_largest_field = remembered(checker.largest_field)


def _trying(model: Workbench, example: _Example) -> Node:
    setup = [_example_fields(model, example), controls.error_line("example-error")]
    waiting = _("The preview returns when the formula is complete.")
    shown = preview(example.points, model.shown_place) if example.points else None
    return h(
        "section.card.stack",
        h("h2.unseen", _("Preview")),
        with_fault(setup, example.fault),
        h("div.stack", shown, id="preview", data_empty=waiting),
        h("div", _working(model, example), id="arithmetic", aria_live="polite"),
    )


def _example_fields(model: Workbench, example: _Example) -> Node:
    """The number of players, and a field for each other variable that the formula uses."""
    shown = [_players(model.fields.text("players"))]
    for name in _ADJUSTABLE:
        if model.formula and name in model.formula.variables:
            field = f"variable-{name}"
            label = f"{name} · {say(MEANINGS[name])}"
            if_blank = placeholders(example.places)[name] if example.places else None
            typed = model.fields.text(field)
            box = _field(field, label, typed, "example-error", inputmode="decimal", placeholder=if_blank)
            shown.append(h("div", box, data_variable=name))
    return h("div.wrap", shown, id="example")


@remembered
def _players(typed: str) -> Node:
    label = f"p · {say(MEANINGS['p'])}"
    return controls.stepper("players", label, typed, 2, MAX_PLAYERS, "example-error", sends=Edited("players"))


def _working(model: Workbench, example: _Example) -> Child:
    if not model.formula:
        return None
    if not 1 <= model.shown_place <= len(example.places):
        return h("p.hint", _("Tap a place to see its arithmetic."))
    heading = h("p.headline", f"{_('Place')} {model.shown_place}")
    return h("div.example", heading, arithmetic(model.formula, example.places[model.shown_place - 1]))


def system_names() -> dict[str, str]:
    """The name of each scoring system, by its key."""
    return {
        "logarithmic": _("Logarithmic"),
        "root": _("Square root"),
        "linear": _("Linear"),
        "fixed": _("Fixed"),
        "custom": _("Custom"),
    }


@remembered
def _letters(formula: Formula) -> list[Node]:
    """What each letter of the formula stands for here. Other programs use the same letters differently."""
    meanings = {name: say(MEANINGS[name]) for name in formula.variables}
    if re.search(r"(?<![\w.])[eE]\b", formula.text):
        meanings["e"] = short(math.e, 3)
    return [h("span", h("code", name), f" {meaning}") for name, meaning in meanings.items()]


def fix_offer(fixed: str) -> Node:
    """A mended formula, with a button to use it."""
    return h(
        "div.offer",
        h("p", _("Did you mean:"), " ", h("code", fixed)),
        button(_("Use this fix"), sends=UseFormula(fixed)),
    )


def _finding_card(finding: Finding) -> Node:
    parts = [h("p", f"⚠ {say(finding.message)}")]
    if finding.reading:
        parts.append(h("p", _("It is read as:"), " ", h("code", finding.reading)))
    if finding.fix:
        parts.append(fix_offer(finding.fix))
    return h("div.notice.finding", parts)


def findings(found: Sequence[Finding], largest_field: int = checker.MAX_FIELD) -> list[Node]:
    """A card for each mistake that the checker found, or word that it found none, and what it tried."""
    tried = _("Tried with 2 to {limit} players, and in a freeroll.", limit=largest_field)
    if not found:
        return [h("p.notice.good", f"✓ {_('No mistakes found.')} {tried}")]
    cards = [_finding_card(finding) for finding in found]
    return [*cards, h("p.hint", tried)]


def placeholders(places: Sequence[Variables]) -> dict[str, str]:
    """What each variable is when its field is blank."""
    texts = {}
    for name, value in places[0].items():
        texts[name] = _("by place") if name == "w" else plain(value)
    return texts
