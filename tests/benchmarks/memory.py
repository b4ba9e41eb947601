"""Memory after long use, beside memory after a little."""

import math

from playwright.sync_api import Page

from benchmarks.harness import move_to, new_profile, report, serving
from peluang_site.builder import site
from peluang_site.tools import TOOLS

# Every page, ending on Plinko so that play can go on.
TOUR = ["home", *(tool.slug for tool in TOOLS if tool.slug != "plinko"), "plinko"]
# Gives Plinko a balance that lasts, and keeps hold of Python's memory.
PREPARE = """
localStorage["peluang.plinko"] = '{"version": 1, "balance": 1000000, "fraction": "0"}';
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (source, imports) => {
  const result = await instantiate(source, imports);
  window.pythonMemory ??= result.exports?.memory ?? imports?.env?.memory;
  return result;
};
"""
# The page is marked busy from the press to the payout. The result would not do: a path can come twice.
PLAY = """async (rounds) => {
  const page = document.documentElement;
  for (let round = 0; round < rounds; round++) {
    document.querySelector("#drop").click();
    if (!page.hasAttribute("data-busy")) throw new Error("The ball was not dropped");
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        resolve();
      });
      observer.observe(page, { attributeFilter: ["data-busy"] });
    });
  }
}"""


def _megabytes(page: Page) -> float:
    """Return Python's whole memory, the JavaScript heap and the DOM's heap, after a collection."""
    session = page.context.new_cdp_session(page)
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    python = page.evaluate("pythonMemory.buffer.byteLength")
    return float(python + heap["usedSize"] + heap.get("embedderHeapUsedSize", 0)) / 1e6


def _use(page: Page, rounds: int, tours: int) -> None:
    """Play rounds of Plinko, then tour the site."""
    page.evaluate(PLAY, rounds)
    for _ in range(tours):
        for slug in TOUR:
            move_to(page, slug)


def main() -> None:
    with serving(site.assemble()) as url, new_profile() as context:
        page = context.new_page()
        page.add_init_script(PREPARE)
        page.goto(url + "en/plinko/")
        page.wait_for_selector("html[data-ready]")
        _use(page, rounds=100, tours=1)
        early = _megabytes(page)
        _use(page, rounds=1900, tours=math.ceil(200 / len(TOUR)))
        late = _megabytes(page)
    report("Memory after 2,000 rounds and 200 moves", late / early, 1.1, f"{late:.1f} MB / {early:.1f} MB")
