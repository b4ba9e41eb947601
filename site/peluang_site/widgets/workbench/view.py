"""A formula's preview, its arithmetic, the checker's findings and the reference."""

import math
import re
from collections.abc import Sequence

from peluang import InputError
from peluang.errors import Message
from peluang.formula import checker, examples, parse, steps, systems
from peluang.formula.arithmetic import round_half_away
from peluang.formula.evaluation import Formula, Variables
from peluang.formula.misreadings import Finding
from peluang.text.numerals import plain
from peluang_site.views.charts import Series, chart
from peluang_site.views.controls import button
from peluang_site.views.language import _, say, short
from peluang_site.views.markup import Node, h

DEFAULT_PLAYERS = 9
MAX_PLAYERS = 500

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

# Sizes at which a number is written with an exponent instead.
_HUGE = 1e15
_TINY = 1e-4
_TOO_LONG_FOR_AN_AXIS = 1e5


def system_names() -> dict[str, str]:
    """The name of each scoring system, by its key."""
    return {
        "logarithmic": _("Logarithmic"),
        "root": _("Square root"),
        "linear": _("Linear"),
        "fixed": _("Fixed"),
        "custom": _("Custom"),
    }


def points_text(value: float) -> str:
    """Points as a league would record them, to two decimals."""
    if abs(value) < _HUGE:
        return short(round_half_away(value, 2))
    return f"{value:.3g}"


def _axis_text(value: float) -> str:
    """A number short enough for the chart's axis, such as "2e6"."""
    if abs(value) < _TOO_LONG_FOR_AN_AXIS:
        return short(value, 3)
    return f"{value:.2g}".replace("e+0", "e").replace("e+", "e")


def _code_text(value: float) -> str:
    """A number with a decimal point in every language, as in the formula itself."""
    if _TINY < abs(value) < _HUGE:
        return f"{value:.4f}".rstrip("0").rstrip(".")
    return f"{value:.4g}"


def _place_button(place: int, points: float | InputError) -> Node:
    if isinstance(points, InputError):
        selector, text = "button.failed", _("Fails")
    else:
        selector, text = "button", points_text(points)
    return h(selector, h("span", str(place)), text, type="button", data_place=place)


def preview(points: Sequence[float | InputError]) -> list[Node]:
    """A chart of the points from first place down, and a button for each place.

    The chart leaves out absurd values, which its scale could not hold.
    """
    charted = {}
    buttons = []
    for place, value in enumerate(points, 1):
        buttons.append(_place_button(place, value))
        if isinstance(value, float) and abs(value) < _HUGE:
            charted[place] = value
    label = _("Points for each place")
    return [
        chart(label, [Series(label, charted)], x_title=_("Place"), y_text=_axis_text),
        h("div.places", buttons, role="group", aria_label=label),
    ]


def letters(text: str = systems.DEFAULT) -> list[Node]:
    """What each letter of the formula stands for here. Other programs use the same letters differently."""
    meanings = {name: say(MEANINGS[name]) for name in parse(text).variables}
    if re.search(r"(?<![\w.])[eE]\b", text):
        meanings["e"] = short(math.e, 3)
    return [h("span", h("code", name), f" {meaning}") for name, meaning in meanings.items()]


def first_preview() -> list[Node]:
    """The preview that the page is built with: the default formula, for the default number of players."""
    places = examples.tournament(DEFAULT_PLAYERS, {})
    return preview(examples.points(parse(systems.DEFAULT), places))


def _filled_part(part: str | float) -> str:
    """A piece of a step as text. A negative value gets brackets, so that its sign is no subtraction."""
    if isinstance(part, str):
        return part
    if part < 0:
        return f"({_code_text(part)})"
    return _code_text(part)


def _step_value(value: float | bool) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return _code_text(value)


def _step_line(step: steps.Step) -> Node:
    filled = "".join(map(_filled_part, step.filled))
    working = h("span", f"{filled} → ", h("strong", _step_value(step.value)))
    return h("li", h("span.quiet", step.source), working)


def _outcome(formula: Formula, points: float | InputError) -> Node:
    """The points, or the part of the formula that failed and why."""
    if isinstance(points, InputError):
        start, end = points.span or (0, 0)
        return h("p.notice.bad", h("code", formula.text[start:end]), " ", say(points.message))
    return h("p.headline", f"{_('Points')}: {points_text(points)}")


def arithmetic(formula: Formula, variables: Variables) -> list[Node]:
    """How one player's points are worked out: the variables, each step, and the outcome."""
    taken, points = steps.explain(formula, variables)
    given = ", ".join(f"{name} = {_code_text(variables[name])}" for name in formula.variables)
    return [
        h("p.sum", given),
        h("ol.arithmetic", [_step_line(step) for step in taken]),
        _outcome(formula, points),
    ]


def fix_offer(fixed: str) -> Node:
    """A mended formula, with a button to use it."""
    return h(
        "div.offer",
        h("p", _("Did you mean:"), " ", h("code", fixed)),
        button(_("Use this fix"), data_formula=fixed),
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
