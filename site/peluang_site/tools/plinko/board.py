"""The ball on its way down, with the tape keeping step."""

import asyncio
from itertools import pairwise

from peluang.plinko.rules import ROWS, Path
from peluang_site.browser import dom, motion, sound
from peluang_site.tools.plinko import view
from peluang_site.views.markup import h

HOP_SECONDS = 0.19
FALL_SECONDS = (ROWS + 1) * HOP_SECONDS
_RISING = "cubic-bezier(.33,.67,.67,1)"
_FALLING = "cubic-bezier(.33,0,.67,.33)"


def rest(path: Path) -> None:
    """Draw the board as it is once the ball has landed."""
    pegs = view.struck_pegs(path)
    dom.fill("#tape", view.tape(path))
    dom.fill("#trail", (h("circle.struck", cx=x, cy=y, r=3.4) for x, y in pegs[:-1]))
    x, y = _above(pegs[-1])
    dom.find("#ball").style.translate = f"{x}px {y}px"


def fall(path: Path, elapsed: float) -> None:
    rest(path)
    stops = [(0.0, view.BAND / 2), *map(_above, view.struck_pegs(path))]
    hops = len(stops) - 1
    # Sideways at a steady speed, and up then down on top of that, makes each hop an arc.
    sideways = [{"translate": f"{x}px 0"} for x, _y in stops]
    vertical: list[dict[str, object]] = []
    for hop, ((_x, y), _next) in enumerate(pairwise(stops)):
        vertical.append(
            {"offset": hop / hops, "transform": f"translateY({y}px)", "easing": _RISING if hop else _FALLING}
        )
        if hop:
            vertical.append(
                {"offset": (hop + 0.3) / hops, "transform": f"translateY({y - 5}px)", "easing": _FALLING}
            )
    vertical.append({"offset": 1, "transform": f"translateY({stops[-1][1]}px)"})
    ball = dom.find("#ball")
    for animation in ball.getAnimations():
        animation.cancel()
    motion.animate(ball, sideways, FALL_SECONDS, delay=-elapsed)
    motion.animate(ball, vertical, FALL_SECONDS, delay=-elapsed)
    rows = zip(dom.find_all("#trail circle"), dom.find_all("#tape tbody tr"), strict=True)
    for row, parts in enumerate(rows, start=1):
        for part in parts:
            motion.animate(part, [{"opacity": 0}, {"opacity": 1}], 0.1, delay=row * HOP_SECONDS - elapsed)


async def ping(path: Path, elapsed: float) -> None:
    """A tone at each peg still to come: higher for right, lower for left."""
    for bit in path[int(elapsed / HOP_SECONDS) :]:
        await asyncio.sleep(HOP_SECONDS)
        sound.tone(880 if bit else 660)


def _above(peg: view.Point) -> view.Point:
    return peg[0], round(peg[1] - view.BALL_RADIUS - view.PEG_RADIUS, 1)
