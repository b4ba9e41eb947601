import json

from playwright.sync_api import expect

from browsing import (
    BLOCK_STORAGE,
    copied,
    double_tap,
    ready,
    until,
    violations,
)
from peluang import draw


def test_host_witness_and_checker_each_on_their_own_device(visit, server):
    host = visit("en/wheel/")
    host.fill("#names", "Ani *3\n<b>Budi</b>\nCitra")
    host.click("#seal")
    expect(ready(host, "draw").locator("#names")).to_have_value("Ani *3\n<b>Budi</b>\nCitra")
    host.fill("#witness", "Dewi")
    host.click("#seal")
    expect(host.locator("#names")).to_be_hidden()
    message = copied(host, "#copy-message")

    witness = visit(message.split()[-1].removeprefix(server.url))
    answer = copied(witness, "#copy-answer")
    assert violations(witness) == []

    host.reload()
    ready(host).fill("#answer", f"[25/12 10:31] Dewi: {answer} 10:31")
    host.click("#reveal")
    winner = host.inner_text("#stage .name")
    host.click("#host-tab")
    host.click("#saved a")
    with host.expect_download() as download:
        host.click("#download")
    receipt = json.loads(download.value.path().read_text())
    assert (draw.verify(receipt)[0], len(receipt["reply"])) == (winner, 20)

    checker = visit(copied(host, "#copy-link").removeprefix(server.url))
    expect(checker.locator("#stage .name")).to_have_text(winner)
    checker.fill("#posted", f"{message}\n{answer}")
    checker.click("#verify")
    expect(checker.locator("#standing")).to_have_attribute("data-standing", "verified")
    checker.click("#sealed summary")
    expect(checker.locator("#particulars")).to_contain_text(receipt["secret"])
    assert violations(checker) == []

    checker.click("#check-tab")
    expect(checker.locator("#stage .name")).to_be_hidden()
    checker.set_input_files("#receipt-file", download.value.path())
    expect(checker.locator("#stage .name")).to_have_text(winner)
    assert checker.evaluate("localStorage.length") == 0

    host.click("[data-delete]")
    host.click("#confirm-yes")
    expect(host.locator("#saved")).to_be_hidden()
    assert [key.split(".")[1] for key in host.evaluate("Object.keys(localStorage)")] == ["deleted"]


def test_a_double_tap_reveals_this_draw_which_is_then_shared(visit):
    page = visit("en/draw/", has_touch=True, script=BLOCK_STORAGE)
    for title in ("November", "December"):
        page.click("#host-tab")
        page.fill("#title", title)
        page.fill("#witness", "Dewi")
        page.fill("#amount", "2")
        page.click("#seal")
        page.fill("#answer", "123456 10.31")
        expect(page.locator("#reply code")).to_have_text("123456")
        double_tap(page, "#reveal")
        expect(page.locator("#stage-note")).to_have_text("1 of 2")
        expect(page.locator("#stage-heading")).to_have_text(title)
        expect(page.locator("#saved")).to_be_hidden()
        page.press("#next-winner", "Enter")
        page.click("#next-winner:has-text('Show all')")
    expect(page.locator("#standing")).to_have_attribute("data-standing", "own")
    expect(page.locator("#outcome")).to_contain_text("not saving")
    page.evaluate("navigator.share = async ({ url }) => void (window.shared = url); 0")
    page.click("#share-draw")
    until(page, "window.shared?.includes('#receipt=')")
