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
    const icon = document.querySelector(`.shelf a[data-tool=${slug}] .icon`);
    const size = slugs.length > 1 ? 150 : 340;
    icon.style.cssText = `width: ${size}px; height: ${size}px`;
    icon.dataset.tool = slug;
    return icon;
  });
  const [poster, row, name] = ["div", "div", "h1"].map((tag) => document.createElement(tag));
  poster.style.cssText = "position: fixed; inset: 0; z-index: 9; display: grid; gap: 24px; place-content: center; background: var(--paper)";
  row.style.cssText = "display: flex; flex-wrap: wrap; gap: 24px; justify-content: center; width: 1040px";
  name.style.cssText = "font-size: 110px; text-align: center";
  name.textContent = "Peluang";
  row.append(...icons);
  poster.append(row, name);
  document.body.append(poster);
}"""


def _open(page: Page, address: str) -> None:
    page.goto(address)
    page.wait_for_selector("html[data-ready]")


def main() -> None:
    slugs = [tool.slug for tool in TOOLS]
    with serving(site.assemble()) as url, new_profile() as context:
        page = context.new_page()
        page.set_viewport_size({"width": 1200, "height": 630})
        for name, shown in {"home": slugs, **{slug: [slug] for slug in slugs}}.items():
            _open(page, url + "en/")
            page.evaluate(POSTER, shown)
            page.screenshot(path=SITE / f"tools/{name}/social.png")
        page.set_viewport_size({"width": 1280, "height": 800})
        _open(page, url + "en/dice/#roll=4d6kh3&vs=3d6")
        page.click("#roll")
        page.wait_for_selector("#history li")
        page.screenshot(path=SCREENSHOT)


if __name__ == "__main__":
    main()
