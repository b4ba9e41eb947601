"""A treasurer's months, through the page."""

import csv

import pytest

from peluang import InputError
from peluang.draw import checking
from peluang.prizes.standing import Standing
from peluang_site.loop.requests import DownloadCsv, OpenTool
from peluang_site.tools.draw.update import PROGRAM as DRAW
from peluang_site.tools.prizes.arisan.update import PROGRAM
from peluang_site.tools.prizes.model import NotHere, TakeBack

MONTH = 30 * 24 * 3600


@pytest.fixture
def tab(device):
    tab = device.tab(PROGRAM)
    tab.use_names("Ani *2", "Budi", "Citra")
    tab.type("series-title", "RT 05")
    tab.type("first-amount", "50rb")
    tab.press("begin")
    tab.wait()
    return tab


def drawn(tab):
    tab.press("draw")
    tab.wait()
    return tab.text("stage-names")


def a_month_later(tab):
    tab.wait(MONTH)
    tab.link = {}
    tab.reload()


def test_a_month_is_a_tap_for_each_payer_and_three_more(tab):
    tab.press("paid-0")
    first = drawn(tab)
    a_month_later(tab)
    tab.press("Start meeting 2")
    tab.press("paid-0")
    tab.press("paid-1")
    second = drawn(tab)
    news = tab.copied("copy-news").split("\n\n")
    assert news[:6] == [
        "🎁 RT 05\nMeeting 2 · 2 Sep 2026",
        f"🎉 Winner: {second}",
        "Pot: 200,000\nReceived: 150,000",
        "✅ Paid\n1. Ani ×2\n2. Budi",
        "⏳ Not yet paid\n1. Citra: 50,000",
        "Owed from earlier meetings:\n- Budi: 50,000 (Meeting 1)\n- Citra: 50,000 (Meeting 1)",
    ]
    tab.press("Settle: Meeting 1, Budi")
    tab.press("book-csv")
    assert list(csv.reader(tab.asked(DownloadCsv)[-1].text.splitlines())) == [
        ["Name", "Meeting 1", "Meeting 2", "Paid", "Owed"],
        ["Date", "2026-08-03", "2026-09-02", "", ""],
        ["Ani", "100000", "100000", "200000", "0"],
        ["Budi", "50000", "50000", "100000", "0"],
        ["Citra", "0", "0", "0", "100000"],
        ["Total", "150000", "150000", "300000", "100000"],
        ["Winner", first, second, "", ""],
    ]


def test_undo_takes_back_the_start_and_then_the_draw_which_can_be_made_again(tab):
    winner = drawn(tab)
    tab.press("Start meeting 2")
    tab.press("Undo: “Meeting 2 · Meeting started”")
    assert (tab.text("stage-heading"), tab.text("stage-names")) == ("Meeting 1", winner)
    tab.press(f"Undo: the draw of {winner}")
    assert drawn(tab) in ("Ani", "Budi", "Citra")
    tab.press("Start meeting 2")
    assert len(tab.model.series.prizes) == 2


@pytest.mark.parametrize("is_left_open", [True, False])
def test_last_months_winner_changes_only_after_reopening_and_the_date_stays(tab, is_left_open):
    winner = drawn(tab)
    log = tab.model.series.log
    if is_left_open:
        tab.wait(MONTH)
    else:
        a_month_later(tab)
        assert tab.find("not-here") is tab.find("undo") is None
    tab.send(NotHere())
    tab.send(TakeBack(log[-1].id))
    assert tab.model.series.log == log
    tab.press("Start meeting 2")
    tab.type("meeting", "first")
    tab.press("reopen")
    tab.press("not-here")
    tab.wait()
    assert tab.text("stage-names") != winner
    assert tab.text("stage-note") == "3 Aug 2026"
    tab.press("Close: Meeting 1")
    assert f"Meeting 1 · Reopened\n- Meeting 1 · Not here: {winner}" in tab.copied("copy-news")
    assert tab.text("stage-heading") == "Meeting 2"


def test_a_renamed_winner_keeps_the_win_and_the_payment_and_the_group_hears_of_no_departure(tab):
    tab.press("all-paid")
    winner = drawn(tab)
    entry = tab.model.series.names.index(winner)
    tickets = Standing(tab.model.series).tickets()
    tab.type("member", str(entry))
    tab.type(f"member-name-{entry}", "Bu Haji")
    tab.press("save-member")
    tab.type("date-first", "2026-08-01")
    tab.press("save-meeting")
    tab.type("late", "Zaki")
    tab.press("add-late")
    tab.press("Undo: “Added late” for Zaki")
    assert Standing(tab.model.series).tickets() == [*tickets, 0]
    for message in (tab.copied("copy"), tab.copied("copy-news")):
        assert "Meeting 1 · 1 Aug 2026" in message and "Bu Haji" in message
        assert not any(word in message for word in (winner, "Zaki", "log", "Not yet"))


def test_the_group_can_let_only_those_who_owe_nothing_win(tab):
    tab.type("paid-only", "on")
    tab.press("draw")
    assert "have not paid" in tab.browser.toasts[-1]
    tab.press("paid-1")
    assert "1 in the draw" in tab.text("stage-note")
    assert drawn(tab) == "Budi"


