"""What a render leaves alone. The `visit` fixture fails these on any error that reaches the console."""

from playwright.sync_api import expect

from browsing import HOLD_TIMERS, another_tab, go_to, saved


def test_typing_focus_and_folds_outlast_another_tabs_draw(visit):
    page = visit("en/prizes/")
    page.click("#draw")
    expect(page.locator("#winners li")).to_have_count(1)
    other = another_tab(saved(page))
    page.click("#changing summary")
    page.click("#log summary")
    page.locator("#series-title").press_sequentially("Gala  night ")
    page.keyboard.press("ArrowLeft")
    expect(other.locator("#record-title")).to_have_text("Gala night")
    other.click("#draw")
    expect(page.locator("#winners li")).to_have_count(2)
    page.keyboard.type("!")
    expect(page.locator("#series-title")).to_have_value("Gala  night! ")
    expect(page.locator("#log li")).to_have_count(2)
    expect(page.locator("#log li").first).to_be_visible()


def test_a_running_animation_outlasts_a_render_and_a_move(visit):
    page = visit("en/wheel/", reduced_motion="no-preference")
    page.evaluate(f"() => {{ {HOLD_TIMERS} }}")
    page.evaluate("""() => {
      document.querySelector("#spin").click();
      window.turning = document.querySelector("#turning").getAnimations()[0];
      turning.pause();
    }""")
    page.fill("#count", "2")
    page.click("#chances summary")
    expect(page.locator("#chances tbody tr")).to_have_count(8)
    assert page.evaluate("document.querySelector('#turning').getAnimations()[0] === turning")
    go_to(page, "coin").go_back()
    expect(page.locator("#spin")).to_have_attribute("aria-disabled", "true")
    expect(page.locator("#count")).to_have_value("2")
    page.evaluate("finishTimers()")
    expect(page.locator("#drawn li")).to_have_count(1)


def test_a_refused_tick_springs_back(visit):
    page = visit("en/prizes/")
    page.click("#begin")
    page.click("#sealing summary")
    page.fill("#witness", "Bu RT")
    page.click("#seal-round")
    page.wait_for_selector("html[data-ready] [data-tool=draw] #pending-title")
    page.go_back()
    page.click("html[data-ready] #changing summary")
    page.click("#repeats")
    expect(page.locator("#toast")).to_contain_text("This round is sealed")
    expect(page.locator("#repeats")).not_to_be_checked()


def test_an_unexpected_error_gets_a_short_message_and_the_page_goes_on(visit):
    page = visit("en/numbers/", errors=True)
    page.evaluate(
        "() => { window.real = peluangRender; peluangRender = () => { throw new Error('broken') } }"
    )
    page.click("#generate")
    expect(page.locator("#toast")).to_have_text("Something went wrong. Please try that again.")
    page.evaluate("() => { peluangRender = real }")
    page.click("#generate")
    expect(page.locator("#numbers")).not_to_have_text("?")
