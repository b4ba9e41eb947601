"""The `visit` fixture fails these on any error that reaches the console."""

import pytest
from playwright.sync_api import expect

from browsing import go_to, ready
from peluang_site.tools import TOOLS

# Presses whatever shows and types nonsense, in a seeded order. Returns how many presses it made.
MASH = """async (seed) => {
  const next = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const texts = ["", "0", "-1", "7", "1e999", "9".repeat(30), "Ani, Budi, Citra", "<b>é😀", "(("];
  texts.push("a\\n".repeat(1200));
  const leftAlone = "[data-carry], #seal:not(.primary), [type=file], [readonly]";
  window.print = () => {};
  let presses = 0;
  for (let turn = 0; turn < 120; turn++) {
    const within = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const controls = [...within.querySelectorAll("button, summary, input, textarea")].filter(
      (control) => control.checkVisibility() && !control.matches(leftAlone),
    );
    const control = controls[next(controls.length)];
    if (control.matches("button, summary, [type=radio], [type=checkbox]")) {
      for (let again = next(3); again >= 0; again--, presses++) control.click();
    } else if (control.type !== "date") {
      control.value = texts[next(texts.length)];
      control.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (next(2)) await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return presses;
}"""


@pytest.mark.parametrize("tools", [TOOLS[0::2], TOOLS[1::2]], ids=["odd", "even"])
def test_mashing_and_leaving_mid_animation_breaks_nothing(visit, tools):
    page = visit("en/", reduced_motion="no-preference")
    for seed, tool in enumerate(tools, 1):
        page.evaluate(f"document.querySelector('#menu a[data-tool={tool.slug}]').click()")
        assert ready(page, tool.slug).evaluate(MASH, seed) > 0
    page.evaluate("document.querySelector('.brand').click()")
    go_to(ready(page, "home"), "guide").fill("#heads-1", "5")
    expect(page.locator("#heads-answer")).to_contain_text("1 in 32")


def test_an_unexpected_error_gets_a_short_message_and_the_page_goes_on(visit):
    page = visit("en/numbers/", errors=True)
    page.evaluate("""() => {
      const real = Element.prototype.replaceChildren;
      Element.prototype.replaceChildren = function (...children) {
        if (this.id === "numbers" && !window.mended) throw new Error("broken");
        return real.apply(this, children);
      };
    }""")
    page.click("#generate")
    expect(page.locator("#toast")).to_have_text("Something went wrong. Please try that again.")
    page.evaluate("window.mended = true")
    page.click("#generate")
    expect(page.locator("#numbers")).not_to_have_text("?")
