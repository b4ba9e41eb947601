"""Memory after long use, beside memory after a little."""

from itertools import cycle, islice

from playwright.sync_api import Page

from benchmarks.harness import move_to, new_profile, report, serving
from peluang_site.builder import site
from peluang_site.tools import TOOLS

WATCH = """
localStorage["peluang.plinko"] = '{"version": 1, "balance": 1000000, "fraction": "0"}';
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (source, imports) => {
  const result = await instantiate(source, imports);
  window.pythonMemory ??= result.exports?.memory ?? imports?.env?.memory;
  return result;
};
"""
PLAY = """async (rounds) => {
  while (rounds--) await new Promise((settled) => {
    const observer = new MutationObserver(() => settled(observer.disconnect()));
    observer.observe(document.querySelector("#result"), { attributeFilter: ["data-path"] });
    document.querySelector("#drop").click();
  });
}"""


def _megabytes(page: Page) -> float:
    """Python's whole memory, the JavaScript heap and the DOM's heap, after a collection."""
    session = page.context.new_cdp_session(page)
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    python = page.evaluate("pythonMemory.buffer.byteLength")
    return float(python + heap["usedSize"] + heap.get("embedderHeapUsedSize", 0)) / 1e6


def main() -> None:
    pages = ["home", *(tool.slug for tool in reversed(TOOLS))]
    with serving(site.assemble()) as url, new_profile() as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        page.goto(url + "en/plinko/")
        page.wait_for_selector("html[data-ready]")
        sizes = []
        for rounds, moves in ((100, len(pages)), (1900, 200)):
            page.evaluate(PLAY, rounds)
            for slug in islice(cycle(pages), moves + -moves % len(pages)):
                move_to(page, slug)
            sizes.append(_megabytes(page))
    report(
        "Memory after 2,000 rounds and 200 moves",
        sizes[1] / sizes[0],
        1.1,
        f"{sizes[1]:.1f} MB / {sizes[0]:.1f} MB",
    )
