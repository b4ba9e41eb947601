"""Sites, browser profiles and result lines for the benchmarks."""

import json
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, sync_playwright

from peluang_site.builder import bundle, chromium, runtime, site
from peluang_site.builder.common import Files, read_files
from peluang_site.builder.server import Preview

STOCK_START = """
import "../elements.js";
export async function startPython() {
  const at = (path) => new URL(`../../../stock/${path}`, import.meta.url).href;
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: %s });
  script.setAttribute("config", JSON.stringify({ interpreter: at("pyodide.mjs"), files: { [at("app.zip")]: "./*" } }));
  document.head.append(script);
  await import(at("core.js"));
}
"""


def stock_site() -> Files:
    """The same pages and app, as source on untouched PyScript and Pyodide."""
    files = site.assemble()
    start = STOCK_START % json.dumps("from peluang_site.app import start; start()")
    for path, content in files.items():
        if path.endswith("/python.js"):
            files[path] = start.encode()
        elif path.endswith("/offline.js"):
            files[path] = b"export function prepareNextVisit() {}"
        elif path.endswith(".html"):
            files[path] = content.replace(b"Content-Security-Policy", b"none")
    files |= read_files(runtime.packages() / "pyodide", "*", "stock/")
    files |= read_files(runtime.packages() / "@pyscript/core/dist", "*.js", "stock/")
    return files | {"stock/app.zip": bundle.zipped(bundle.app_sources(), compressed=True)}


@contextmanager
def serving(files: Files) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        site.publish(files, Path(folder, "site"))
        with Preview(Path(folder, "site"), base="peluang") as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield server.url
            server.shutdown()


@contextmanager
def new_profile() -> Iterator[BrowserContext]:
    """On disk, as a visitor's is: a private one has only a small cache in memory."""
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder,
            executable_path=chromium.find(playwright.chromium.executable_path),
            args=chromium.QUIET_FLAGS,
            viewport={"width": 360, "height": 740},
            reduced_motion="reduce",
        )
        context.set_default_timeout(180_000)
        yield context
        context.close()


def move_to(page: Page, tool: str) -> float:
    """Milliseconds from a click on a link until Python handles the page that it leads to."""
    link = ".brand" if tool == "home" else f"#menu a[data-tool={tool}]"
    script = """(link) => new Promise((resolve) => {
        const start = performance.now();
        document.addEventListener("peluang:ready", () => resolve(performance.now() - start), { once: true });
        document.querySelector(link).click();
    })"""
    return float(page.evaluate(script, link))


def report(name: str, value: float, target: float, detail: str = "", *, at_least: bool = False) -> None:
    met = value >= target if at_least else value <= target
    bound = f"{'≥' if at_least else '≤'} {target:g}"
    print(f"{name:<46}{value:>9.3f}  {bound:<8}{'met' if met else 'MISSED':<8}{detail}", flush=True)
