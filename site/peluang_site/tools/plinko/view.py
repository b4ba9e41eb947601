"""The Plinko board, its tape, results and odds."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from peluang.plinko import rules
from peluang.plinko.rules import PATHS, ROWS, Curve, Path
from peluang.plinko.simulation import Sample
from peluang.plinko.wallet import Round
from peluang_site.views.charts import Series, chart
from peluang_site.views.language import _, number, percent, short
from peluang_site.views.markup import Node, facts, h, table

# The board is ROWS + 2 bands tall, like the tape beside it, so that their rows line up.
BAND = 22
# Half of the gap between two pegs, which is how far one step moves the ball sideways.
HALF_GAP = 8
BALL_RADIUS = 5.5
PEG_RADIUS = 2.4
_BANDS_ABOVE_FIRST_ROW = 1.6
_HALF_WIDTH = (ROWS + 1.5) * HALF_GAP
_FLOOR_MARGIN = 4

# One step right, then left all the way.
EXAMPLE = Round(20, Curve.LINEAR, (1,) + (0,) * (ROWS - 1))
NOTHING = "–"

Point = tuple[float, float]


def curve_name(curve: Curve) -> str:
    """What the player calls a curve."""
    names = {Curve.LINEAR: _("Linear"), Curve.QUADRATIC: _("Quadratic"), Curve.CUBIC: _("Cubic")}
    return names[curve]


def curve_choices() -> list[tuple[str, str]]:
    """Each curve's value in the form, and its name."""
    return [(curve.value, curve_name(curve)) for curve in Curve]


def times(multiplier: Fraction, decimals: int = 2) -> str:
    """A multiplier as text, such as "×1.25"."""
    return "×" + number(multiplier, decimals)


def peg(row: int, position: int) -> Point:
    """Where a peg is on the board. `position` counts steps to the right of the middle."""
    return position * HALF_GAP, (row + _BANDS_ABOVE_FIRST_ROW) * BAND


def struck_pegs(path: Path) -> list[Point]:
    """The peg that the ball strikes on each row, and last its place on the floor."""
    positions = [0] + [step.position for step in rules.steps(path)]
    return [peg(row, position) for row, position in enumerate(positions)]


def _pegs_path() -> str:
    """The SVG path of all pegs. A stroke of no length with round ends is a dot."""
    path = ""
    for row in range(ROWS):
        outermost = row + 2  # One peg further out than the ball can be.
        for position in range(-outermost, outermost + 1, 2):
            x, y = peg(row, position)
            path += f"M{x} {y:.1f}h0"
    return path


def board() -> Node:
    """The pegs, the floor, the ball, and an empty group for its trail."""
    # The ball lands as if on the top of one more row of pegs. The floor's line is drawn just under that.
    _x, landing_y = peg(ROWS, 0)
    floor_y = landing_y - PEG_RADIUS + 1.5
    floor_end = _HALF_WIDTH - _FLOOR_MARGIN
    return h(
        "svg.board",
        h("path.pegs", d=_pegs_path(), stroke_width=2 * PEG_RADIUS),
        h("path.floor", d=f"M{-floor_end} {floor_y}H{floor_end}"),
        h("g", id="trail"),
        h("g", h("circle.ball", r=BALL_RADIUS), h("circle.shine", r=1.6, cx=-1.7, cy=-1.9), id="ball"),
        viewBox=f"{-_HALF_WIDTH} 0 {2 * _HALF_WIDTH} {(ROWS + 2) * BAND}",
        role="img",
        aria_label=_("A board with twelve rows of pegs"),
    )


def _tape_row(cells: Sequence[object]) -> Node:
    return h("tr", [h("td", str(cell)) for cell in cells])


def tape(path: Path | None) -> Node:
    """A table of the arithmetic of each step. With no path, its cells hold dots."""
    head = [_("bit"), "v", _("rem."), _("score")]
    if path:
        rows = [_tape_row([step.bit, step.value, step.remainder, step.score]) for step in rules.steps(path)]
    else:
        rows = [_tape_row(["·"] * len(head)) for _row in range(ROWS)]
    return h(
        "table.tape",
        h("caption.unseen", _("The steps of the ball")),
        h("thead", h("tr", [h("th", name, scope="col") for name in head])),
        h("tbody", rows),
    )


def headline(played: Round) -> str:
    """A round's score, curve and multiplier on one line."""
    return _(
        "Score {score} · {curve} {multiplier}",
        score=rules.score(played.path),
        curve=curve_name(played.curve),
        multiplier=times(played.multiplier, 3),
    )


def result(title: str, stake: int | None = None, figures: Sequence[str] = (NOTHING,) * 4) -> Node:
    """The card of a round. `figures` are its gross, credited, carried and net amounts."""
    gross, credited, carried, net = figures
    amounts = facts(
        (_("Stake"), NOTHING if stake is None else number(stake)),
        (_("Gross"), gross),
        (_("Credited"), credited),
        (_("Carried"), carried),
        (_("Net"), net),
    )
    return h("div", h("p.headline", title), amounts)


def _cut_to_thousandths(coins: Fraction) -> str:
    """An amount cut rather than rounded, so that a carried 0.9996 never reads as a whole coin."""
    return number(Fraction(int(coins * 1000), 1000), 3)


def _net(played: Round) -> str:
    return number(played.net, 2, signed=True)


def settled_result(played: Round, credited: int, carried: Fraction) -> Node:
    """The card of a round that has been paid."""
    gross = _cut_to_thousandths(played.gross)
    figures = [gross, number(credited), _cut_to_thousandths(carried), _net(played)]
    return result(headline(played), played.stake, figures)


def recent(rounds: Sequence[Round]) -> Node:
    """A table of the rounds, or word that there are none."""
    if not rounds:
        return h("p.quiet", _("No rounds yet."))
    head = [_("Curve"), _("Stake"), _("Score"), _("Multiplier"), _("Net")]
    rows = []
    for played in rounds:
        curve = curve_name(played.curve)
        score = rules.score(played.path)
        rows.append([curve, str(played.stake), str(score), times(played.multiplier), _net(played)])
    return table(_("Recent rounds"), head, rows)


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
