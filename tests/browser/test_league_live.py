from playwright.sync_api import expect

from browsing import (
    HOLD_TIMERS,
    another_tab,
    copied,
    go_to,
    in_view,
    ready,
    saved,
    scrolls_sideways,
    until,
    violations,
)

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


def test_a_night_of_fourteen_on_two_tables(visit):
    page = live_night(visit)
    page.click("#structure > summary")
    page.fill("#plan-level_minutes", "20")
    page.click("#propose")
    enter(page, "#rebuy-levels", "2")
    page.click("#seating > summary")
    page.click("#draw-seats")
    expect(page.locator("#tables li")).to_have_count(13)
    page.click("#run-clock")
    page.click("#rebuys-0 + button")
    page.fill("#entrant-name", "Nina")
    page.press("#entrant-name", "Enter")
    expect(page.locator("#moves li")).to_contain_text("Nina → Table")
    expect(page.locator("#tables .team p span")).to_have_text(["7", "7"])
    expect(page.locator("#clock dd")).to_have_text(["14 / 14", "10,714", "750,000", "80 min"])
    assert not scrolls_sideways(page)

    set_wall(page, 25 * 60)
    expect(page.locator("#time-left")).to_have_text("15:00")
    television = another_tab(saved(page))
    expect(television.locator("#level-name")).to_have_text("Level 2 · Rebuys until level 2")
    assert in_view(television, "#clock", "#run-clock", "#bust-0")
    television.click("#project")
    page.click("#add-minute")
    page.click("#run-clock")
    set_wall(page, 99 * 60)
    expect(television.locator("#level-name")).to_contain_text("Paused")
    expect(television.locator("#time-left")).to_have_text("16:00")

    for at in range(13, 8, -1):
        page.click(f"#bust-{at}")
    expect(page.locator("#tables .team")).to_have_count(1)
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


# The alarm is rendered offline, so that the test can hear when it sounds without waiting for it.
LISTENING = """
window.contexts = [];
window.AudioContext = class extends OfflineAudioContext {
  constructor() { super(1, 3000 * 200, 3000); this.is = "suspended"; this.gone = 0; contexts.push(this); }
  get state() { return this.is; }
  get currentTime() { return this.gone; }
  become(state) { this.is = state; this.dispatchEvent(new Event("statechange")); }
  async resume() { await null; this.become("running"); }
};
navigator.audioSession = { type: "auto" };
"""
SECONDS_WITH_SOUND = """async () => {
  const samples = (await contexts[0].startRendering()).getChannelData(0);
  const seconds = new Set();
  samples.forEach((sample, at) => Math.abs(sample) > 0.1 && seconds.add(Math.floor(at / 3000)));
  return [...seconds];
}"""


def two_minute_level(visit, script):
    page = visit("en/clock/", script=WALL + script)
    page.click("#structure > summary")
    enter(page, "#minutes-of-0", "2")
    page.click("#run-clock")
    return page


def test_the_alarm_needs_no_timer_so_it_rings_on_time_in_a_hidden_tab(visit):
    page = two_minute_level(visit, LISTENING + HOLD_TIMERS)
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("navigator.audioSession.type") == "playback"
    go_to(page, "coin")
    assert page.evaluate(SECONDS_WITH_SOUND) == [60, 120, 121, 122]


def test_an_interrupted_alarm_says_so_and_is_on_time_again_after_a_tap(visit):
    page = two_minute_level(visit, LISTENING)
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    page.evaluate("contexts[0].become('interrupted')")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#clock-warnings")).to_contain_text("The alarm is silent")
    set_wall(page, 70)
    page.click("#time-left")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate(SECONDS_WITH_SOUND) == [50, 51, 52]


def test_a_denied_wake_lock_is_said_and_asked_for_again_at_a_tap(visit):
    denying = """navigator.wakeLock.request = async () => {
      if (!window.allowed) throw new DOMException("no", "NotAllowedError");
      return { released: false, release() { this.released = window.wasReleased = true; } };
    };"""
    page = visit("en/", script=denying)
    page.click("main a[data-tool=clock]")
    ready(page, "clock").click("#run-clock")
    expect(page.locator("#clock-warnings")).to_contain_text("The screen may turn off")
    page.evaluate("window.allowed = true")
    page.click("#time-left")
    expect(page.locator("#clock-warnings")).not_to_contain_text("The screen may turn off")
    page.click("#run-clock")
    until(page, "window.wasReleased")


def test_nine_pasted_players_fit_with_the_clock_and_arabic_names_keep_the_arrow(visit):
    page = visit(
        "en/clock/", script="navigator.wakeLock.request = async () => ({ released: false, release() {} });"
    )
    page.fill("#entrant-name", "\n".join(["علي", "محمد", *PLAYERS[:7]]))
    page.press("#entrant-name", "Enter")
    page.fill("#night-buy_in", "20")
    page.click("#run-clock")
    expect(page.locator("#clock-warnings")).to_be_hidden()
    assert in_view(page, "#clock", "#bust-8")
    page.click("#project")
    page.click("#players-on-tv")
    for at in range(8, 0, -1):
        page.click(f"#bust-{at}")
    page.click("#project")
    page.click("#settling > summary")
    expect(page.locator("#transfers")).to_contain_text("→ \u200e\u2068علي\u2069: 20")
    lines = page.locator("#transfers li").all_inner_texts()
    assert "\n".join(lines) in copied(page, "#copy-result")
