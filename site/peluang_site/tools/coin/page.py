"""The coin's keys and its animation."""

from peluang_site.browser import dom, motion
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.coin import view
from peluang_site.tools.coin.model import Coin, Toss
from peluang_site.tools.coin.update import FLIP_SECONDS, PROGRAM
from peluang_site.views.posts import Post
from peluang_site.widgets.experiment.model import Throw
from peluang_site.widgets.projector.screen import Projector


class CoinPage(ToolPage[Coin]):
    program = PROGRAM

    def open(self) -> None:
        # After choosing the number of coins, the space bar is meant to toss.
        self.on_space(lambda: self.press(Toss()), also_in="#count, [data-step]")
        Projector(self, advance=lambda: self.press(Throw()))

    def post(self) -> Post | None:
        model = self.loop.model
        return Post(f"🪙 {view.summary(model.tossed)}") if model.tossed and not model.is_flying else None

    def play(self, cue: object) -> None:
        """Flip the coins. Their turns and times vary with their place, so that they do not move as one."""
        for at, coin in enumerate(dom.find_all("#coins .coin")):
            turns = 3 + at % 2
            frames = [
                {"transform": f"translateY(0%) scale(1) rotateX({-turns}turn)"},
                {"transform": f"translateY(-10%) scale(1.15) rotateX({-turns / 2}turn)"},
                {"transform": "translateY(0%) scale(1) rotateX(0turn)"},
            ]
            motion.animate(coin, frames, FLIP_SECONDS - at % 3 * 0.06, easing="ease-out")
