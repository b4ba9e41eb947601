"""What a press costs on each tool, at its defaults and at its largest input.

With BESIDE set to the `dist/` of another release, the two builds take turns and their ratio is given.
"""

import os
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext

from benchmarks.harness import LONGEST_STALL_MS, WATCH_LONGEST_TASK, builds, new_profile, report, serving

TURNS = int(os.environ.get("RUNS", 9))
MOST_BESIDE = 1.25
SAVED_SNAPSHOT = """async () => {
  while (!(await caches.match("../snapshot"))) await new Promise((resolve) => setTimeout(resolve, 100));
}"""
# Types into a field, or presses a control. Then it waits until the page has been still for a while.
ACT = """async ([selector, text]) => {
  const control = document.querySelector(selector);
  if (!control?.checkVisibility()) throw new Error(`${selector} does not show`);
  let isStill = false;
  const observer = new MutationObserver(() => (isStill = false));
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  if (text === null) {
    control.click();
  } else {
    control.value = text;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  while (!isStill || document.querySelector("[aria-busy], [data-saving], [data-busy]")) {
    isStill = true;
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  observer.disconnect();
}"""

# A selector, with the text to type there, or None to press it.
Act = tuple[str, str | None]


class Case(NamedTuple):
    """`before_each` makes the press possible again, and is not timed."""

    name: str
    tool: str
    press: str
    set_up: tuple[Act, ...] = ()
    before_each: tuple[Act, ...] = ()


def _names(count: int) -> Act:
    return "#names", "\n".join(f"Peserta {at * 7919:x}" for at in range(count))


MANY_PRIZES = (".quantity", "100")
WITNESS = ("#witness", "Dewi")
MOST_TICKETS = ("#names", "\n".join(f"Peserta {at * 7919:x} *20" for at in range(1000)))
NEW_DRAW = (("#host-tab", None),)
ANSWERED = (*NEW_DRAW, ("#seal", None), ("#answer", "20261225"))
LINEAR = (("[name=system][value=linear]", None),)
LARGE_NIGHT = (
    ("#create", None),
    ("#enter", None),
    ("#night-buy_in", "20"),
    ("#entrant-name", ", ".join(f"Peserta {at}" for at in range(300))),
    ("#add-entrant", None),
    ("#go-live", None),
)
STARTS_AFRESH = {"prizes": "#new=1", "league": "#view=shelf"}
CASES = (
    Case("Plinko", "plinko", "#drop", set_up=(("[name=stake][value='10']", None),)),
    Case("Coin", "coin", "#toss"),
    Case("Coin, 10", "coin", "#toss", (("#count", "10"),)),
    Case("Dice", "dice", "#roll"),
    Case("Dice, 1,000", "dice", "#roll", (("#notation", "1000d6"),)),
    Case("Numbers", "numbers", "#generate"),
    Case("Numbers, 1,000", "numbers", "#generate", (("#count", "1000"),)),
    Case("Guide", "guide", "[data-experiment=runs]"),
    Case("Guide, 6,000 dice", "guide", "[data-experiment=spread]"),
    Case("Amidakuji", "ladder", "#make", before_each=(("#players", "4"),)),
    Case("Amidakuji, 8", "ladder", "#show-all", before_each=(("#players", "8"), ("#make", None))),
    Case("Teams", "teams", "#split"),
    Case("Teams, 1,000", "teams", "#split", (_names(1000),)),
    Case("Wheel", "wheel", "#spin"),
    Case("Wheel, 1,000", "wheel", "#spin", (_names(1000),)),
    Case("Prizes", "prizes", "#draw", (_names(30), MANY_PRIZES)),
    Case("Prizes, 10,000", "prizes", "#draw", (_names(10_000), MANY_PRIZES)),
    Case("League", "league", "#bust-0", (("#sample", None), ("#enter", None), ("#everyone", None))),
    Case("League, 300 live", "league", "#bust-0", LARGE_NIGHT),
    Case("Seal", "draw", "#seal", (WITNESS,), NEW_DRAW),
    Case("Seal, 1,000", "draw", "#seal", (MOST_TICKETS, WITNESS), NEW_DRAW),
    Case("Reveal", "draw", "#reveal", (WITNESS,), ANSWERED),
    Case("Reveal, 20,000 tickets", "draw", "#reveal", (MOST_TICKETS, WITNESS), ANSWERED),
    Case("Formula", "formula", "[name=system][value=root]", before_each=LINEAR),
    Case("Formula, 500", "formula", "[name=system][value=root]", (("#players", "500"),), LINEAR),
)


class Tab:
    """A case, set up on one build."""

    def __init__(self, context: BrowserContext, url: str, case: Case) -> None:
        self.case = case
        self.page = context.new_page()
        self.page.goto(f"{url}en/{case.tool}/{STARTS_AFRESH.get(case.tool, '')}")
        self.page.wait_for_selector("html[data-ready]")
        self.session = context.new_cdp_session(self.page)
        self.session.send("Performance.enable")
        for act in case.set_up:
            self.page.evaluate(ACT, act)
        self.costs: list[float] = []
        self.stall = 0.0
        self.page.evaluate(WATCH_LONGEST_TASK)

    def _busy_milliseconds(self) -> float:
        metrics = self.session.send("Performance.getMetrics")["metrics"]
        return next(1000 * float(metric["value"]) for metric in metrics if metric["name"] == "TaskDuration")

    def press(self) -> None:
        """Note the main thread's work for one press, with the layout and the write that follow from it."""
        self.page.bring_to_front()
        for act in self.case.before_each:
            self.page.evaluate(ACT, act)
        self.page.evaluate("longest = 0")
        before = self._busy_milliseconds()
        self.page.evaluate(ACT, (self.case.press, None))
        self.costs.append(self._busy_milliseconds() - before)
        self.stall = max(self.stall, self.page.evaluate("longest"))


def _measure(context: BrowserContext, urls: list[str], case: Case) -> None:
    tabs = [Tab(context, url, case) for url in urls]
    for _ in range(TURNS):
        for tab in tabs:
            tab.press()
    costs = [median(tab.costs) for tab in tabs]
    report(
        f"{case.name}: longest stall, ms", tabs[0].stall, LONGEST_STALL_MS, f"a press is {costs[0]:.1f} ms"
    )
    if len(tabs) > 1:
        detail = f"{costs[0]:.1f} ms / {costs[1]:.1f} ms"
        report(f"{case.name}: a press ÷ the other build's", costs[0] / costs[1], MOST_BESIDE, detail)
    for tab in tabs:
        tab.page.close()


def main() -> None:
    """Print each case, or those of the tools that TOOLS names."""
    with ExitStack() as stack:
        urls = [stack.enter_context(serving(files)) for files in builds()]
        context = stack.enter_context(new_profile())
        for url in urls:  # Making the snapshot would compete for the CPU.
            context.pages[0].goto(url + "en/")
            context.pages[0].evaluate(SAVED_SNAPSHOT)
        for case in CASES:
            if case.tool in os.environ.get("TOOLS", case.tool).split():
                _measure(context, urls, case)
