"""Share sends the result."""

import re

from playwright.sync_api import expect

from browsing import copied, downloaded, unfold, until

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async (data) => void (window.shared = { text: data.text, type: data.files?.[0].type });
"""


def test_a_picture_goes_to_the_share_sheet_and_without_one_is_saved(visit):
    page = visit("en/seats/")
    page.click("#split")
    expect(page.locator("#room")).to_contain_text("Ani")
    page.click("#share")
    assert downloaded(page, "#save-picture").read_bytes().startswith(b"\x89PNG")
    page.evaluate(SHARE_SHEET + "0")
    page.click("#share")
    page.click("#send-picture")
    until(page, "window.shared?.type === 'image/png'")


def test_a_wheel_is_sent_or_embedded_with_its_entries_only_on_request(visit, server):
    page = visit("en/wheel/")
    page.fill("#names", "Soto\nBakso *2")
    expect(page.locator("#disc text")).to_have_text(["Soto", "Bakso"])
    page.click("#share")
    assert "#" not in copied(page, "#send-address")
    page.click("#share")
    link = copied(page, "#send-link")
    assert "Soto" not in copied(unfold(page), "#copy-snippet")
    page.check("#embed-names")
    embedded = re.search('src="(.*?)"', copied(page, "#copy-snippet"))[1]

    page.fill("#names", "Tea")
    expect(page.locator("#disc text")).to_have_text(["Tea"])
    page.goto(link)
    expect(page.locator("#names")).to_have_value("Soto\nBakso *2")
    expect(visit(embedded.removeprefix(server.url)).locator("#disc text")).to_have_text(["Soto", "Bakso"])
