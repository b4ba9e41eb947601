"""Share sends the result."""

from playwright.sync_api import expect

from browsing import copied, downloaded, ready, until

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async (data) => void (window.shared = { text: data.text, type: data.files?.[0].type });
"""


def test_a_picture_goes_to_the_share_sheet(visit):
    page = visit("en/rota/", script=SHARE_SHEET)
    page.click("#split")
    expect(page.locator("#result")).to_contain_text("Ani")
    page.click("#share")
    page.click("#send-picture")
    until(page, "window.shared?.type === 'image/png'")


def test_without_a_share_sheet_the_picture_is_saved_and_the_text_copied(visit):
    page = visit("en/seats/")
    page.click("#split")
    expect(page.locator("#room")).to_contain_text("Ani")
    page.click("#share")
    assert downloaded(page, "#save-picture").read_bytes().startswith(b"\x89PNG")
    page.click("#share")
    assert "Ani" in copied(page, "#copy-text")


def test_a_wheel_is_sent_with_its_entries_only_on_request(visit):
    page = visit("en/wheel/")
    page.fill("#names", "Soto\nBakso *2")
    expect(page.locator("#disc text")).to_have_text(["Soto", "Bakso"])
    page.click("#share")
    assert "#" not in copied(page, "#send-address")
    page.click("#share")
    link = copied(page, "#send-link")
    other = visit(None)
    other.goto(link)
    expect(ready(other).locator("#names")).to_have_value("Soto\nBakso *2")
