from playwright.sync_api import expect

from browsing import (
    HOLD_TIMERS,
    copied,
    fill_at_once,
    in_view,
    ready,
    switch_language,
)

# The slices under the pointer's tip, with the wheel turned a little each way, as the browser draws them.
UNDER_POINTER = """(margin) => [-margin, margin].map((turn) => {
  const disc = document.querySelector("#disc");
  const box = document.querySelector("#wheel").getBoundingClientRect();
  const tip = document.querySelector("#pointer").getBoundingClientRect();
  const [x, y] = [tip.left - (box.left + box.right) / 2, (tip.top + tip.bottom - box.top - box.bottom) / 2];
  const degrees = parseFloat(getComputedStyle(disc.parentNode).rotate);
  const angle = Math.atan2(y, x) - (degrees / 360 + turn) * 2 * Math.PI;
  const point = new DOMPoint(90 * Math.cos(angle), 90 * Math.sin(angle));
  return [...disc.querySelectorAll("path")].findIndex((slice) => slice.isPointInFill(point));
})"""


def test_the_pointer_rests_inside_the_announced_slice(visit):
    page = visit("en/wheel/")
    for weights in ([1], [5, 1, 2], [1] * 1000):
        fill_at_once(page, "#names", "\n".join(f"n{at} *{weight}" for at, weight in enumerate(weights)))
        for _ in range(4):
            page.click("#spin")
            winner = int(page.inner_text("#result strong")[1:])
            assert page.evaluate(UNDER_POINTER, 0.2 * weights[winner] / sum(weights)) == [winner, winner]
    assert in_view(page, "#wheel", "#spin", "#result")

    # Slices this thin have no labels, so the name that is passing shows instead.
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(f"() => {{ {HOLD_TIMERS} }}")
    page.click("#spin")
    page.evaluate("document.querySelector('#turning').getAnimations().forEach((turning) => turning.finish())")
    expect(page.locator("#result .passing")).to_have_text(f"n{page.evaluate(UNDER_POINTER, 0)[0]}")


def test_a_spin_goes_on_in_another_language_and_is_listed_after_a_reload(visit):
    page = visit("en/wheel/", reduced_motion="no-preference")
    page.evaluate(f"() => {{ {HOLD_TIMERS} }}")
    page.click("#spin")
    switch_language(page, "id")
    expect(page.locator("#result")).to_have_text("?")
    expect(page.locator("#spin")).to_have_attribute("aria-disabled", "true")
    page.reload()
    winner = ready(page).inner_text("#result strong")
    assert copied(page, "#copy-drawn") == f"1. {winner}"
