from playwright.sync_api import expect

from browsing import force_bytes, in_view, switch_language, unfold, until, violations


def test_dice_are_picked_by_taps_rolled_and_tallied_on_a_projector(visit):
    page = visit("en/dice/")
    notation = page.locator("#notation")
    page.check("[name=sides][value='8']")
    page.click("#modifier + button")
    expect(notation).to_have_value("2d8+1")
    force_bytes(page, [7 << 5], [6 << 5])
    page.click("#roll")
    expect(page.locator("#result strong")).to_have_text("16")
    assert in_view(page, "#dice", "#roll", "#luck")
    force_bytes(page, [2 << 3], [17 << 3])
    page.click("[data-edge='1']")
    expect(page.locator("#history strong")).to_have_text(["19", "16"])
    expect(page.get_by_label("3, dropped")).to_be_visible()
    page.click("#count + button")
    page.check("[name=sides][value='6']")
    expect(notation).to_have_value("3d6+1")
    page.fill("#modifier", "")
    page.locator("#modifier").press_sequentially("-03")
    expect(notation).to_have_value("3d6-3")
    unfold(page).click("[data-example='4dF']")
    expect(page.locator("#felt")).to_be_in_viewport()
    expect(page.locator("#dice .die")).to_have_text(["?"] * 4)
    expect(page.locator("#modifier")).to_have_value("0")
    expect(page.locator("[name=sides]:checked")).to_have_count(0)

    page.click("#experimenting > summary")
    page.click("[data-throws='100']")
    page.click("#project")
    page.keyboard.press("Space")
    expect(page.locator("#tally dd").first).to_have_text("200")


def test_a_bar_shows_its_chance_and_a_second_link_sets_the_whole_page(visit):
    page = visit("en/dice/#roll=2d6+0&vs=d12&bonus=9&armour=20&edge=1&damage=2d6ro%3C2+4")
    plot = page.locator("#odds [data-slots]")
    plot.click(position={"x": plot.bounding_box()["width"] * 0.55, "y": 50})
    expect(page.locator("#reached")).to_contain_text("7 or more")
    page.click("#roll-attack")
    expect(page.locator("#attack-felt")).to_be_in_viewport()
    assert violations(page) == []
    page.fill("#bonus", "11")
    page.evaluate("location.hash = 'roll=d20&damage=1d8%2B3'")
    expect(page.locator("#attack-odds dd")).to_have_text(["55%", "5%", "4.35"])
    for field, value in (("#bonus", "5"), ("#armour", "15"), ("#target", ""), ("[name=edge]:checked", "0")):
        expect(page.locator(field)).to_have_value(value)
    page.fill("#notation", "2d6 # ~~~a__b**")
    until(page, "location.hash.includes('2d6')")
    assert not any(pair in page.url for pair in ("~~", "__", "**"))  # Telegram drops such pairs.
    switch_language(page, "id")
    expect(page.locator("#notation")).to_have_value("2d6 # ~~~a__b**")
    page.fill("#notation", "2 + d1!")
    expect(page.locator("#notation-error")).to_contain_text("tidak akan pernah berhenti")
