import json

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from mashing import PICKS, TABS, Mashing, mash
from peluang import draw
from peluang.draw.rules import TEAMS, Rule
from peluang_site.loop.requests import Announce, Confirm, Download, OpenTool, Share
from peluang_site.tools.draw.model import BreakSeal, FilesRead, Located, Pending, Receipt, Seal, Witnessing
from peluang_site.tools.draw.update import PROGRAM
from peluang_site.widgets.handover.parcels import Parcel
from peluang_site.widgets.kept.draws import DRAWS
from tabs import Device

ADDRESS = "https://peluang.test/en/draw/"
SEAL = "ab" * 32


def sealed(device, names=("Ani *3", "Budi", "Citra"), **fields):
    tab = device.tab(PROGRAM)
    tab.send(Located(ADDRESS))
    tab.use_names(*names)
    for field, value in {"witness": "Dewi", **fields}.items():
        tab.type(field, value)
    tab.press("seal")
    return tab


def revealed(tab, answer="20261225"):
    tab.type("answer", answer)
    tab.press("reveal")
    tab.wait()
    return tab


def link_in(text):
    name, value = text.split("#")[-1].split()[0].split("=")
    return {name: value.replace("%7E", "~")}


def checker_of(device, pasted):
    tab = device.tab(PROGRAM, {"check": "1"})
    tab.type("receipt", pasted)
    tab.press("open-receipt")
    tab.wait()
    return tab


def standing(tab):
    return tab.find("standing").attributes["data-standing"]


def stored(tab):
    return [sealed.draw for sealed in DRAWS.keeper(tab.visit).all()]


@pytest.fixture
def phone():
    """Another person's device."""
    phone = Device(seed=1)
    yield phone
    phone.close()


def test_the_secret_is_stored_once_and_outlasts_a_reload(device):
    tab = sealed(device)
    message = tab.copied("copy-message")
    tab.send(Seal())
    tab.reload()
    tab.send(Located(ADDRESS))
    assert tab.text("message") == message
    assert list(device.local.read_all("draw.")) == [tab.link["draw"]]


def test_a_form_is_refused_at_the_field_to_blame(device):
    tab = sealed(device, witness=" ", kind=TEAMS)
    assert "Weights cannot be sealed with teams" in str(tab.loop.fault.error)
    tab.type("kind", "winners")
    tab.press("seal")
    assert "Name a witness" in tab.text("witness-error")
    assert stored(tab) == []


def test_only_the_name_column_is_sealed(device):
    tab = sealed(device, ["No\tNama\tHP", "1\tAni\t0812345678", "2\tBudi\t0813999999"])
    assert "1 Ani\n1 Budi\n" in tab.text("message")


def test_a_parcel_sets_the_rule_and_says_at_once_if_it_cannot_be_sealed(device):
    tab = device.tab(PROGRAM)
    tab.use_names("Ani", "Budi")
    tab.open(parcel=Parcel(rule=Rule(TEAMS, 3)))
    assert tab.find("amount").attributes["value"] == "3"
    assert (tab.loop.fault.field, stored(tab)) == ("names", [])


def test_a_witness_has_one_number_for_a_seal(device):
    tab = device.tab(PROGRAM, {"witness": SEAL})
    digits = tab.text("digits")
    tab.reload()
    assert tab.text("digits") == device.tab(PROGRAM, tab.link).text("digits") == digits
    assert f"[{digits}]" in tab.copied("copy-answer").replace(" ", "")
    tab.open({"witness": "cd" * 32})
    assert tab.text("digits") != digits


def test_a_witness_without_storage_keeps_the_number_for_the_visit(device):
    device.fill()
    tab = device.tab(PROGRAM, {"witness": SEAL})
    digits = tab.text("digits")
    tab.open({})
    tab.open({"witness": SEAL})
    assert tab.text("digits") == digits


