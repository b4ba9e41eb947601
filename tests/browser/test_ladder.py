import pytest
from playwright.sync_api import expect

from browsing import (
    MARKUP,
    PASTE,
    copied,
    in_view,
    unfold,
    violations,
)


def test_a_ladder_is_made_traced_and_copied(visit):
    page = visit("id/ladder/")
    players = [MARKUP, *(f"Muhammad Abdurrahman {at}" for at in range(7))]
    page.eval_on_selector("#name-0", PASTE, "\n".join(players))
    page.fill("#name-7", "")
    page.check("[name=pick][value=order]")
    page.dblclick("#make")
    expect(page.locator("#curtain")).to_contain_text("Ketuk nama")
    expect(page.locator("#trails *")).to_have_count(0)
    page.click("[data-player='0']")
    expect(page.locator("#result li")).to_have_text([MARKUP + page.inner_text(".feet .reached")])
    end = page.eval_on_selector(
        ".trail", "(p) => p.getPointAtLength(p.getTotalLength()).matrixTransform(p.getScreenCTM()).x"
    )
    foot = page.locator(".feet .reached").bounding_box()
    assert end == pytest.approx(foot["x"] + foot["width"] / 2, abs=1)
    assert in_view(page, "#board", "#show-all", "#result")
    page.click("#show-all")
    expect(page.locator("#result li")).to_have_count(8)
    names, results = zip(*(line.split(" → ") for line in copied(page, "#copy").splitlines()), strict=True)
    assert (list(names), sorted(results)) == ([*players[:7], "#8"], [f"Ke-{n}" for n in range(1, 9)])
    far_labels = page.locator(".heads > :nth-child(odd), .feet > :nth-child(even)")
    lines = far_labels.evaluate_all("(all) => all.map((label) => getComputedStyle(label, '::after').width)")
    assert lines == ["2px"] * 8
    unfold(page).check("[name=heat][value='3']")
    expect(page.locator("#heat span:visible")).to_have_count(9)
    assert violations(page) == []
    assert page.evaluate(
        "[localStorage.length + sessionStorage.length, location.hash, document.images.length]"
    ) == [0, "", 0]
