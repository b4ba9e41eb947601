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
HALF_GAP = 8
BALL_RADIUS = 5.5
PEG_RADIUS = 2.4
EXAMPLE = Round(20, Curve.LINEAR, (1,) + (0,) * (ROWS - 1))
NOTHING = "–"

Point = tuple[float, float]


def curve_name(curve: Curve) -> str:
    return {Curve.LINEAR: _("Linear"), Curve.QUADRATIC: _("Quadratic"), Curve.CUBIC: _("Cubic")}[curve]


def curve_choices() -> list[tuple[str, str]]:
    return [(curve.value, curve_name(curve)) for curve in Curve]


def times(multiplier: Fraction, decimals: int = 2) -> str:
    return "×" + number(multiplier, decimals)


def peg(row: int, position: int) -> Point:
    return position * HALF_GAP, (row + 1.6) * BAND


def struck_pegs(path: Path) -> list[Point]:
    """The peg that the ball strikes on each row, and last its place on the floor."""
    return [peg(row, position) for row, position in enumerate([0, *(s.position for s in rules.steps(path))])]


def board() -> Node:
    half = (ROWS + 1.5) * HALF_GAP
    pegs = "".join(
        "M{} {:.1f}h0".format(*peg(row, position))
        for row in range(ROWS)
        for position in range(-row - 2, row + 3, 2)
    )
    floor = peg(ROWS, 0)[1] - PEG_RADIUS + 1.5
    return h(
        "svg.board",
        h("path.pegs", d=pegs, stroke_width=2 * PEG_RADIUS),
        h("path.floor", d=f"M{-half + 4} {floor}H{half - 4}"),
        h("g", id="trail"),
        h("g", h("circle.ball", r=BALL_RADIUS), h("circle.shine", r=1.6, cx=-1.7, cy=-1.9), id="ball"),
        viewBox=f"{-half} 0 {2 * half} {(ROWS + 2) * BAND}",
        role="img",
        aria_label=_("A board with twelve rows of pegs"),
    )


def tape(path: Path | None) -> Node:
    rows = (
        [(s.bit, s.value, s.remainder, s.score) for s in rules.steps(path)] if path else [("·",) * 4] * ROWS
    )
    return h(
        "table.tape",
        h("caption.unseen", _("The steps of the ball")),
        h("thead", h("tr", (h("th", name, scope="col") for name in (_("bit"), "v", _("rem."), _("score"))))),
        h("tbody", (h("tr", (h("td", str(cell)) for cell in row)) for row in rows)),
    )


def headline(played: Round) -> str:
    return _(
        "Score {score} · {curve} {multiplier}",
        score=rules.score(played.path),
        curve=curve_name(played.curve),
        multiplier=times(played.multiplier, 3),
    )


def result(title: str, stake: int | None = None, figures: Sequence[str] = (NOTHING,) * 4) -> Node:
    labels = _("Stake"), _("Gross"), _("Credited"), _("Carried"), _("Net")
    values = NOTHING if stake is None else number(stake), *figures
    return h("div", h("p.headline", title), facts(*zip(labels, values, strict=True)))


def settled_result(played: Round, credited: int, carried: Fraction) -> Node:
    # Cut rather than rounded, so that a carried 0.9996 never reads as a whole coin.
    gross, carried_text = (number(Fraction(int(value * 1000), 1000), 3) for value in (played.gross, carried))
    figures = gross, number(credited), carried_text, number(played.net, 2, signed=True)
    return result(headline(played), played.stake, figures)


def recent(rounds: Sequence[Round]) -> Node:
    if not rounds:
        return h("p.quiet", _("No rounds yet."))
    head = _("Curve"), _("Stake"), _("Score"), _("Multiplier"), _("Net")
    rows = (
        (
            curve_name(r.curve),
            str(r.stake),
            str(rules.score(r.path)),
            times(r.multiplier),
            number(r.net, 2, signed=True),
        )
        for r in rounds
    )
    return table(_("Recent rounds"), head, rows)


def score_chart() -> Node:
    chances = {score: Fraction(count, PATHS) for score, count in rules.score_counts().items()}
    return chart(_("The chance of each score"), [Series(_("Chance"), chances)], x_title=_("Score"))


def multiplier_chart() -> Node:
    series = [
        Series(curve_name(curve), {s: rules.multiplier(s, curve) for s in rules.score_counts()}, line=True)
        for curve in Curve
    ]
    return chart(
        _("The multiplier of each score"), series, x_title=_("Score"), y_text=lambda y: "×" + short(y)
    )


def curve_table() -> Node:
    best = max(rules.score_counts())
    head = _("Curve"), _("Chance of a profit"), _("Highest multiplier"), _("Expected return")
    rows = (
        (
            curve_name(curve),
            percent(rules.chance_of_profit(curve)),
            times(rules.multiplier(best, curve)),
            percent(rules.EXPECTED_RETURN),
        )
        for curve in Curve
    )
    return table(_("The three curves"), head, rows)


def score_table() -> Node:
    head = _("Score"), _("Paths"), _("Chance"), *map(curve_name, Curve)
    rows = (
        (
            str(score),
            number(count),
            number(Fraction(100 * count, PATHS), 3) + "%",
            *(times(rules.multiplier(score, curve), 6) for curve in Curve),
        )
        for score, count in rules.score_counts().items()
    )
    return table(_("Every score, with its chance and multipliers"), head, rows)


def explored(path: Path) -> Node:
    score = rules.score(path)
    remainders = " + ".join(str(step.remainder) for step in rules.steps(path))
    multipliers = ((curve_name(curve), times(rules.multiplier(score, curve), 3)) for curve in Curve)
    return h("div", h("p.sum", f"{remainders} = {score}"), facts((_("Score"), str(score)), *multipliers))


def samples(taken: Mapping[Curve, Sample]) -> Node:
    def row(curve: Curve) -> tuple[str, ...]:
        sample = taken.get(curve)
        found = (
            (number(sample.rounds), number(100 * sample.mean_return, 3) + "%") if sample else (NOTHING,) * 2
        )
        return curve_name(curve), *found, percent(rules.EXPECTED_RETURN)

    head = _("Curve"), _("Rounds"), _("Sample return"), _("Exact")
    return table(_("A sample beside the exact return"), head, map(row, Curve))
