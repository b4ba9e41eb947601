"""What must hold on each page."""

import re

import pytest
from playwright.sync_api import expect

from browsing import DESKTOP, go_to, scrolls_sideways, violations
from errands import ERRANDS, Press, See, Type
from peluang_site.tools import TOOLS

pytestmark = pytest.mark.first_visit

ZOOMED_DESKTOP = {"width": 640, "height": 400}
NARROW_PHONE = {"width": 320, "height": 640}
MOST_TABS = 200
UNFOLD = "document.querySelectorAll('main details').forEach((details) => details.open = true)"
ROUTES = ["", *(f"{tool.slug}/" for tool in TOOLS)]
GROUPS = list(dict.fromkeys(tool.group for tool in TOOLS))


def tab_to(page, selector):
    page.wait_for_selector(f"{selector}:not([aria-disabled=true])")
    for _ in range(MOST_TABS):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {selector}")


def follow_by_keyboard(page, errand):
    for step in errand:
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


def faults(page):
    page.evaluate(UNFOLD)
    return violations(page) + (["scrolls sideways"] if scrolls_sideways(page) else [])


@pytest.mark.parametrize("group", GROUPS, ids=str)
def test_each_errand_is_done_by_keyboard_at_double_zoom_and_all_is_accessible(visit, group):
    """A group's tools share one visit, since starting Python takes longer than an errand does."""
    page = visit("en/", viewport=ZOOMED_DESKTOP)
    if group == GROUPS[0]:
        assert faults(page) == []
    for tool in TOOLS:
        if tool.group == group:
            follow_by_keyboard(go_to(page, tool.slug), ERRANDS[tool.slug])
            assert faults(page) == [], tool.slug


def test_no_language_scrolls_sideways(browser, server):
    """The pages are prerendered, so this needs no Python."""
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        for route in ROUTES:
            for code in ("id", "ms", "en"):
                page.goto(f"{server.url}{code}/{route}")
                page.evaluate(UNFOLD)
                for size in (DESKTOP, NARROW_PHONE):
                    page.set_viewport_size(size)
                    assert not scrolls_sideways(page), (route, code, size)
