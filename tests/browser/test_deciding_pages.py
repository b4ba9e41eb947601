"""Amidakuji, teams and the wheel, with their shared list; sharing and embedding."""

import pytest
from playwright.sync_api import expect

from browsing import BLOCK_STORAGE, copied, go_to, hosting, in_view, ready, switch_language, until, violations
from peluang_site.tools import TOOLS

MARKUP = "<img src=x onerror=alert(1)>"
PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
# The slices under the pointer's tip, with the wheel turned a little each way, as the browser draws them.
UNDER_POINTER = """(margin) => [-margin, margin].map((turn) => {
  const disc = document.querySelector("#disc"), box = document.querySelector("#wheel").getBoundingClientRect();
  const tip = document.querySelector("#pointer").getBoundingClientRect();
  const [x, y] = [tip.left - (box.left + box.right) / 2, (tip.top + tip.bottom - box.top - box.bottom) / 2];
  const angle = Math.atan2(y, x) - (parseFloat(getComputedStyle(disc).rotate) / 360 + turn) * 2 * Math.PI;
  const point = new DOMPoint(90 * Math.cos(angle), 90 * Math.sin(angle));
  return [...disc.querySelectorAll("path")].findIndex((slice) => slice.isPointInFill(point));
})"""


def test_a_ladder_is_made_traced_copied_and_renewed(visit):
    page = visit("id/ladder/")
    players = [MARKUP, *(f"Muhammad Abdurrahman {at}" for at in range(7))]
    page.eval_on_selector("#name-0", PASTE, "\n".join(players))
    page.fill("#name-7", "")
    page.check("[name=pick][value=order]")
    page.get_by_role("button", name="Buat tangga").click()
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
    assert violations(page) == []
    page.get_by_text("Tangga baru").click()
    expect(page.locator("#curtain")).to_be_visible()
    page.fill("#players", "3")
    page.fill("#result-0", "sebelas huruf")
    page.click("#make")
    expect(page.locator("#rows-error")).to_contain_text("10 karakter")
    assert page.evaluate("[localStorage.length, location.hash, document.images.length]") == [0, "", 0]


def test_teams_are_split_from_a_spreadsheet_and_carried_on(visit):
    page = visit("en/teams/")
    people = [MARKUP, *(f"P{at}" for at in range(8)), "p0"]
    page.fill("#names", "\n".join(f"{at}\t{name}\t7A" for at, name in enumerate(people, 1)))
    page.get_by_role("checkbox", name="7A").uncheck()
    expect(page.locator("#names-summary")).to_have_text("10 names · listed more than once, and kept: P0")
    page.click("#attendance summary")
    for captain in ("P1", "P2"):
        page.get_by_label(f"Captain: {captain}").check()
    page.fill("#amount", "4")
    page.click("#split")
    teams = [block.splitlines()[1:] for block in copied(page, "#copy").split("\n\n")]
    assert list(map(len, teams)) == [3, 3, 2, 2]
    assert sorted(line[3:].removesuffix(" ★") for team in teams for line in team) == sorted(people)
    assert sum(team[0].endswith("★") for team in teams) == 2
    assert in_view(page, "#result", "#split")
    assert violations(page) == []
    page.click("#seal")
    expect(page.locator("#names-error")).to_contain_text("cannot spread captains")
    page.click("[data-carry=wheel]")
    expect(ready(page, "wheel").locator("#names")).to_have_value("\n".join(people))
    page.fill("#names", "a\n" * 1001)
    page.click("#spin")
    expect(page.locator("#names-error")).to_contain_text("The limit is 1,000")
    expect(page.locator("#names")).to_have_value("a\n" * 1001)
    assert page.evaluate("[localStorage.length, document.images.length]") == [0, 0]


def test_the_pointer_rests_inside_the_announced_slice(visit):
    page = visit("en/wheel/")
    for weights in ([1], [5, 1, 2], [1] * 1000):
        page.fill("#names", "\n".join(f"n{at} *{weight}" for at, weight in enumerate(weights)))
        for _ in range(4):
            page.click("#spin")
            winner = int(page.inner_text("#result strong")[1:])
            assert page.evaluate(UNDER_POINTER, 0.2 * weights[winner] / sum(weights)) == [winner, winner]
    assert in_view(page, "#wheel", "#spin", "#result")


