import json

from playwright.sync_api import expect

from browsing import BLOCK_STORAGE, copied, ready, switch_language, violations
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
    winner = host.inner_text("#result strong")
    host.goto(server.url + "en/draw/")
    ready(host).click("#saved a")
    with host.expect_download() as download:
        host.click("#download")
    receipt = json.loads(download.value.path().read_text())
    assert (draw.verify(receipt)[0], len(receipt["reply"])) == (winner, 20)

    checker = visit(copied(host, "#copy-link").removeprefix(server.url))
    expect(checker.locator("#result strong")).to_have_text(winner)
    swapped = answer.replace(f"[{receipt['reply'][0]}", f"[{(int(receipt['reply'][0]) + 1) % 10}")
    for posted, replied, standing in (
        (message.replace("Citra", "Eko"), answer, "failed"),
        (message, swapped, "failed"),
        (f"[25/12 10:30] Ani: {message}", answer, "verified"),
    ):
        checker.fill("#posted-message", posted)
        checker.fill("#posted-answer", replied)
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
    page.fill("#names", "\n".join(f"Ticket {at**3} *20" for at in range(1000)))
    page.fill("#witness", "Tomorrow's lottery")
    page.check("[name=kind][value=teams]")
    page.click("#seal")
    expect(page.locator("#names-error")).to_contain_text("Weights cannot be sealed with teams")
    page.check("[name=kind][value=order]")
    page.click("#seal")
    expect(page.get_by_text("not saving").first).to_be_visible()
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
    expect(page.locator("#standing")).to_have_attribute("data-standing", "consistent")
    page.fill("#posted-message", message)
    page.fill("#posted-answer", "20261225")
    page.click("#verify")
    switch_language(page, "id")
    expect(page.locator("#standing")).to_have_attribute("data-standing", "verified")