@pytest.mark.parametrize("link", [{"witness": SEAL[:-1]}, {"receipt": "1eNo"}])
def test_a_link_that_is_cut_off_says_so(device, link):
    assert "cut off" in device.tab(PROGRAM, link).text("receipt-error")


def test_a_hosts_link_opens_nothing_on_another_device(device, phone):
    assert phone.tab(PROGRAM, sealed(device).link).find("elsewhere")


def test_an_answer_is_read_as_it_is_typed_and_outlasts_a_change_of_language(device):
    tab = sealed(device)
    tab.type("answer", "12")
    tab.wait(1)
    assert "6 to 80 digits" in tab.text("answer-error")
    tab.type("answer", "123456 10.31")
    tab.switch_language()
    tab.wait(1)
    assert tab.texts("reply", "code") == ["123456"]


def test_the_result_is_stored_before_the_roll_and_hidden_until_it_ends(device):
    tab = sealed(device)
    tab.type("answer", "20261225")
    tab.press("reveal")
    (finished,) = stored(tab)
    tab.wait(1)
    tab.switch_language()
    assert tab.text("stage-note") == "Breaking the seal…"
    assert [tab.find(part) for part in ("outcome", "saved", "standing")] == [None] * 3
    tab.wait()
    assert tab.text("stage-names") == tab.asked(Announce)[0].text == finished.order()[0]
    assert standing(tab) == "own"


def test_a_few_winners_come_one_at_a_time(device):
    tab = revealed(sealed(device, amount="2"))
    first, second, _reserve = stored(tab)[0].order()
    assert (tab.text("stage-names"), tab.text("stage-note")) == (first, "1 of 2")
    tab.press("Next winner")
    tab.wait()
    assert tab.text("stage-names") == second
    tab.press("Show all")
    assert tab.texts("stage-names", "li") == [f"1. {first}", f"2. {second}"]


def test_the_first_answer_stands_against_another_tabs(device):
    tab = sealed(device)
    other = device.tab(PROGRAM, tab.link)
    for each, answer in ((tab, "111111"), (other, "222222")):
        each.type("answer", answer)
        each.press("reveal")
    device.wait(10)
    assert other.model.step.draw.reply == stored(tab)[0].reply == "111111"


def test_a_receipt_is_compared_with_the_chat(device, phone):
    host = sealed(device)
    message = host.copied("copy-message")
    answer = phone.tab(PROGRAM, link_in(message)).copied("copy-answer")
    revealed(host, f"[25/12 10:31] Dewi: {answer} 10:31")
    reply = stored(host)[0].reply
    swapped = answer.replace(f"[{reply[0]}", f"[{(int(reply[0]) + 1) % 10}")
    checker = phone.tab(PROGRAM, link_in(host.copied("copy-link")))
    checker.wait()
    for posted, replied, expected in (
        (message.replace("Citra", "Eko"), answer, "failed"),
        (message, swapped, "failed"),
        (message, "", "incomplete"),
        (answer, message, "verified"),
        (f"[25/12 10:30] Ani: {message}", answer, "verified"),
    ):
        checker.type("posted", f"{posted}\n{replied}")
        assert standing(checker) == "consistent"
        checker.press("verify")
        assert standing(checker) == expected
    checker.switch_language()
    assert standing(checker) == "verified"
    assert standing(checker_of(phone, f"{message}\n{answer}\n{host.copied('copy-receipt')}")) == "verified"


def test_a_receipts_link_holds_no_pair_of_marks_that_telegram_drops(device):
    receipt = revealed(sealed(device)).model.step._replace(packed="1.a~~~~b")
    assert receipt.link("") == "#receipt=1.a~%7E~%7Eb"


def test_a_message_that_announces_another_winner_fails(device, phone):
    text = revealed(sealed(device)).copied("copy-receipt")
    assert "announces Mr" in checker_of(phone, text.replace("\n1. ", "\n1. Mr ", 1)).text("standing")


