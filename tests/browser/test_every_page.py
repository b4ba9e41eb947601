"""What must hold on each page, when it is opened directly."""

import re

import pytest
from playwright.sync_api import expect

from browsing import DESKTOP, scrolls_sideways, violations
from errands import ERRANDS, Press, See, Type
from peluang_site.tools import TOOLS

ZOOMED_DESKTOP = {"width": 640, "height": 400}
NARROW_PHONE = {"width": 320, "height": 640}
MOST_TABS = 200
UNFOLD = "document.querySelectorAll('main details').forEach((details) => details.open = true)"
ROUTES = {"home": "", **{tool.slug: f"{tool.slug}/" for tool in TOOLS}}


def tab_to(page, selector):
    page.wait_for_selector(f"{selector}:not([aria-disabled=true])")
    for _ in range(MOST_TABS):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {selector}")


@pytest.mark.parametrize("slug", ROUTES)
def test_its_errand_is_done_by_keyboard_at_double_zoom_and_all_is_accessible(visit, slug):
    page = visit(f"en/{ROUTES[slug]}", viewport=ZOOMED_DESKTOP)
    for step in ERRANDS[slug] if slug != "home" else []:
        match step:
            case Type(field, text):
                tab_to(page, field)
                page.keyboard.press("Control+A")
                page.keyboard.insert_text(text)
            case Press(button):
                tab_to(page, button)
                page.keyboard.press("Enter")
            case See(place, pattern):
                expect(page.locator(place)).to_contain_text(re.compile(pattern))
    page.evaluate(UNFOLD)
    assert (violations(page), scrolls_sideways(page)) == ([], False)


def test_no_language_scrolls_sideways(browser, server):
    """The pages are prerendered, so this needs no Python."""
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        for route in ROUTES.values():
            for code in ("id", "ms", "en"):
                page.goto(f"{server.url}{code}/{route}")
                page.evaluate(UNFOLD)
                for size in (DESKTOP, NARROW_PHONE):
                    page.set_viewport_size(size)
                    assert not scrolls_sideways(page), (route, code, size)
