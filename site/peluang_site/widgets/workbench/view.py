"""A formula's preview, its arithmetic, the checker's findings and the reference."""

from collections.abc import Sequence

from peluang import InputError
from peluang.errors import Message
from peluang.formula import checker, examples, parse, steps, systems
from peluang.formula.arithmetic import round_half_away
from peluang.formula.evaluation import Formula, Variables
from peluang.formula.misreadings import Finding
from peluang.numerals import plain
from peluang_site.views.charts import Series, chart
from peluang_site.views.controls import button
from peluang_site.views.language import _, say, short
from peluang_site.views.markup import Child, Node, h

DEFAULT_PLAYERS = 9
MAX_PLAYERS = 500
# The symbols that a phone's keyboard hides.
SYMBOLS = ("+", "-", "*", "/", "^", "(", ")", "?", ":", "==", "<", "<=", ">", "[", "]", "and", "or", "sqrt(", "log(", "round(")  # fmt: skip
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


def system_names() -> dict[str, str]:
    return {
        "logarithmic": _("Logarithmic"),
        "root": _("Square root"),
        "linear": _("Linear"),
        "fixed": _("Fixed"),
        "custom": _("Custom"),
    }


def preview(points: Sequence[float | InputError]) -> list[Node]:
    """The chart leaves out absurd values, which its scale could not hold."""
    drawn = {
        at: value for at, value in enumerate(points, 1) if isinstance(value, float) and abs(value) < 1e15
    }
    cells = [
        h(
            "button.failed" if isinstance(value, InputError) else "button",
            h("span", str(place)),
            _("Fails") if isinstance(value, InputError) else points_text(value),
            type="button",
            data_place=place,
        )
        for place, value in enumerate(points, 1)
    ]
    label = _("Points for each place")
    return [
        chart(label, [Series(label, drawn)], x_title=_("Place"), y_text=_compact),
        h("div.places", cells, role="group", aria_label=label),
    ]


def first_preview() -> list[Node]:
    return preview(examples.points(parse(systems.DEFAULT), examples.tournament(DEFAULT_PLAYERS, {})))


def points_text(value: float) -> str:
    """As a league would record it."""
    return short(round_half_away(value, 2)) if abs(value) < 1e15 else f"{value:.3g}"


def _compact(value: float) -> str:
    return short(value, 3) if abs(value) < 1e5 else f"{value:.2g}".replace("e+0", "e").replace("e+", "e")


def _in_code(value: float) -> str:
    """With a decimal point in every language, as in the formula itself."""
    return f"{value:.4f}".rstrip("0").rstrip(".") if 1e-4 < abs(value) < 1e15 else f"{value:.4g}"


def arithmetic(formula: Formula, variables: Variables) -> list[Node]:
    taken, points = steps.explain(formula, variables)
    lines: list[Child] = []
    for step in taken:
        filled = "".join(
            p if isinstance(p, str) else f"({_in_code(p)})" if p < 0 else _in_code(p) for p in step.filled
        )
        value = (
            (_("yes") if step.value else _("no")) if isinstance(step.value, bool) else _in_code(step.value)
        )
        lines.append(h("li", h("span.quiet", step.source), h("span", f"{filled} → ", h("strong", value))))
    given = ", ".join(f"{name} = {_in_code(variables[name])}" for name in formula.variables)
    if isinstance(points, InputError):
        where = formula.text[slice(*points.span or (0, 0))]
        outcome = h("p.notice.bad", h("code", where), " ", say(points.message))
    else:
        outcome = h("p.headline", f"{_('Points')}: {points_text(points)}")
    return [h("p.sum", given), h("ol.arithmetic", lines), outcome]


def fix_offer(fixed: str) -> Node:
    return h(
        "div.offer",
        h("p", _("Did you mean:"), " ", h("code", fixed)),
        button(_("Use this fix"), data_formula=fixed),
    )


def findings(found: Sequence[Finding]) -> list[Node]:
    searched = _("Tried with 2 to {limit} players, and in a freeroll.", limit=checker.MAX_FIELD)
    if not found:
        return [h("p.notice.good", f"✓ {_('No mistakes found.')} {searched}")]
    cards = [
        h(
            "div.notice.finding",
            h("p", f"⚠ {say(finding.message)}"),
            h("p", _("It is read as:"), " ", h("code", finding.reading)) if finding.reading else None,
            fix_offer(finding.fix) if finding.fix else None,
        )
        for finding in found
    ]
    return [*cards, h("p.hint", searched)]


def placeholders(places: Sequence[Variables]) -> dict[str, str]:
    """What each variable is when its field is blank."""
    return {name: _("by place") if name == "w" else plain(value) for name, value in places[0].items()}