def test_a_saved_list_keeps_absences_and_removals(visit):
    page = visit("en/wheel/")
    page.fill("#names", f"{MARKUP} *2\nBudi\nCitra\nDewi")
    page.click("#saving summary")
    page.fill("#list-name", "7A")
    page.click("#save-list")
    page.click("#attendance summary")
    page.get_by_role("checkbox", name="Dewi").uncheck()
    page.click("#chances summary")
    expect(page.locator("#chances td:last-child")).to_have_text(["50%", "25%", "25%"])
    page.fill("#count", "2")
    page.click("#spin")
    expect(page.locator("#result li")).to_have_count(2)
    assert violations(page) == []
    page.click("#remove")
    page.fill("#names", "Another class")
    expect(page.locator("#names-summary")).to_have_text("1 name")
    page.reload()
    expect(ready(page).locator("#names-summary")).to_have_text("4 names · 1 absent · 2 removed")
    expect(page.locator("#disc path")).to_have_count(1)
    page.click("#undo")
    expect(page.locator("#disc path")).to_have_count(2)
    page.click("#project")
    expect(page.locator(".masthead")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(go_to(page, "teams").locator("#saved")).to_have_value("7A")
    page.evaluate("navigator.share = async ({ url }) => void (window.shared = url); 0")
    page.click("#share")
    until(page, f"window.shared === '{page.url}'")


def test_every_snippet_works_on_another_site_with_storage_blocked(visit, server, tmp_path):
    page = visit("en/")
    buttons = {
        "ladder": "[data-player='0']",
        "teams": "#split",
        "wheel": "#spin",
        "coin": "#toss",
        "dice": "#roll",
        "numbers": "#generate",
    }
    assert set(buttons) == {tool.slug for tool in TOOLS if tool.embeddable}
    for slug in buttons:
        (tmp_path / f"{slug}.html").write_text(
            copied(go_to(page, slug), "#copy-snippet").replace("clipboard-write;", "")
        )
    with hosting(tmp_path, "") as host:
        page = visit(None, script=BLOCK_STORAGE + "delete Navigator.prototype.clipboard", errors=True)
        for slug, button in buttons.items():
            page.goto(f"{host.url}{slug}.html")
            expect(page.locator("a")).to_have_attribute("href", f"{server.url}en/{slug}/")
            frame = page.frame_locator("iframe")
            frame.locator(button).click()
            expect(frame.locator("html[data-ready] #result :is(strong, li, span)").first).not_to_have_text(
                "?"
            )
            expect(frame.locator("nav")).to_have_count(0)
        frame.locator("#copy").click()
        box = frame.locator("#by-hand-text")
        expect(box).to_be_focused()
        assert (
            box.evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)")
            == frame.locator("#numbers").inner_text()
        )


def test_results_outlast_a_change_of_language(visit):
    page = visit("en/ladder/")
    page.dblclick("#make")
    expect(page.locator("#curtain")).to_be_visible()
    page.click("#show-all")
    expect(page.locator("#result li")).to_have_count(4)
    paths = page.locator(".trail").evaluate_all("(all) => all.map((path) => path.getAttribute('d'))")
    page.fill("#name-0", "Ani")
    switch_language(page, "id")
    expect(page.locator("#result li").first).to_contain_text("Ani")
    assert page.locator(".trail").evaluate_all("(all) => all.map((path) => path.getAttribute('d'))") == paths
    for tool, button, shown in (("wheel", "#spin", "#result strong"), ("numbers", "#generate", "#numbers")):
        go_to(page, tool).click(button)
        result = page.inner_text(shown)
        go_to(page, "coin").go_back()
        expect(ready(page, tool).locator(shown)).to_have_text(result)


def test_a_changed_list_says_so(visit):
    page = visit("en/teams/")
    page.fill("#names", "Class 7A:\n" + "\n".join(f"{at}. Pupil {at}" for at in range(1, 37)))
    expect(page.locator("#names-summary")).to_have_text("36 names · left out: Class 7A:")
    page.fill("#amount", "6")
    expect(page.locator(".team p span")).to_have_text(["6"] * 6)
    page.click("#split")
    page.click("#saving summary")
    page.fill("#list-name", "7A")
    page.click("#save-list")
    page.fill("#names", page.input_value("#names") + "\n37. Late")
    expect(page.locator("#outdated")).to_be_visible()
    page.click("#save-changes")
    page.reload()
    expect(ready(page).locator("#names-summary")).to_contain_text("37 names")
