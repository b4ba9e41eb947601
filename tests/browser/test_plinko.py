import json

import pytest
from playwright.sync_api import expect

from browsing import HOLD_TIMERS, force_bytes, in_view, ready, unfold, until, violations
from peluang.plinko import Curve, outlook, score

EXAMPLE, ZERO = "100000000000", "000000000000"
RICH = max((f"{number:012b}" for number in range(4096)), key=score)
MOVING = {"reduced_motion": "no-preference", "script": HOLD_TIMERS}
FULL = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') };"
SLOW_RELEASE = """
const request = navigator.locks.request.bind(navigator.locks);
navigator.locks.request = (name, options, whileHeld) => request(name, options, async (lock) => {
  await whileHeld(lock);
  if (!window.letGo) await new Promise((resolve) => (window.letGo = resolve));
});
"""


def starting_with(text):
    return f"localStorage['peluang.plinko'] ??= {json.dumps(text)};"


def record(balance, fraction="0"):
    return json.dumps({"version": 1, "balance": balance, "fraction": str(fraction)})


def stored(page):
    return page.evaluate("localStorage['peluang.plinko']")


def drop(page, path):
    force_bytes(page, (int(path, 2) << 4).to_bytes(2))
    page.click("#drop")


def land(page, path):
    expect(page.locator("#result")).to_have_attribute("data-path", path)


def finish(page):
    until(page, "timersHeld()")
    page.evaluate("finishTimers()")


def test_a_round_from_drop_to_settlement(visit):
    page = visit("en/plinko/", **MOVING)
    drop(page, EXAMPLE)
    expect(page.locator("#balance")).to_have_text("980")
    assert stored(page) == record(980)
    expect(page.locator("html[data-busy]")).to_have_count(1)
    expect(page.locator("footer a[href$='licenses.txt']")).to_have_attribute("target", "_blank")
    for locked in ("#drop", "#restore", "input[value='10']", "input[value=cubic]"):
        expect(page.locator(locked)).to_be_disabled()
    page.click("#drop", force=True)
    page.click("#sound")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    assert stored(page) == record(980)  # Only the timer settles a round.
    finish(page)
    land(page, EXAMPLE)
    assert stored(page) == record(997, "72221/211635")
    expect(page.locator("html[data-busy]")).to_have_count(0)
    expect(page.locator("#announcer")).to_contain_text("Balance 997")
    assert in_view(page, ".stage", "#result", "#drop")
    drop(page, RICH)
    finish(page)
    expect(page.locator("#result.won")).to_be_visible()
    expect(page.locator("#burst circle").first).to_be_attached()
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    assert violations(page) == []


def test_a_press_is_not_refused_while_this_tab_lets_go_of_its_own_lock(visit):
    page = visit("en/plinko/", script=SLOW_RELEASE)
    drop(page, EXAMPLE)
    until(page, "!!window.letGo")
    drop(page, ZERO)
    page.evaluate("setTimeout(letGo, 100)")
    land(page, ZERO)


def test_two_tabs_share_one_balance_and_take_turns(visit):
    first = visit("en/plinko/", **MOVING)
    second = first.context.new_page()
    second.goto(first.url)
    ready(second)
    drop(first, EXAMPLE)
    expect(second.locator("#balance")).to_have_text("980")
    second.click("#drop")
    expect(second.locator("#obstacle")).to_contain_text("Another tab is playing")
    finish(first)
    expect(second.locator("#balance")).to_have_text("997")
    until(
        second,
        "navigator.locks.query().then(({ held }) => held.every(({ name }) => name != 'peluang.plinko'))",
    )
    drop(second, ZERO)
    finish(second)
    expect(first.locator("#balance")).to_have_text("977")
    assert stored(first) == record(977, "72221/211635")


def test_a_reload_in_mid_round_loses_the_stake_and_an_unreadable_record_is_kept(visit):
    page = visit("en/plinko/", reduced_motion="no-preference", script=HOLD_TIMERS + starting_with("{oops"))
    (key,) = page.evaluate("Object.keys(localStorage).filter((key) => key.includes('.kept.'))")
    expect(page.locator("#notices")).to_contain_text(key)
    page.check("input[value='50']")
    drop(page, RICH)
    expect(page.locator("#balance")).to_have_text("950")
    page.reload()
    expect(ready(page).locator("#balance")).to_have_text("950")
    expect(page.locator("input[value='20']")).to_be_checked()
    assert page.evaluate("(key) => [localStorage[key], localStorage['peluang.plinko']]", key) == [
        "{oops",
        record(950),
    ]


def test_the_space_bar_drops_a_full_store_is_reported_and_the_simulator_starts(visit):
    page = visit("en/plinko/", script=starting_with(record(20)))
    page.click("#quick")
    force_bytes(page, bytes(2))
    page.keyboard.press("Space")
    land(page, ZERO)
    assert in_view(page, "#restore")
    page.evaluate(FULL + "0")
    page.click("#restore")
    expect(page.locator("#notices")).to_contain_text("not saving")
    expect(page.locator("#balance")).to_have_text("1,000")
    unfold(page).click("#simulate")  # It asks the browser for many random bytes at once.
    expect(page.locator("#samples td").first).to_contain_text(",000")


SHOWN_AT = """(milliseconds) => {
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = milliseconds;
  }
  const opening = document.querySelector("#reel").parentNode;
  const top = new DOMPoint(0, opening.y.baseVal.value).matrixTransform(opening.parentNode.getScreenCTM()).y;
  const middle = (text) => text.getBoundingClientRect().y + text.getBoundingClientRect().height / 2;
  const figures = [...document.querySelectorAll("#reel text")].filter((text) => middle(text) > top);
  const pegs = [...document.querySelectorAll("#trail > g")].filter((g) => getComputedStyle(g).opacity > 0);
  return [pegs.length, figures[0].textContent, figures[1].textContent];
}"""


def test_the_odds_on_show_are_those_of_the_steps_on_show(visit):
    page, path = visit("en/plinko/", **MOVING), "101100111000"
    page.check("input[value=cubic]")
    expect(page.locator("#meter .even").first).to_have_text("35")
    drop(page, path)
    expect(page.locator("#trail > g")).to_have_count(12)
    for steps in range(13):
        pegs, points, chance = page.evaluate(SHOWN_AT, 300 * steps + 250)
        assert pegs == steps
        assert int(points) == sum(int(path[:end], 2) % 7 for end in range(1, steps + 1))
        exact = outlook(path[:steps], Curve.CUBIC).profit
        assert float(chance.strip("%")) == pytest.approx(100 * exact, abs=0.051)
    assert in_view(page, "#board", "#meter", "#result", "#drop")
