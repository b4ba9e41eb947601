"""The stage's sounds and its confetti."""

from peluang_site.browser import dom, motion, sound
from peluang_site.browser.page import Page
from peluang_site.widgets.stage import view
from peluang_site.widgets.stage.view import ROLL_SECONDS, ROLLING_NAMES

POP_IN = [{"scale": 0.4, "opacity": 0, "offset": 0}, {"scale": 1.08, "offset": 0.6}]


class Show:
    """Plays the cues `view.ROLL` and `view.CELEBRATE`, and works the page's `#sound` switch."""

    def __init__(self, page: Page) -> None:
        self.sound = sound.attach(page)

    def play(self, cue: object) -> None:
        if cue == view.ROLL:
            dom.fill("#confetti")
            if motion.has_waited():
                return  # The roll is cut short, so the ticks would go on after it lands.
            for tick in range(ROLLING_NAMES):
                self.sound.tone(700, 0.03, delay=ROLL_SECONDS * (tick / ROLLING_NAMES) ** 1.8)
        elif cue == view.CELEBRATE:
            self.sound.fanfare()
            if not motion.is_reduced():
                motion.animate(dom.find("#stage-names"), POP_IN, 0.45)
                dom.fill("#confetti", view.confetti())
