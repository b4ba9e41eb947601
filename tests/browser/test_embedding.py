from playwright.sync_api import expect

from browsing import BLOCK_STORAGE, copied, go_to, hosting, unfold
from peluang_site.tools import TOOLS


def test_every_snippet_works_on_another_site_with_storage_blocked(visit, server, tmp_path):
    page = visit("en/")
    # The button to press, and what only a result has.
    buttons = {
        "ladder": ("[data-player='0']", "#result li"),
        "teams": ("#split", "#result li:has-text('Hana')"),
        "wheel": ("#spin", "#result strong"),
        "coin": ("#toss", "#result strong"),
        "dice": ("#roll", "#result strong"),
        "numbers": ("#generate", "#result :text('From 1 to 100')"),
    }
    assert set(buttons) == {tool.slug for tool in TOOLS if tool.embeddable}
    for slug in buttons:
        (tmp_path / f"{slug}.html").write_text(
            copied(unfold(go_to(page, slug)), "#copy-snippet").replace("clipboard-write;", "")
        )
    with hosting(tmp_path, "") as host:
        page = visit(None, script=BLOCK_STORAGE + "delete Navigator.prototype.clipboard", errors=True)
        for slug, (button, result) in buttons.items():
            page.goto(f"{host.url}{slug}.html")
            expect(page.locator("a")).to_have_attribute("href", f"{server.url}en/{slug}/")
            frame = page.frame_locator("iframe")
            expect(frame.locator(button)).to_be_visible()
            expect(frame.locator(result)).to_have_count(0)
            frame.locator(button).click()
            expect(frame.locator(result)).to_be_visible()
            expect(frame.locator("nav")).to_have_count(0)
        frame.locator("#copy").click()
        box = frame.locator("#by-hand-text")
        expect(box).to_be_focused()
        assert (
            box.evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)")
            == frame.locator("#numbers").inner_text()
        )
