"""The ball on its way down, with the odds, the meter and the tape keeping step."""

import asyncio
import math

from peluang.plinko import rules
from peluang.plinko.rules import ROWS, Curve, Path
from peluang.plinko.wallet import Round
from peluang_site.browser import dom, motion
from peluang_site.browser.sound import Sound
from peluang_site.tools.plinko import board_view, round_view
from peluang_site.views.markup import h

HOP_SECONDS = 0.3
QUICK_HOP_SECONDS = 0.09
HOPS = ROWS + 1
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


def draw_waiting(curve: Curve) -> None:
    """Draw the board and the meter for a ball that is still to drop."""
    dom.fill("#board", board_view.board(curve))
    dom.fill("#meter", board_view.meter(curve))


def draw_landed(played: Round) -> None:
    """Draw the board as it is once the ball has landed."""
    dom.fill("#tape", round_view.tape(played.path))
    dom.fill("#trail", board_view.trail(played.path))
    dom.fill("#reel", board_view.reel(played.path, played.curve))
    dom.find("#filled").style.setProperty("scale", _filled_to(rules.score(played.path)))
    x, y = _above(board_view.struck_pegs(played.path)[-1])
    dom.find("#ball").style.setProperty("translate", f"{x}px {y}px")


def _filled_to(score: int) -> str:
    return f"1 {score / max(rules.score_counts())}"


def animate_fall(played: Round, hop_seconds: float, elapsed: float) -> None:
    """Play the fall, from `elapsed` seconds into it."""
    draw_landed(played)
    ball, reel, filled = dom.find("#ball"), dom.find("#reel"), dom.find("#filled")
    for moving in (ball, reel, filled):
        motion.stop(moving)

    stops = [(0.0, board_view.BAND / 2), *map(_above, board_view.struck_pegs(played.path))]
    # Sideways at a steady speed, and up then down on top of that, makes each hop an arc.
    motion.animate(ball, [{"translate": f"{x}px 0"} for x, _y in stops], HOPS * hop_seconds, delay=-elapsed)
    motion.animate(ball, _bounces([y for _x, y in stops]), HOPS * hop_seconds, delay=-elapsed)

    def seen_at(row: int) -> float:
        return (row + SEEN_AFTER) * hop_seconds - elapsed

    wound_back = [{"translate": f"0 {ROWS * board_view.REEL_STEP}px"}, {"translate": "0 0"}]
    motion.animate(reel, wound_back, ROWS * hop_seconds, delay=seen_at(0), easing=f"steps({ROWS})")
    scores = [0] + [step.score for step in rules.steps(played.path)]
    levels = [{"scale": _filled_to(score), "easing": _AT_ONCE} for score in scores]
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
    x, y = _above(board_view.struck_pegs(played.path)[-1])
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


async def play_pegs(sound: Sound, path: Path, hop_seconds: float, elapsed: float) -> None:
    """Play a tone at each peg still to come, higher as the score grows."""
    for step in rules.steps(path)[int(elapsed / hop_seconds) :]:
        await asyncio.sleep(hop_seconds)
        sound.tone(440 + 12 * step.score)


def _above(peg: board_view.Point) -> board_view.Point:
    """Where the ball's centre is when it touches this peg."""
    x, y = peg
    return x, round(y - board_view.BALL_RADIUS - board_view.PEG_RADIUS, 1)
