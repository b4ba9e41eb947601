import re

import pytest
from playwright.sync_api import expect

from browsing import go_to, scrolls_sideways, violations
from errands import ERRANDS, Press, See, Type
from peluang_site.tools import TOOLS

pytestmark = pytest.mark.first_visit

ZOOMED_DESKTOP = {"width": 640, "height": 400}
MOST_TABS = 200


def tab_to(page, selector):
    page.wait_for_selector(f"{selector}:not([aria-disabled=true])")
    for _ in range(MOST_TABS):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {selector}")


def test_every_errand_can_be_done_by_keyboard_at_double_zoom(visit):
    page = visit("en/", viewport=ZOOMED_DESKTOP, device_scale_factor=2)
    for tool in TOOLS:
        go_to(page, tool.slug)
        for step in ERRANDS[tool.slug]:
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
        assert (violations(page), scrolls_sideways(page)) == ([], False), tool.slug
