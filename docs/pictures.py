"""`make pictures`: draw the social previews and the README's screenshot again, from the site itself."""

from pathlib import Path

from playwright.sync_api import Page

from benchmarks.harness import new_profile, serving
from peluang_site.builder import site
from peluang_site.builder.common import SITE
from peluang_site.tools import TOOLS

SCREENSHOT = Path(__file__).parent / "screenshot.png"
# The pictures hold no words but the name, so that one serves all three languages.
POSTER = """(slugs) => {
  const icons = slugs.map((slug) => {
    const icon = document.querySelector(`#menu a[data-tool=${slug}] .icon`);
    const size = slugs.length > 1 ? 150 : 340;
    icon.style.cssText = `width: ${size}px; height: ${size}px`;
    icon.dataset.tool = slug;
    return icon;
  });
  const poster = document.createElement("div");
  poster.style.cssText = `
    position: fixed; inset: 0; z-index: 9;
    display: grid; gap: 24px; place-content: center; background: var(--paper)`;
  const row = document.createElement("div");
  row.style.cssText = "display: flex; flex-wrap: wrap; gap: 24px; justify-content: center; width: 1040px";
  const name = document.createElement("h1");
  name.style.cssText = "font-size: 110px; text-align: center";
  name.textContent = "Peluang";
  row.append(...icons);
  poster.append(row, name);
  document.body.append(poster);
}"""


def _open(page: Page, address: str) -> None:
    page.goto(address)
    page.wait_for_selector("html[data-ready]")


def _draw_social_preview(page: Page, url: str, folder: str, slugs: list[str]) -> None:
    """Save a poster of these tools' icons in a folder under `tools/`."""
    page.set_viewport_size({"width": 1200, "height": 630})
    _open(page, url + "en/")
    page.evaluate(POSTER, slugs)
    page.screenshot(path=SITE / "tools" / folder / "social.png")


def _draw_screenshot(page: Page, url: str) -> None:
    page.set_viewport_size({"width": 1280, "height": 1000})
    _open(page, url + "en/")
    page.screenshot(path=SCREENSHOT)


def main() -> None:
    """Draw every picture."""
    with serving(site.assemble()) as url, new_profile() as context:
        page = context.new_page()
        _draw_social_preview(page, url, "home", [tool.slug for tool in TOOLS if tool.on_home_page])
        for tool in TOOLS:
            _draw_social_preview(page, url, tool.folder, [tool.slug])
        _draw_screenshot(page, url)


if __name__ == "__main__":
    main()