def test_the_next_cycle_has_the_same_members_and_their_debts(tab):
    for _meeting in range(3):
        drawn(tab)
        tab.press("all-paid")
        tab.press("draw")
    tab.press("paid-0")
    drawn(tab)
    tab.type("late", "Zaki")
    tab.press("add-late")
    assert "next cycle first" in tab.text("late-error")
    tab.press("Start cycle 2")
    assert tab.text("stage-heading") == "Cycle 2, meeting 1"
    assert Standing(tab.model.series).tickets() == [2, 1, 1]
    assert tab.texts("debts", "li") == ["Budi · 50,000Settle: Meeting 4", "Citra · 50,000Settle: Meeting 4"]


@pytest.mark.parametrize(("typed", "cause"), [("lima", "not a number"), ("-5", "less than 0")])
def test_a_bad_amount_is_refused_at_its_field(device, typed, cause):
    tab = device.tab(PROGRAM)
    tab.type("first-amount", typed)
    tab.press("draw")
    assert cause in tab.text("first-amount-error")
    assert not tab.model.key


def test_a_number_in_a_name_is_a_question_about_shares(device):
    tab = device.tab(PROGRAM)
    tab.use_names("Rina (2 nama)", "Dafa x3", "Ani RT 5", "Ani", "Ani", "Yuli *2")
    tab.press("draw")
    assert "how many shares Rina (2 nama) has" in tab.text("shares-error")
    for person, shares in zip(tab.model.listing.names.people, "23", strict=False):
        tab.type(f"shares-{person.id}", shares)
    tab.press("one-share")
    drawn(tab)
    assert tab.model.series.weights == (2, 3, 1, 1, 1, 2)
    assert tab.model.series.names[3:5] == ("Ani (1)", "Ani (2)")


def test_a_note_that_the_list_took_off_a_name_is_still_asked_about(device):
    tab = device.tab(PROGRAM)
    tab.paste("Arisan\n1. Siti (2 nama)\n2. Dewi ✅\n3. Wati (lunas)")
    tab.type("drop-notes", "on")
    tab.press("use-review")
    tab.settle()
    assert tab.texts("shares", "legend") == ["Siti (2 nama)"]


def test_a_rise_in_dues_or_shares_is_owed_and_never_counted_as_received(tab):
    tab.press("all-paid")
    drawn(tab)
    tab.press("Start meeting 2")
    tab.type("member", "1")
    tab.type("member-shares-1", "2")
    tab.press("save-member")
    tab.type("meeting", "first")
    tab.type("amount-first", "60rb")
    tab.press("save-meeting")
    assert tab.texts("ticks", "dd") == ["300,000", "200,000", "100,000"]
    assert tab.texts("debts", "p") == ["Ani · 20,000", "Budi · 70,000", "Citra · 10,000"]


def test_a_winner_who_leaves_pays_until_the_cycle_ends_and_the_group_is_told(tab):
    entry = tab.model.series.names.index(winner := drawn(tab))
    a_month_later(tab)
    assert tab.find("past-ticks")
    tab.type("member", str(entry))
    tab.press("has-left")
    tab.press("Start meeting 2")
    assert "50,000" in tab.text(f"paid-{entry}")
    assert f"Has left: {winner}" in tab.copied("copy-news")


def test_the_groups_message_of_a_sealed_meeting_is_checked_against_its_receipt(device, tab):
    host = sealed(device, tab)
    chat = f"{host.text('message')}\n20261225\n"
    host.press("reveal")
    host.wait()
    tab.press("all-paid")
    news = tab.copied("copy-news")
    checking.check_chat(host.model.step.draw, chat + news)
    with pytest.raises(InputError, match="announces Zaki"):
        checking.check_chat(host.model.step.draw, chat + news.replace("1. ", "1. Zaki\n", 1))


def sealed(device, tab):
    tab.type("witness", "Bu RT")
    tab.press("seal-round")
    tab.wait()
    host = device.tab(DRAW, tab.asked(OpenTool)[-1].link)
    host.type("answer", "20261225")
    return host


def test_a_sealed_round_reaches_its_series_on_the_day_even_if_the_draw_is_then_deleted(device, tab):
    host = sealed(device, tab)
    tab.browser.close()
    host.press("reveal")
    host.wait()
    winner = host.text("stage-names")
    host.press("back-to-series")
    assert host.asked(OpenTool)[-1].slug == "arisan"
    for key in device.local.read_all("draw."):
        device.local.remove(f"draw.{key}")
    host.wait(MONTH)
    later = device.tab(PROGRAM)
    assert (later.text("stage-names"), later.text("stage-note")) == (winner, "3 Aug 2026")


def test_an_abandoned_seal_cannot_be_finished(device, tab):
    host = sealed(device, tab)
    reveal = host.find("reveal").attributes["data-sends"].message
    tab.press("abandon")
    tab.wait()
    assert "abandoned in “RT 05”" in host.text("abandoned")
    host.send(reveal)
    host.wait()
    assert [draw.reply for draw in host.model.on_device.draws.values()] == [""]
