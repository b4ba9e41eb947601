"""The board, with the ball's score and odds in its corners, and the meter beside it."""

from peluang.plinko import odds, rules
from peluang.plinko.rules import ROWS, Curve, Path
from peluang_site.tools.plinko.words import times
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
_HALF_WIDTH = (ROWS + 1.5) * HALF_GAP
_FLOOR_MARGIN = 4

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


def _pegs_path() -> str:
    """The SVG path of all pegs. A stroke of no length with round ends is a dot."""
    path = ""
    for row in range(ROWS):
        outermost = row + 2  # One peg further out than the ball can be.
        for position in range(-outermost, outermost + 1, 2):
            x, y = peg(row, position)
            path += f"M{x} {y:.1f}h0"
    return path


def board(curve: Curve) -> Node:
    """The pegs, the floor, the ball before its drop, and empty groups for its trail and for a win."""
    # The ball lands as if on the top of one more row of pegs. The floor's line is drawn just under that.
    _x, landing_y = peg(ROWS, 0)
    floor_y = landing_y - PEG_RADIUS + 1.5
    floor_end = _HALF_WIDTH - _FLOOR_MARGIN
    return h(
        "svg.board",
        h("path.pegs", d=_pegs_path(), stroke_width=2 * PEG_RADIUS),
        h("path.floor", d=f"M{-floor_end} {floor_y}H{floor_end}"),
        h("text.caption", _("Score"), x=-floor_end + 6, y=20),
        h("text.caption.end", _("Chance of profit"), x=floor_end - 2, y=20),
        h(
            "svg",
            h("g", reel((), curve), id="reel", aria_hidden="true"),
            y=24,
            x=-floor_end,
            width=2 * floor_end,
            height=REEL_STEP,
        ),
        h("g", id="trail", aria_hidden="true"),
        h("g", id="burst"),
        h("g", h("circle.ball", r=BALL_RADIUS), h("circle.shine", r=1.6, cx=-1.7, cy=-1.9), id="ball"),
        viewBox=f"{-_HALF_WIDTH} 0 {2 * _HALF_WIDTH} {HEIGHT}",
        role="img",
        aria_label=_("A board with twelve rows of pegs"),
    )


def reel(path: Path, curve: Curve) -> list[Node]:
    """The score and the chance of a profit before the drop and after each step, one above the other."""
    scores = [0] + [step.score for step in rules.steps(path)] if path else [0]
    right = 2 * (_HALF_WIDTH - _FLOOR_MARGIN) - 2
    figures = []
    for shown, score in enumerate(scores):
        chance = odds.outlook(path[:shown], curve).profit
        y = 23 - (len(path) - shown) * REEL_STEP
        mood = ".sure" if chance == 1 else ".lost" if chance == 0 else ""
        figures.append(h("text.figure", str(score), x=6, y=y))
        figures.append(h(f"text.figure.end{mood}", percent(chance), x=right, y=y))
    return figures


def trail(path: Path) -> list[Node]:
    """Each peg that was struck, with the points that it added on the side that the ball did not take."""
    marks = []
    for (x, y), step in zip(struck_pegs(path), rules.steps(path), strict=False):
        side = -1 if step.bit else 1
        points = h("text.points", f"+{step.remainder}", x=x + 14 * side, y=y + 4)
        marks.append(h("g", h("circle.struck", cx=x, cy=y, r=3.4), points))
    return marks


def _level(score: float) -> float:
    return round(_METER_BOTTOM - score * _POINT_HEIGHT, 1)


def _prizes_path(curve: Curve, lowest: int, highest: int) -> str:
    """The SVG path of a shape that is as wide, at each score, as its multiplier."""
    path = f"M{_TUBE_RIGHT + 3} {_level(lowest)}"
    for score in range(lowest, highest + 1):
        width = _WIDTH_OF_TIMES_ONE * float(rules.multiplier(score, curve))
        path += f"L{_TUBE_RIGHT + 3 + width:.1f} {_level(score)}"
    return f"{path}H{_TUBE_RIGHT + 3}z"


def meter(curve: Curve) -> Node:
    """A tube for the score, with the break-even mark and this curve's multipliers along it."""
    even, best = odds.break_even(curve), max(rules.score_counts())
    tube = {
        "x": _TUBE_LEFT,
        "y": _level(best),
        "width": _TUBE_RIGHT - _TUBE_LEFT,
        "height": best * _POINT_HEIGHT,
    }
    labels = []
    for score in (*_LABELLED_SCORES, even, best):
        text = "text.even" if score == even else "text"
        y = _level(score) + 4
        labels.append(h(f"{text}.end", str(score), x=_TUBE_LEFT - 5, y=y))
        labels.append(h(f"{text}.end", times(rules.multiplier(score, curve)), x=_METER_WIDTH - 8, y=y))
    return h(
        "svg.meter",
        h("path.short", d=_prizes_path(curve, 0, even)),
        h("path.prizes", d=_prizes_path(curve, even, best)),
        h("rect.tube", **tube),
        h("rect", id="filled", **tube),
        h("path.mark", d=f"M{_TUBE_LEFT - 2} {_level(even)}H{_METER_WIDTH - 46}"),
        labels,
        viewBox=f"0 0 {_METER_WIDTH} {HEIGHT}",
        role="img",
        aria_label=_("A score of {score} or more makes a profit", score=even),
    )
