"""The ball on its way down, with the tape keeping step."""

import asyncio

from peluang.plinko.rules import ROWS, Path
from peluang_site.browser import dom, motion
from peluang_site.browser.sound import Sound
from peluang_site.tools.plinko import view
from peluang_site.views.markup import h

HOP_SECONDS = 0.19
FALL_SECONDS = (ROWS + 1) * HOP_SECONDS
BOUNCE_HEIGHT = 5
RISING_SHARE = 0.3
_RISING = "cubic-bezier(.33,.67,.67,1)"
_FALLING = "cubic-bezier(.33,0,.67,.33)"


def draw_landed(path: Path) -> None:
    """Draw the board as it is once the ball has landed."""
    pegs = view.struck_pegs(path)
    dom.fill("#tape", view.tape(path))
    dom.fill("#trail", [h("circle.struck", cx=x, cy=y, r=3.4) for x, y in pegs[:-1]])
    x, y = _above(pegs[-1])
    dom.find("#ball").style.setProperty("translate", f"{x}px {y}px")


def animate_fall(path: Path, elapsed: float) -> None:
    """Play the fall, from `elapsed` seconds into it."""
    draw_landed(path)
    stops = [(0.0, view.BAND / 2), *map(_above, view.struck_pegs(path))]
    ball = dom.find("#ball")
    motion.stop(ball)
    # Sideways at a steady speed, and up then down on top of that, makes each hop an arc.
    motion.animate(ball, [{"translate": f"{x}px 0"} for x, _y in stops], FALL_SECONDS, delay=-elapsed)
    motion.animate(ball, _bounces([y for _x, y in stops]), FALL_SECONDS, delay=-elapsed)
    rows = zip(dom.find_all("#trail circle"), dom.find_all("#tape tbody tr"), strict=True)
    for row, parts in enumerate(rows, start=1):
        for part in parts:
            motion.animate(part, [{"opacity": 0}, {"opacity": 1}], 0.1, delay=row * HOP_SECONDS - elapsed)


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


async def play_pegs(sound: Sound, path: Path, elapsed: float) -> None:
    """Play a tone at each peg still to come: higher for right, lower for left."""
    for bit in path[int(elapsed / HOP_SECONDS) :]:
        await asyncio.sleep(HOP_SECONDS)
        sound.tone(880 if bit else 660)


def _above(peg: view.Point) -> view.Point:
    """Where the ball's centre is when it touches this peg."""
    x, y = peg
    return x, round(y - view.BALL_RADIUS - view.PEG_RADIUS, 1)