def test_several_files_are_listed_and_each_can_be_opened(device, phone):
    files = []
    for title in ("November", "December"):
        host = revealed(sealed(device, title=title))
        host.press("download")
        files.append(host.asked(Download)[0].text)
        assert draw.verify(json.loads(files[-1]))[0] == host.text("stage-names")
    checker = phone.tab(PROGRAM, {"check": "1"})
    checker.send(FilesRead(files))
    checker.wait()
    assert checker.text("receipt-title") == "December"
    checker.press("November")
    checker.wait()
    checker.reload()
    checker.wait()
    assert checker.text("receipt-title") == "November"
    assert phone.local.texts == {}


def test_a_large_draw_without_storage_warns_and_offers_the_file_first(device):
    device.fill()
    tab = sealed(device, [f"Ticket {at**3} *2" for at in range(1000)], kind="order")
    assert "not saving" in tab.text("pending")
    assert "Telegram will cut" in tab.text("chat-warnings")
    revealed(tab, "04 08 15 16")
    assert "not saving" in tab.text("outcome")
    assert len(tab.texts("result", "li")) == 1000
    assert tab.texts("offers", "button")[0] == "Download the file"
    tab.press("share-draw")
    assert (tab.asked(Share), len(tab.browser.toasts)) == ([], 1)


def test_a_draw_from_prizes_leads_back_there(device):
    tab = sealed(device)
    tab.open({**tab.link, "series": "s1"})
    revealed(tab).press("back-to-series")
    assert tab.asked(OpenTool) == [OpenTool("prizes", {"series": "s1"})]


def test_a_draw_is_deleted_only_after_a_question(device):
    tab = sealed(device)
    tab.press("Delete")
    assert stored(tab)
    tab.send(tab.asked(Confirm)[0].message)
    assert (device.local.read_all("draw."), tab.link, tab.find("saved")) == ({}, {}, None)
    assert len(device.local.read_all("deleted.draw.")) == 1
    assert tab.find("compose")


class DrawMashing(Mashing):
    program = PROGRAM
    texts = ("111111", "222222")

    def prepare(self, tab):
        self.numbers = {}
        tab.use_names("Ani", "Budi", "Citra")
        tab.type("witness", "Dewi")
        tab.type("amount", "2")
        tab.press("seal")

    def send(self, tab, message):
        before = {each.seal: each.reply for each in stored(tab)}
        super().send(tab, message)
        after = {each.seal: each.reply for each in stored(tab)}
        assert len(after) <= len(before) + 1
        assert all(after.get(seal, reply) == reply for seal, reply in before.items() if reply)

    @rule(at=TABS, answer=st.sampled_from(texts))
    def answer_and_reveal(self, at, answer):
        if self.tabs[at].find("pending"):
            self.tabs[at].type("answer", answer)
            self.send(self.tabs[at], BreakSeal())
            self.device.wait(0.001)

    @rule(at=TABS, pick=PICKS)
    def follow_a_link(self, at, pick):
        tab = self.tabs[at]
        links = [{}, {"check": "1"}, {"witness": SEAL}, *({"draw": each.seal} for each in stored(tab))]
        tab.open(links[pick % len(links)])

    def before_reload(self, tab):
        if self.numbers.get(tab) != self.device.local.read(f"witness.{SEAL}"):
            self.numbers.pop(tab, None)

    @invariant()
    def what_is_shown_is_what_is_recorded(self):
        for tab in self.tabs:
            step = tab.model.step
            if isinstance(step, Witnessing):
                assert self.numbers.setdefault(tab, step.number) == step.number
            if isinstance(step, Pending):
                assert tab.link["draw"] == step.draw.seal
            if isinstance(step, Receipt) and tab.is_open:
                assert step.outcome == step.draw.outcome()
                assert set(tab.texts("finished", "strong")) & {"Ani", "Budi", "Citra"} <= set(step.winners)


def test_anything_at_any_moment():
    mash(DrawMashing, examples=25)
