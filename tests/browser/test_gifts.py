from playwright.sync_api import expect

from browsing import MARKUP, copied, in_view, violations


def test_a_receiver_shows_only_while_held_and_the_link_opens_on_another_phone(visit, server):
    page = visit("en/gifts/")
    page.fill("#names", f"Ani\nBudi\n{MARKUP}\nDewi")
    page.click("#households summary")
    for name in ("Ani", "Budi"):
        page.locator("#group-people").get_by_label(name).check()
    page.click("#make-group")
    page.click("#draw")
    page.click("#open-0")
    page.hover("#hold")
    page.mouse.down()
    receiver = page.inner_text("#receiver")
    assert receiver in (MARKUP, "Dewi")
    page.mouse.move(0, 0)
    page.mouse.up()
    expect(page.locator("#receiver")).to_have_text("?")
    assert violations(page) == []
    page.keyboard.press("Escape")

    page.check("[name=way][value=links]")
    guest = visit(copied(page, "#send-0").split()[-1].removeprefix(server.url))
    assert in_view(guest, "#envelope", "#unseal")
    guest.click("#unseal")
    expect(guest.locator("#receiver")).to_have_text(receiver)
