"""What a formula gives: the points at each place, and the arithmetic behind one of them."""

from collections.abc import Sequence

from peluang import InputError
from peluang.formula import steps
from peluang.formula.arithmetic import round_half_away
from peluang.formula.evaluation import Formula, Variables
from peluang_site.views.changes import remembered
from peluang_site.views.charts import Series, chart
from peluang_site.views.language import _, say, short
from peluang_site.views.markup import Node, h
from peluang_site.widgets.workbench.model import ShowPlace

# Sizes at which a number is written with an exponent instead.
_HUGE = 1e15
_TINY = 1e-4
_TOO_LONG_FOR_AN_AXIS = 1e5


def preview(points: Sequence[float | InputError], shown_place: int) -> list[Node]:
    """The chart and the places, with the one whose arithmetic is shown marked."""
    figure, places = _chart_and_places(points)
    buttons = list(places.children)
    if 1 <= shown_place <= len(points):
        buttons[shown_place - 1] = _place_button(shown_place, points[shown_place - 1], aria_current="true")
    return [figure, places._replace(children=buttons)]


def _place_button(place: int, points: float | InputError, **attributes: object) -> Node:
    if isinstance(points, InputError):
        selector, text = "button.failed", _("Fails")
    else:
        selector, text = "button", _points_text(points)
    return h(
        selector,
        h("span", str(place)),
        text,
        type="button",
        data_place=place,
        sends=ShowPlace(place),
        **attributes,
    )


@remembered
def _chart_and_places(points: Sequence[float | InputError]) -> list[Node]:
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
        h("div.places", buttons, id="places", role="group", aria_label=label),
    ]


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
    return h("p.headline", f"{_('Points')}: {_points_text(points)}")


def arithmetic(formula: Formula, variables: Variables) -> list[Node]:
    """How one player's points are worked out: the variables, each step, and the outcome."""
    taken, points = steps.explain(formula, variables)
    given = ", ".join(f"{name} = {_code_text(variables[name])}" for name in formula.variables)
    return [
        h("p.sum", given),
        h("ol.arithmetic", [_step_line(step) for step in taken]),
        _outcome(formula, points),
    ]


def _points_text(value: float) -> str:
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
