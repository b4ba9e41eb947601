"""The pegs and the floor, and the odds that are explained under the game."""

from fractions import Fraction

from peluang.plinko import rules
from peluang.plinko.rules import PATHS, ROWS, Curve
from peluang.plinko.wallet import Round
from peluang_site.tools.plinko.board_view import FLOOR_END, HALF_WIDTH, HEIGHT, PEG_RADIUS, REEL_STEP, peg
from peluang_site.tools.plinko.model import EXAMPLE_PATH
from peluang_site.tools.plinko.words import curve_name, times
from peluang_site.views.charts import Series, chart
from peluang_site.views.language import _, number, percent, short
from peluang_site.views.markup import Node, h, table

EXAMPLE = Round(20, Curve.LINEAR, EXAMPLE_PATH)


def _pegs_path() -> str:
    """The SVG path of all pegs. A stroke of no length with round ends is a dot."""
    path = ""
    for row in range(ROWS):
        outermost = row + 2  # One peg further out than the ball can be.
        for position in range(-outermost, outermost + 1, 2):
            x, y = peg(row, position)
            path += f"M{x} {y:.1f}h0"
    return path


def board(reel: Node, trail: Node, ball: Node) -> Node:
    """The board around the parts that move, with an empty group for the coins of a win."""
    # The ball lands as if on the top of one more row of pegs. The floor's line is just under that.
    _x, landing_y = peg(ROWS, 0)
    floor_y = landing_y - PEG_RADIUS + 1.5
    return h(
        "svg.board",
        h("path.pegs", d=_pegs_path(), stroke_width=2 * PEG_RADIUS),
        h("path.floor", d=f"M{-FLOOR_END} {floor_y}H{FLOOR_END}"),
        h("text.caption", _("Score"), x=-FLOOR_END + 6, y=20),
        h("text.caption.end", _("Chance of profit"), x=FLOOR_END - 2, y=20),
        h("svg", reel, y=24, x=-FLOOR_END, width=2 * FLOOR_END, height=REEL_STEP),
        trail,
        h("g", id="burst", data_own=True),
        ball,
        viewBox=f"{-HALF_WIDTH} 0 {2 * HALF_WIDTH} {HEIGHT}",
        role="img",
        aria_label=_("A board with twelve rows of pegs"),
    )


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
