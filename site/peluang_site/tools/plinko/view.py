"""Plinko's page before the first drop, and the odds that are explained under it."""

from collections.abc import Mapping
from fractions import Fraction

from peluang.plinko import rules
from peluang.plinko.history import History
from peluang.plinko.rules import PATHS, ROWS, Curve, Path
from peluang.plinko.simulation import Sample
from peluang.plinko.wallet import Round
from peluang_site.tools.plinko import board_view, round_view
from peluang_site.tools.plinko.words import NOTHING, curve_name, times
from peluang_site.views.charts import Series, chart
from peluang_site.views.language import _, number, percent, short
from peluang_site.views.markup import Node, facts, h, table

# One step right, then left all the way.
EXAMPLE = Round(20, Curve.LINEAR, (1,) + (0,) * (ROWS - 1))


def before_the_drop() -> dict[str, list[Node]]:
    """What each part of the game shows until a ball has fallen."""
    return {
        "board": [board_view.board(Curve.LINEAR)],
        "meter": [board_view.meter(Curve.LINEAR)],
        "amounts": [round_view.amounts()],
        "tape": [round_view.tape(None)],
        "visit": round_view.visit(History()),
        "recent": [round_view.recent([])],
    }


def curve_choices() -> list[tuple[str, str]]:
    """Each curve's value in the form, and its name."""
    return [(curve.value, curve_name(curve)) for curve in Curve]


def score_chart() -> Node:
    """A chart of the chance of each score."""
    chances = {score: Fraction(count, PATHS) for score, count in rules.score_counts().items()}
    return chart(_("The chance of each score"), [Series(_("Chance"), chances)], x_title=_("Score"))


def multiplier_chart() -> Node:
    """A chart of each score's multiplier, with a line for each curve."""
    series = []
    for curve in Curve:
        multipliers = {score: rules.multiplier(score, curve) for score in rules.score_counts()}
        series.append(Series(curve_name(curve), multipliers, line=True))
    label = _("The multiplier of each score")
    return chart(label, series, x_title=_("Score"), y_text=lambda multiplier: "×" + short(multiplier))


def curve_table() -> Node:
    """A table that sets the three curves side by side."""
    best_score = max(rules.score_counts())
    head = [_("Curve"), _("Chance of a profit"), _("Highest multiplier"), _("Expected return")]
    rows = []
    for curve in Curve:
        profit = percent(rules.chance_of_profit(curve))
        highest = times(rules.multiplier(best_score, curve))
        rows.append([curve_name(curve), profit, highest, percent(rules.EXPECTED_RETURN)])
    return table(_("The three curves"), head, rows)


def score_table() -> Node:
    """A table of every score: its paths, its chance and its multiplier on each curve."""
    head = [_("Score"), _("Paths"), _("Chance"), *map(curve_name, Curve)]
    rows = []
    for score, count in rules.score_counts().items():
        chance = number(Fraction(100 * count, PATHS), 3) + "%"
        multipliers = [times(rules.multiplier(score, curve), 6) for curve in Curve]
        rows.append([str(score), number(count), chance, *multipliers])
    return table(_("Every score, with its chance and multipliers"), head, rows)


def explored(path: Path) -> Node:
    """How a path's remainders add up to its score, and what each curve would pay."""
    score = rules.score(path)
    remainders = " + ".join(str(step.remainder) for step in rules.steps(path))
    multipliers = [(curve_name(curve), times(rules.multiplier(score, curve), 3)) for curve in Curve]
    return h("div", h("p.sum", f"{remainders} = {score}"), facts((_("Score"), str(score)), *multipliers))


def samples(taken: Mapping[Curve, Sample]) -> Node:
    """A table of each curve's simulated return beside the exact one. A curve not yet played has dashes."""
    head = [_("Curve"), _("Rounds"), _("Sample return"), _("Exact")]
    rows = []
    for curve in Curve:
        rounds = mean_return = NOTHING
        if curve in taken:
            rounds = number(taken[curve].rounds)
            mean_return = number(100 * taken[curve].mean_return, 3) + "%"
        rows.append([curve_name(curve), rounds, mean_return, percent(rules.EXPECTED_RETURN)])
    return table(_("A sample beside the exact return"), head, rows)
