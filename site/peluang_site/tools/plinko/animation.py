"""The ball on its way down, with the odds, the meter and the tape keeping step.

The view already shows the ball as it will land. Each animation plays on the way to that.
"""

import math

from peluang.plinko import rules
from peluang.plinko.rules import ROWS
from peluang.plinko.wallet import Round
from peluang_site.browser import dom, motion
from peluang_site.tools.plinko import board_view
from peluang_site.tools.plinko.model import HOPS
from peluang_site.views.markup import h

# A step's figures appear this many hops after its peg, when the ball has been seen to go that way.
SEEN_AFTER = 0.4
BOUNCE_HEIGHT = 5
RISING_SHARE = 0.3
COINS_A_STAKE_WON = 12
_RISING = "cubic-bezier(.33,.67,.67,1)"
_FALLING = "cubic-bezier(.33,0,.67,.33)"
_AT_ONCE = "cubic-bezier(0,1,.3,1)"
_POP: list[dict[str, object]] = [
    {"opacity": 0, "scale": 0.5},
    {"opacity": 1, "scale": 1.8, "offset": 0.3},
    {"opacity": 1, "scale": 1},
]


def fall(played: Round, hop_seconds: float, elapsed: float) -> None:
    """Play the fall, from `elapsed` seconds into it."""
    ball, reel, filled = dom.find("#ball"), dom.find("#reel"), dom.find("#filled")
    for moving in (ball, reel, filled):
        motion.stop(moving)

    stops = [(0.0, board_view.BAND / 2), *board_view.ball_stops(played.path)]
    # Sideways at a steady speed, and up then down on top of that, makes each hop an arc.
    motion.animate(ball, [{"translate": f"{x}px 0"} for x, _y in stops], HOPS * hop_seconds, delay=-elapsed)
    motion.animate(ball, _bounces([y for _x, y in stops]), HOPS * hop_seconds, delay=-elapsed)

    def seen_at(row: int) -> float:
        return (row + SEEN_AFTER) * hop_seconds - elapsed

    wound_back = [{"translate": f"0 {ROWS * board_view.REEL_STEP}px"}, {"translate": "0 0"}]
    motion.animate(reel, wound_back, ROWS * hop_seconds, delay=seen_at(0), easing=f"steps({ROWS})")
    scores = [0] + [step.score for step in rules.steps(played.path)]
    levels = [{"scale": board_view.filled_to(score), "easing": _AT_ONCE} for score in scores]
    motion.animate(filled, levels, ROWS * hop_seconds, delay=seen_at(1))
    rows = zip(dom.find_all("#trail > g"), dom.find_all("#tape tbody tr"), strict=True)
    for row, (peg, tape_row) in enumerate(rows, start=1):
        motion.animate(peg, _POP, 0.35, delay=seen_at(row))
        motion.animate(tape_row, [{"opacity": 0}, {"opacity": 1}], 0.1, delay=seen_at(row))


def _bounces(heights: list[float]) -> list[dict[str, object]]:
    """Frames that drop the ball to each height in turn, with a small bounce off every peg."""
    hops = len(heights) - 1

    def frame(hop: float, y: float, easing: str) -> dict[str, object]:
        return {"offset": hop / hops, "transform": f"translateY({y}px)", "easing": easing}

    frames = [frame(0, heights[0], _FALLING)]
    for hop in range(1, hops):
        frames.append(frame(hop, heights[hop], _RISING))
        frames.append(frame(hop + RISING_SHARE, heights[hop] - BOUNCE_HEIGHT, _FALLING))
    frames.append(frame(hops, heights[-1], "linear"))
    return frames


def celebrate(played: Round) -> None:
    """Throw coins up from the ball: more, and higher, for a larger multiplier."""
    won = float(played.multiplier - 1)
    count = 2 + round(COINS_A_STAKE_WON * won)
    x, y = board_view.ball_stops(played.path)[-1]
    dom.fill("#burst", [h("circle", cx=x, cy=y, r=5) for _coin in range(count)])
    for at, coin in enumerate(dom.find_all("#burst circle")):
        sideways = math.sin(2.4 * at) * min(100, 25 + 60 * won) - x * min(1, won)
        height = min(270, 50 + 150 * won) * (0.55 + 0.15 * (at % 4))
        frames: list[dict[str, object]] = [
            {"opacity": 1, "translate": "0 0", "easing": _RISING},
            {"opacity": 1, "translate": f"{0.7 * sideways}px {-height}px", "easing": _FALLING},
            {"opacity": 0, "translate": f"{sideways}px 0"},
        ]
        motion.animate(coin, frames, 0.6 + height / 300, delay=0.015 * at)
