from playwright.sync_api import expect

from browsing import another_tab, copied, in_view, ready, saved, scrolls_sideways, violations

# The wall clock stands still at a time that every tab shares, and that the test sets.
WALL = "Date.now = () => 1798200000000 + 1000 * Number(localStorage.getItem('seconds'));"
NO_SOUND_OR_WAKE = """
navigator.wakeLock.request = () => Promise.reject(new DOMException('no', 'NotAllowedError'));
AudioContext.prototype.createGain = () => { throw new DOMException('no', 'InvalidStateError'); };
"""
PLAYERS = [
    "Ani",
    "Budi",
    "Citra",
    "Dewi",
    "Eko",
    "Farid",
    "Gita",
    "Hana",
    "Indra",
    "Joko",
    "Kiki",
    "Lina",
    "Made",
]


def set_wall(page, seconds):
    page.evaluate(f"localStorage.setItem('seconds', {seconds})")


def enter(page, field, text):
    page.fill(field, text)
    page.press(field, "Tab")


def live_night(visit):
    page = visit("en/league/", script=WALL + NO_SOUND_OR_WAKE)
    page.click("#create")
    page.click("#enter")
    page.fill("#night-buy_in", "50rb")
    page.fill("#entrant-name", ", ".join(PLAYERS))
    page.press("#entrant-name", "Enter")
    expect(page.locator("#clock")).to_be_hidden()
    expect(page.locator("#entrants input")).to_have_count(0)
    page.click("#go-live")
    return page


def test_a_night_of_fourteen_on_two_tables(visit, server):
    page = live_night(visit)
    page.click("#structure > summary")
    page.fill("#plan-level_minutes", "20")
    page.click("#propose")
    enter(page, "#big-of-0", "1")
    expect(page.locator("#row-error-0")).to_contain_text("Level 1, Big blind: ")
    enter(page, "#rebuy-levels", "2")
    expect(page.locator("#big-of-0")).not_to_have_value("1")
    page.click("#seating > summary")
    page.click("#draw-seats")
    expect(page.locator("#tables li")).to_have_count(13)
    page.click("#sound")
    page.click("#run-clock")
    page.click("#rebuys-0 + button")
    page.fill("#entrant-name", "Nina")
    page.press("#entrant-name", "Enter")
    expect(page.locator("#moves li")).to_contain_text("Nina → Table")
    expect(page.locator("#tables .team p span")).to_have_text(["7", "7"])
    expect(page.locator("#clock dd")).to_have_text(["14 / 14", "10,714", "750,000"])
    assert violations(page) == []
    assert not scrolls_sideways(page)

    set_wall(page, 25 * 60)
    expect(page.locator("#time-left")).to_have_text("15:00")
    saved(page).reload()
    expect(ready(page).locator("#level-name")).to_have_text("Level 2 · Rebuys until level 2")
    assert in_view(page, "#clock", "#run-clock", "#bust-0")
    page.click("#seating > summary")
    television = another_tab(page)
    television.click("#project")
    page.click("#add-minute")
    page.click("#run-clock")
    set_wall(page, 99 * 60)
    expect(television.locator("#level-name")).to_contain_text("Paused")
    expect(television.locator("#time-left")).to_have_text("16:00")

    for at in range(13, 8, -1):
        page.click(f"#bust-{at}")
    expect(page.locator("#tables .team")).to_have_count(1)
    page.press("#bust-9", "Enter")
    expect(page.locator("#tables .team")).to_have_count(2)
    page.press("#bust-9", "Enter")
    expect(television.locator("#moves")).to_contain_text("→ Table")
    for at in range(8, 2, -1):
        page.click(f"#bust-{at}")
    page.click("#dealing > summary")
    for at, stack in enumerate(["75.000", "45000", "30000"]):
        page.fill(f"#stack-{at}", stack)
    page.click("#work-out-deal")
    expect(page.locator("#deal-shares td:last-child")).to_have_text(["270,000", "215,000", "185,000"])
    page.click("text=Deal by chips")
    page.click("#bust-0")
    expect(page.locator("#clock-prizes li").first).to_have_text("Ani270,000")
    for box in page.locator("#nets input").all()[4:]:
        box.check()
    page.select_option("#holder", "Ani")
    expect(page.locator("#transfers li")).to_have_text(
        ["Ani → Budi: 165,000", "Ani → Citra: 135,000", "Ani → Dewi: 30,000"]
    )
    assert violations(page) == []
    page.click("#save-night")
    message = copied(page, "#copy-last-night")
    assert all(part in message for part in ("1. Ani: ", "💰 270,000", "Ani → Budi", "🥇 Ani"))
    expect(television.locator(".masthead")).to_be_visible()

    page.check("#link-money")
    reader = visit(copied(page, "#copy-standings-link").removeprefix(server.url))
    reader.click("#posted [data-player=Ani]")
    expect(reader.locator("#posted-player td").last).to_have_text("+170,000")
    page.click("[data-go=nights]")
    page.click("#nights summary")
    link = copied(page, "#nights button:text('Copy the link')")
    reader.goto(link)
    reader.click("#take-night")
    expect(reader.locator("#standings tbody tr")).to_have_count(14)
    with page.expect_download() as download:
        page.click("text=Download the file")
    reader.click("[data-go=nights]")
    reader.set_input_files("#night-file", download.value.path())
    expect(reader.locator("#handed-status")).to_have_text("Already in the league.")

    page.click("#enter")
    page.click("#go-live")
    expect(page.locator("#time-left")).to_have_text("20:00")
