import csv

import pytest
from playwright.sync_api import expect

from browsing import (
    BLOCK_STORAGE,
    HOLD_TIMERS,
    MARKUP,
    another_tab,
    copied,
    double_click,
    double_tap,
    in_view,
    ready,
    reloaded,
    scrolls_sideways,
    until,
    violations,
)


def winners(page):
    return page.locator("#winners li > div > span")


def test_a_double_click_draws_one_long_name_in_view_even_without_storage(visit):
    page = visit("en/prizes/", script=BLOCK_STORAGE)
    page.fill("#names", "Galih Permana Kusumawardhana\nGalih Pratama Wirahadikusumah")
    page.dblclick("#draw")
    expect(page.locator("#stage-note")).to_contain_text("1 of 3 drawn")
    assert not scrolls_sideways(page)
    expect(page.locator("#unsaved")).to_be_visible()
    assert in_view(page, "#stage", "#draw", "#not-here")


def test_an_evening_of_300_coupons_with_a_no_show_and_a_reload(visit):
    page = visit("en/prizes/")
    page.fill("#names", "001-300")
    page.get_by_role("button", name="Use these 300").click()
    expect(page.locator("#stage-note")).to_contain_text("1 in 300")
    page.click("#add-prize")
    for row, (name, quantity) in enumerate([("Mug", "10"), ("Fan", "2"), (MARKUP, "1")]):
        page.locator(".prize-name").nth(row).fill(name)
        page.locator(".quantity").nth(row).fill(quantity)
    page.locator("#prize-rows [type=checkbox]").first.check()
    page.click("#project")
    page.keyboard.press("Space")
    expect(page.locator("#stage li")).to_have_count(10)
    no_show = page.locator("#stage li strong").nth(3).inner_text()
    page.locator("#stage li button").nth(3).click()
    expect(page.locator("#stage .newest")).to_have_count(1)
    page.keyboard.press("Space")
    expect(page.locator("#stage-heading")).to_have_text("Fan")
    expect(page.locator("#stage-note")).to_contain_text("1 in 289")
    television = another_tab(page)

    page.evaluate(f"() => {{ {HOLD_TIMERS} }}")
    page.emulate_media(reduced_motion="no-preference")
    page.keyboard.press("Space")
    until(page, "timersHeld() > 0")
    expect(winners(page)).to_have_count(10)
    expect(winners(television)).to_have_count(11)
    drawn = television.inner_text("#stage .name")
    television.close()
    page.emulate_media(reduced_motion="reduce")
    page.reload()
    expect(ready(page).locator("#stage .name")).to_have_text(drawn)

    expect(page.locator("#page.projector")).to_be_visible()
    page.keyboard.press("Escape")
    page.click("#undo")
    page.click("#joining summary")
    page.fill("#late", "301-305")
    page.click("#add-late")
    page.click("#project")
    for won in (11, 12, 12, 13):
        expect(page.locator("#draw")).to_have_attribute("aria-disabled", "false")
        page.keyboard.press("Space")
        expect(winners(page)).to_have_count(won)
    expect(page.locator("#draw")).to_have_text("All drawn")
    expect(page.locator("#stage-heading")).to_have_text(MARKUP)
    page.keyboard.press("Escape")
    names = winners(page).all_text_contents()
    assert len(set(names) - {no_show}) == 13
    assert f"Mug · Not here: {no_show}" in copied(page, "#copy")
    with page.expect_download() as download:
        page.click("#csv")
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row[3].lstrip("'") for row in rows if row[4] == "Yes"] == names
    assert {"Not here", "Won, on a redraw", "Added late", "Undone"} < {row[2] for row in rows}
    page.click("#log summary")
    assert violations(page) == []


def test_two_months_of_an_arisan_the_second_of_them_sealed(visit):
    host = visit("en/arisan/", has_touch=True)
    host.fill("#names", "Ani *2\nBudi\nCitra\nDewi")
    host.fill("#first-amount", "50rb")
    host.click("#begin")
    double_tap(host, "#paid-0")
    expect(host.locator("#paid-count")).to_have_text("1 of 4 have paid")
    host.click("#members summary")
    for name in ("Ani ×2", "Budi", "Citra"):
        host.get_by_role("checkbox", name=name).uncheck()
    host.click("#draw")
    expect(winners(host)).to_have_text(["Dewi"])
    assert "Winner: Dewi" in copied(host, "#copy-news")

    host.click("text=Start meeting 2")
    expect(host.locator("#paid-count")).to_have_text("0 of 4 have paid")
    assert in_view(host, "#stage", "#draw", "#paid-0")
    host.click("#sealing summary")
    host.fill("#witness", "Bu RT")
    host.click("#seal-round")
    ready(host, "draw").fill("#answer", "20261225")
    host.click("#reveal")
    winner = host.inner_text("#stage .name")
    host.click("#back-to-series")
    expect(winners(ready(host, "arisan"))).to_have_text(["Dewi", winner])


@pytest.mark.parametrize("by_touch", [True, False])
def test_a_double_tap_on_the_next_prize_shows_it_and_draws_nothing(visit, by_touch):
    page = visit("en/prizes/", has_touch=by_touch)
    page.locator("#prize-rows [type=checkbox]").first.check()
    page.click("#draw")
    expect(page.locator("#draw")).to_have_text("Next: Grand prize")
    if by_touch:
        double_tap(page, "#draw")
    else:
        double_click(page, "#draw")
    expect(page.locator("#draw")).to_have_text("Draw a winner")
    expect(reloaded(page).locator("#winners li")).to_have_count(3)
