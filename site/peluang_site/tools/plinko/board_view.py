"""The ball, its trail, its score and odds in the corners of the board, and the meter beside it."""

from peluang.plinko import odds, rules
from peluang.plinko.rules import ROWS, Curve, Path
from peluang_site.tools.plinko.words import times
from peluang_site.views.changes import remembered
from peluang_site.views.language import _, percent
from peluang_site.views.markup import Node, h

# From one row of pegs to the next.
BAND = 22
HEIGHT = (ROWS + 2) * BAND
# Half of the gap between two pegs, which is how far one step moves the ball sideways.
HALF_GAP = 8
BALL_RADIUS = 5.5
PEG_RADIUS = 2.4
_BANDS_ABOVE_FIRST_ROW = 1.6
HALF_WIDTH = (ROWS + 1.5) * HALF_GAP
# The floor reaches this far on each side of the middle.
FLOOR_END = HALF_WIDTH - 4

# The figures of all steps are on one reel, behind a window that is this tall.
REEL_STEP = 30
_METER_WIDTH = 132
_METER_BOTTOM = HEIGHT - 14
_POINT_HEIGHT = 4.3
_TUBE_LEFT, _TUBE_RIGHT = 22, 36
_WIDTH_OF_TIMES_ONE = 14
_LABELLED_SCORES = (10, 20, 45, 55)

Point = tuple[float, float]


def peg(row: int, position: int) -> Point:
    """Where a peg is on the board. `position` counts steps to the right of the middle."""
    return position * HALF_GAP, (row + _BANDS_ABOVE_FIRST_ROW) * BAND


def struck_pegs(path: Path) -> list[Point]:
    """The peg that the ball strikes on each row, and last its place on the floor."""
    positions = [0] + [step.position for step in rules.steps(path)]
    return [peg(row, position) for row, position in enumerate(positions)]


def ball_stops(path: Path) -> list[Point]:
    """Where the ball's centre is when it touches each of those."""
    return [(x, round(y - BALL_RADIUS - PEG_RADIUS, 1)) for x, y in struck_pegs(path)]


@remembered
def parts(path: Path, curve: Curve) -> list[Node]:
    """The board and the meter at the end of this path. With an empty path, the ball is still to drop."""
    return [
        h("g", _reel(path, curve), id="reel", aria_hidden="true"),
        h("g", _trail(path) if path else None, id="trail", aria_hidden="true"),
        _ball(path),
        _meter(curve, rules.score(path) if path else 0),
    ]


def _ball(path: Path) -> Node:
    style = None
    if path:
        x, y = ball_stops(path)[-1]
        style = f"translate:{x}px {y}px"
    shine = h("circle.shine", r=1.6, cx=-1.7, cy=-1.9)
    return h("g", h("circle.ball", r=BALL_RADIUS), shine, id="ball", style=style)


def _reel(path: Path, curve: Curve) -> list[Node]:
    """The score and the chance of a profit before the drop and after each step, one above the other."""
    scores = [0] + [step.score for step in rules.steps(path)] if path else [0]
    right = 2 * FLOOR_END - 2
    figures = []
    for shown, score in enumerate(scores):
        chance = odds.outlook(path[:shown], curve).profit
        y = 23 - (len(path) - shown) * REEL_STEP
        mood = ".sure" if chance == 1 else ".lost" if chance == 0 else ""
        figures.append(h("text.figure", str(score), x=6, y=y))
        figures.append(h(f"text.figure.end{mood}", percent(chance), x=right, y=y))
    return figures


def _trail(path: Path) -> list[Node]:
    """Each peg that was struck, with what left and right would each add there. The one taken is brighter."""
    marks = []
    for row, (x, y) in enumerate(struck_pegs(path)[:-1]):
        sides = []
        for bit, offset in ((0, -16), (1, 16)):
            added = rules.steps([*path[:row], bit, *path[row + 1 :]])[row].remainder
            kind = "text.points" if bit == path[row] else "text.points.missed"
            sides.append(h(kind, f"+{added}", x=x + offset, y=y + 4))
        marks.append(h("g", h("circle.struck", cx=x, cy=y, r=3.4), sides))
    return marks


def _level(score: float) -> float:
    return round(_METER_BOTTOM - score * _POINT_HEIGHT, 1)


def _prizes_path(curve: Curve, lowest: int, highest: int) -> str:
    """The SVG path of a shape that is as wide, at each score, as its multiplier."""
    path = f"M{_TUBE_RIGHT + 3} {_level(lowest)}"
    width_per_weight = _WIDTH_OF_TIMES_ONE * float(rules.multiplier(1, curve))  # A score of 1 weighs 1.
    for score in range(lowest, highest + 1):
        width = width_per_weight * curve.weight(score)
        path += f"L{_TUBE_RIGHT + 3 + width:.1f} {_level(score)}"
    return f"{path}H{_TUBE_RIGHT + 3}z"


def filled_to(score: int) -> str:
    """The CSS `scale` that fills the meter's tube up to this score."""
    return f"1 {score / max(rules.score_counts())}"


@remembered
def _prizes(curve: Curve) -> Node:
    """This curve's multipliers along the tube, as two shapes and as labels."""
    even, best = odds.break_even(curve), max(rules.score_counts())
    labels = []
    for score in (*_LABELLED_SCORES, even, best):
        text = "text.even" if score == even else "text"
        y = _level(score) + 4
        labels.append(h(f"{text}.end", str(score), x=_TUBE_LEFT - 5, y=y))
        labels.append(h(f"{text}.end", times(rules.multiplier(score, curve)), x=_METER_WIDTH - 8, y=y))
    return h(
        "g",
        h("path.short", d=_prizes_path(curve, 0, even)),
        h("path.prizes", d=_prizes_path(curve, even, best)),
        labels,
    )


def _meter(curve: Curve, score: int) -> Node:
    """A tube that is filled up to the score, with the break-even mark across it."""
    even, best = odds.break_even(curve), max(rules.score_counts())
    tube = {
        "x": _TUBE_LEFT,
        "y": _level(best),
        "width": _TUBE_RIGHT - _TUBE_LEFT,
        "height": best * _POINT_HEIGHT,
    }
    picture = h(
        "svg.meter",
        _prizes(curve),
        h("rect.tube", **tube),
        h("rect", id="filled", style=f"scale:{filled_to(score)}" if score else None, **tube),
        h("path.mark", d=f"M{_TUBE_LEFT - 2} {_level(even)}H{_METER_WIDTH - 46}"),
        viewBox=f"0 0 {_METER_WIDTH} {HEIGHT}",
        role="img",
        aria_label=_("A score of {score} or more makes a profit", score=even),
    )
    return h("div", picture, id="meter")
