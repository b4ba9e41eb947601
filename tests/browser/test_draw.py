import json

from playwright.sync_api import expect

from browsing import (
    BLOCK_STORAGE,
    copied,
    double_tap,
    fill_at_once,
    ready,
    switch_language,
    until,
    violations,
)
from peluang import draw


def test_host_witness_and_checker_each_on_their_own_device(visit, server):
    host = visit("en/wheel/")
    host.fill("#names", "Ani *3\n<b>Budi</b>\nCitra")
    host.click("#seal")
    expect(ready(host, "draw").locator("#names")).to_have_value("Ani *3\n<b>Budi</b>\nCitra")
    host.click("#seal")
    expect(host.locator("#witness-error")).to_contain_text("Name a witness")
    host.fill("#witness", "Dewi")
    host.click("#seal")
    message = copied(host, "#copy-message")

    witness = visit(message.split()[-1].removeprefix(server.url))
    answer = copied(witness, "#copy-answer")
    assert violations(witness) == []

    host.reload()
    ready(host).fill("#answer", f"[25/12 10:31] Dewi: {answer} 10:31")
    host.click("#reveal")
    winner = host.inner_text("#stage .name")
    host.goto(server.url + "en/draw/")
    ready(host).click("#saved a")
    with host.expect_download() as download:
        host.click("#download")
    receipt = json.loads(download.value.path().read_text())
    assert (draw.verify(receipt)[0], len(receipt["reply"])) == (winner, 20)

    checker = visit(copied(host, "#copy-link").removeprefix(server.url))
    expect(checker.locator("#stage .name")).to_have_text(winner)
    swapped = answer.replace(f"[{receipt['reply'][0]}", f"[{(int(receipt['reply'][0]) + 1) % 10}")
    for posted, replied, standing in (
        (message.replace("Citra", "Eko"), answer, "failed"),
        (message, swapped, "failed"),
        (message, "", "incomplete"),
        (answer, message, "verified"),
        (f"[25/12 10:30] Ani: {message}", answer, "verified"),
    ):
        checker.fill("#posted", f"{posted}\n{replied}")
        expect(checker.locator("#standing")).to_have_attribute("data-standing", "consistent")
        checker.click("#verify")
        expect(checker.locator("#standing")).to_have_attribute("data-standing", standing)
    assert violations(checker) == []

    checker.reload()
    ready(checker).click("#check-tab")
    checker.fill("#receipt", copied(host, "#copy-link")[:-20])
    checker.click("#open-receipt")
    expect(checker.locator("#receipt-error")).to_contain_text("cut off")
    checker.set_input_files("#receipt-file", download.value.path())
    expect(checker.locator("#standing .consistent")).to_be_visible()
    assert checker.evaluate("localStorage.length") == 0

    host.click("[data-delete]")
    host.click("#confirm-yes")
    expect(host.locator("#saved")).to_be_hidden()
    assert host.evaluate("localStorage.length") == 0


def test_a_large_draw_without_storage_warns_and_offers_the_file_first(visit):
    page = visit("en/draw/", script=BLOCK_STORAGE)
    fill_at_once(page, "#names", "\n".join(f"Ticket {at**3} *20" for at in range(1000)))
    page.fill("#witness", "Tomorrow's lottery")
    page.check("[name=kind][value=teams]")
    page.click("#seal")
    expect(page.locator("#names-error")).to_contain_text("Weights cannot be sealed with teams")
    page.check("[name=kind][value=order]")
    page.click("#seal")
    expect(page.get_by_text("not saving").first).to_be_visible()
    expect(page.locator("#chat-warnings")).to_contain_text("Telegram will cut")
    page.fill("#answer", "04 08 15 16")
    page.click("#reveal")
    expect(page.locator("#result li")).to_have_count(1000)
    expect(page.locator("#offers button").first).to_have_id("download")


def test_only_the_name_column_is_sealed_and_progress_outlasts_a_change_of_language(visit):
    page = visit("en/draw/")
    page.fill("#names", "No\tNama\tHP\n1\tAni\t0812345678\n2\tBudi\t0813999999")
    page.fill("#witness", "Dewi")
    page.click("#seal")
    message = page.input_value("#message")
    assert "1 Ani\n1 Budi\n" in message
    page.fill("#answer", "20261225")
    switch_language(page, "ms")
    page.click("#reveal")
    page.click("#checking summary")
    page.click("#verify")
    expect(page.locator("#standing")).to_have_attribute("data-standing", "incomplete")
    page.fill("#posted", f"{message}\n20261225")
    page.click("#verify")
    switch_language(page, "id")
    expect(page.locator("#standing")).to_have_attribute("data-standing", "verified")


def test_a_double_tap_reveals_this_draw_which_is_then_shared(visit, server):
    page = visit("en/draw/", has_touch=True)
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
    page.evaluate("navigator.share = async ({ url }) => void (window.shared = url); 0")
    page.click("#share-draw")
    until(page, "window.shared?.includes('#receipt=')")

    other = visit(page.url.removeprefix(server.url))
    expect(other.locator("#elsewhere")).to_be_visible()
    other.click("#check-tab")
    other.fill("#receipt", copied(page, "#copy-receipt").replace("\n1. ", "\n1. Mr ", 1))
    other.click("#open-receipt")
    expect(other.locator("#standing .failed")).to_contain_text("announces Mr")


def test_a_link_holds_no_pair_of_marks_that_telegram_drops(visit):
    page = visit("en/dice/")
    page.fill("#notation", "2d6 # ~~~a__b**")
    until(page, "location.hash")
    assert not any(pair in page.url for pair in ("~~", "__", "**"))
    page.reload()
    expect(ready(page).locator("#notation")).to_have_value("2d6 # ~~~a__b**")
