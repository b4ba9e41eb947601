from math import comb

import pytest
from hypothesis.stateful import invariant, rule

from mashing import PICKS, TABS, Mashing, mash
from peluang.draw.rules import ORDER, TEAMS, Rule
from peluang.lists import formats, splitting, steps
from peluang.names.model import Person
from peluang.slicing.work import finish
from peluang_site.loop.requests import Announce, DownloadCsv, OpenTool
from peluang_site.tools.teams import result_view
from peluang_site.tools.teams.model import Advance, Forget, Shuffle
from peluang_site.tools.teams.update import PROGRAM
from peluang_site.views import language
from peluang_site.widgets.handover.parcels import Carry
from peluang_site.widgets.name_list.model import ChooseList
from tabs import text_of, walk

ROSTER = ["No\tNama\tL/P\tNilai"]
ROSTER += [f"{at}\tSiswa {at:02}\t{'LP'[at % 2]}\t{40 + at * 7 % 59}" for at in range(1, 37)]
FOUR = ("Ani", "Budi", "Citra", "Dewi")
WEEK = 7 * 24 * 3600


@pytest.fixture
def slow_search(monkeypatch):
    """Every search takes many slices."""
    shuffle = splitting.shuffle

    def slowly(*arguments):
        yield from [None] * 5000
        return (yield from shuffle(*arguments))

    monkeypatch.setattr(splitting, "shuffle", slowly)


def with_names(device, *names):
    tab = device.tab(PROGRAM)
    tab.use_names(*names)
    return tab


def teams(tab):
    cards = tab.find("result").children
    return [[text_of(node) for node in walk([card]) if node.tag == "li"] for card in cards]


def shuffled(tab):
    tab.press("split")
    tab.wait()
    return teams(tab)


def id_of(tab, name):
    return next(person.id for person in tab.library.current.people if person.name == name)


def add_rule(tab, button, *names):
    tab.type("rules", "on")
    for name in names:
        tab.type(f"ticked-{id_of(tab, name)}", "on")
    tab.press(button)


def choose(tab, menu, label):
    (option,) = [option for option in tab.find(menu).children if text_of(option) == label]
    tab.type(menu, option.attributes["value"])


def value(tab, field):
    return tab.find(field).attributes["value"]


def go_away_and_back(tab):
    tab.leave()
    tab.wait()
    tab.open()


@pytest.mark.usefixtures("slow_search")
@pytest.mark.parametrize(
    "interrupt", [go_away_and_back, lambda tab: tab.switch_language(), lambda tab: tab.save_list("7A")]
)
def test_a_search_goes_on_whatever_is_shown(device, interrupt):
    tab = with_names(device, *FOUR)
    tab.press("split")
    tab.wait(0.02)
    assert tab.find("split").attributes["aria-busy"] == "true"
    interrupt(tab)
    tab.wait()
    assert sorted(name for team in teams(tab) for name in team) == list(FOUR)
    assert "aria-busy" not in tab.find("split").attributes


@pytest.mark.usefixtures("slow_search")
@pytest.mark.parametrize("is_away", [False, True])
def test_a_search_never_lands_on_another_list(device, is_away):
    tab = with_names(device, *FOUR)
    tab.save_list("7A")
    tab.press("split")
    tab.wait(0.02)
    if is_away:
        tab.leave()
    tab.use_names("Eko", "Farid")
    tab.wait()
    assert [names.split for names in (tab.library.current, *tab.library.saved.all().values())] == [None] * 2
    tab.open()
    assert sorted(shuffled(tab)) == [["Eko"], ["Farid"]]


@pytest.mark.usefixtures("slow_search")
def test_a_search_that_fails_on_another_page_says_why_on_return(device):
    tab = with_names(device, *FOUR)
    add_rule(tab, "keep-apart", "Ani", "Budi")
    add_rule(tab, "keep-together", "Ani", "Budi")
    tab.press("split")
    go_away_and_back(tab)
    assert "Ani, Budi are to be kept both" in tab.text("form-error")
    tab.press("Delete: Ani, Budi")
    assert ["Ani", "Budi"] in shuffled(tab)
    assert tab.text("form-error") == ""


@pytest.mark.usefixtures("slow_search")
def test_presses_during_a_search_give_no_second_result(device):
    tab = device.tab(PROGRAM)
    for message in (Shuffle(), Shuffle(), Advance()):
        tab.send(message)
        tab.wait(0.02)
    tab.wait()
    assert len(tab.asked(Announce)) == 1
    assert tab.find("undo") is None


def test_unusing_a_past_week_goes_through_undo_which_names_it(device, monkeypatch):
    tab = with_names(device, *FOUR)
    shuffled(tab)
    tab.press("use")
    tab.wait(1)
    history = tab.library.current.history
    tab.wait(WEEK)
    assert tab.find("use").attributes["aria-disabled"] == "true"
    tab.type("wishes", "on")
    tab.press("Delete: 3 Aug 2026")
    assert tab.library.current.history == ()
    assert tab.text("undo") == "Undo: deleting 3 Aug 2026"
    monkeypatch.setattr(language, "_code", "id")
    monkeypatch.setattr(
        language, "_catalog", {"Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec": "Agu " * 12}
    )
    tab.switch_language()
    assert tab.text("undo").endswith("3 Agu 2026")
    tab.press("undo")
    assert (tab.library.current.history, tab.text("use")) == (history, "✓ Saved")


def test_a_past_week_that_was_deleted_comes_back_after_a_reload(device):
    tab = with_names(device, *FOUR)
    shuffled(tab)
    tab.press("use")
    history = tab.library.current.history
    tab.type("wishes", "on")
    tab.press("Delete: 3 Aug 2026")
    tab.reload()
    tab.type("wishes", "on")
    tab.press("Restore: 3 Aug 2026")
    assert (tab.library.current.history, tab.find("forgotten")) == (history, None)


def test_the_space_bar_leaves_teams_that_are_in_use(device):
    tab = device.tab(PROGRAM)
    first = shuffled(tab)
    tab.press("use")
    tab.send(Advance())
    tab.wait()
    assert teams(tab) == first
    assert "This result is saved. For a new one, press Shuffle." in tab.browser.toasts


def test_the_plan_shows_as_empty_cards_and_a_bad_number_waits_for_shuffle(device):
    tab = with_names(device, *ROSTER[:11])
    tab.type("amount", "4")
    assert list(map(len, teams(tab))) == [3, 3, 2, 2]
    tab.type("mode", "size")
    assert list(map(len, teams(tab))) == [4, 3, 3]
    tab.type("amount", "")
    assert (tab.text("result"), tab.text("form-error")) == ("?", "")
    tab.press("split")
    assert tab.text("form-error") == "Enter a whole number from 1 to 1,000."
    tab.type("mode", "order")
    assert list(map(len, shuffled(tab))) == [10]
    assert [tab.find(name) for name in ("wishes", "swap-hint")] == [None] * 2


def test_someone_absent_is_in_no_team(device):
    tab = with_names(device, *FOUR)
    tab.type("attendance", "on")
    tab.type(f"present-{id_of(tab, 'Citra')}", "")
    assert sorted(name for team in shuffled(tab) for name in team) == ["Ani", "Budi", "Dewi"]


def test_a_latecomer_joins_the_smallest_team(device):
    tab = with_names(device, *FOUR, "Eko")
    before = shuffled(tab)
    tab.library.change(
        lambda names: names._replace(people=(*names.people, Person("late", "Zaki", "Zaki *2", "2")))
    )
    assert tab.find("weights-note")
    tab.press("Fit it to the list")
    assert (list(map(len, teams(tab))), tab.find("outdated")) == ([3, 3], None)
    tab.press("Undo: fitting it to the list")
    assert teams(tab) == before


def test_a_term_of_mixed_balanced_teams_with_private_rules(device):
    tab = with_names(device, *ROSTER)
    tab.type("amount", "9")
    tab.type("wishes", "on")
    choose(tab, "mix", "L/P")
    add_rule(tab, "keep-apart", "Siswa 01", "Siswa 02", "Siswa 03")
    add_rule(tab, "keep-together", "Siswa 04", "Siswa 05")
    first = shuffled(tab)
    assert "every split that keeps the rules was equally likely" in tab.text("fairness")
    tab.press("use")
    tab.save_list("8B")
    tab.reload()
    assert (teams(tab), value(tab, "amount")) == (first, "9")
    assert tab.text("wishes-in-use") == "L/P · 2 rules · new partners"

    tab.type("wishes", "on")
    choose(tab, "balance", "Nilai")
    tab.type("titles", "Fotosintesis\n=Respirasi")
    second = shuffled(tab)
    for result in (first, second):
        numbers = [{int(name[-2:]) for name in team} for team in result]
        assert {sum(pupil % 2 for pupil in team) for team in numbers} == {2}
        assert all(len({1, 2, 3} & team) <= 1 and (4 in team) == (5 in team) for team in numbers)
    repeats = sum(comb(len(set(new) & set(old)), 2) for new in second for old in first)
    repeats -= 1  # The pair that a rule keeps together.
    assert tab.text("fairness").startswith(f"{repeats} pair" if repeats else "Everyone has new partners")
    assert "by a search" in tab.text("fairness")
    assert len(tab.texts("saved-results", "li")) == 1
    assert tab.text("result").count("Average") == 9

    text = result_view.post(tab.model.names).text
    assert "\n\nFotosintesis\n1. " in text
    assert "Average" not in text
    assert [text.count(f"Siswa {at:02}") for at in range(1, 37)] == [1] * 36
    tab.press("csv")
    (download,) = tab.asked(DownloadCsv)
    assert (download.title, download.text.count("'=Respirasi,Siswa")) == ("Groups · 8B", 4)
    tab.type("new-partners", "")
    assert not tab.library.current.plan.new_partners


def test_a_swap_is_marked_checked_and_undone(device):
    tab = with_names(device, *FOUR)
    add_rule(tab, "keep-together", "Ani")
    assert tab.text("rule-error") == "Tap two or more people first."
    add_rule(tab, "keep-together", "Budi")
    before = shuffled(tab)
    for name in ("Dewi", "Dewi", "Ani", "Budi", "Citra"):  # Picked, dropped, picked, a teammate, the swap.
        tab.press(name)
    assert sorted(map(sorted, teams(tab))) == [["Ani", "Citra"], ["Budi", "Dewi"]]
    assert "break the rule for Ani, Budi" in tab.text("fairness")
    assert "adjusted by hand" in result_view.post(tab.model.names).text
    tab.press("Undo: swapping Budi and Citra")
    assert teams(tab) == before


def test_undo_of_a_swap_leaves_last_weeks_teams_as_they_were(device):
    tab = with_names(device, *FOUR)
    before = shuffled(tab)
    tab.press("use")
    history = tab.library.current.history
    tab.wait(WEEK)
    for team in before:
        tab.press(team[0])
    tab.press("undo")
    assert (teams(tab), tab.library.current.history) == (before, history)


def test_undo_leaves_another_tabs_shuffle_alone(device):
    tab = with_names(device, *ROSTER)
    tab.save_list("7A")
    other = device.tab(PROGRAM)
    shuffled(tab)
    shuffled(tab)
    latest = shuffled(other)
    tab.press("Undo: the shuffle")
    tab.wait()
    assert teams(tab) == teams(other) == latest
    assert tab.browser.toasts[-1] == "The teams have been shuffled again."


def test_typed_titles_are_undone_as_a_whole_and_stay_with_their_list(device):
    tab = with_names(device, *FOUR)
    for typed in ("Re", "Red\n"):
        tab.type("titles", typed)
        tab.wait(1)
    assert (tab.library.current.plan.titles, tab.text("titles")) == (("Red",), "Red\n")
    tab.press("Undo: the teams’ names")
    assert (tab.text("titles"), tab.find("undo")) == ("", None)
    tab.type("titles", "Blue")
    tab.use_names("Eko", "Farid")
    tab.wait()
    assert (tab.library.current.plan.titles, tab.text("titles")) == ((), "")


def test_a_sealed_draw_takes_only_a_plain_plan(device):
    tab = with_names(device, *FOUR, "Eko")
    tab.type("mode", "size")
    tab.send(Carry("draw"))
    add_rule(tab, "keep-apart", "Ani", "Budi")
    tab.send(Carry("draw"))
    assert "cannot mix, balance, keep rules" in str(tab.loop.fault.error)
    tab.library.change(steps.set_captain(id_of(tab, "Ani"), True))
    tab.send(Carry("draw"))
    assert "cannot spread captains" in str(tab.loop.fault.error)
    tab.type("mode", "order")
    tab.send(Carry("draw"))
    assert [asked.parcel.rule for asked in tab.asked(OpenTool)] == [Rule(TEAMS, 3), Rule(ORDER)]


class TeamsMashing(Mashing):
    program = PROGRAM
    texts = ("2", "3", "Red\nBlue")

    def prepare(self, tab):
        self.keys = []
        for title, names in (("7B", ("Eko", "Farid", "Gita")), ("7A", (*FOUR, "Hana"))):
            tab.use_names(*names)
            tab.save_list(title)
            self.keys.append(tab.library.key)
        tab.library.change(steps.mark_used(2**40))  # So that the second tab opens this list.
        shuffled(tab)
        tab.press("use")
        tab.type("wishes", "on")
        tab.wait(WEEK)

    def send(self, tab, message):
        before, history = tab.model, tab.library.current.history
        super().send(tab, message)
        if isinstance(message, Shuffle) and before.is_searching:
            assert tab.model._replace(box=before.box) == before
        if len(tab.library.current.history) < len(history):
            assert isinstance(message, Forget)
            (gone,) = set(history) - set(tab.library.current.history)
            assert (gone.title or language.date_text(gone.date)) in tab.text("undo")

    @rule(at=TABS, pick=PICKS)
    def open_a_list(self, at, pick):
        self.tabs[at].send(ChooseList(self.keys[pick % 2]))

    @rule(at=TABS, pick=PICKS)
    def mark_someone_absent_or_here(self, at, pick):
        library = self.tabs[at].library
        person = library.current.people[pick % 3].id
        if person in library.current.absent:
            library.change(steps.mark_present([person]))
        else:
            library.change(steps.mark_absent({person: "2026-08-03"}))

    @invariant()
    def a_list_has_only_teams_of_its_own_people(self):
        for tab in self.tabs:
            for names in tab.library.saved.all().values():
                for split in filter(None, (names.split, *names.history)):
                    placed = [person for team in split.teams for person in team]
                    assert len(placed) == len(set(placed))
                    assert set(placed) <= {person.id for person in names.people}

    @invariant()
    def what_is_shown_is_what_is_recorded(self):
        for tab in self.tabs:
            names = tab.library.current
            if tab.is_open and names.split:
                recorded = splitting.members(names, names.split.teams)
                assert teams(tab) == [
                    [person.label for person in team] for team in recorded if team or not names.split.is_order
                ]

    def teardown(self):
        """Every search ends, and the stores then have what the tabs show."""
        try:
            if hasattr(self, "device"):
                self.device.wait(10)
                for tab in self.tabs:
                    assert not tab.model.is_searching
                    if tab.is_saved:
                        stored = self.device.databases["lists"].records[tab.library.key].text
                        assert finish(formats.loads(stored)).split == tab.model.names.split
        finally:
            super().teardown()


@pytest.mark.usefixtures("slow_search")
def test_any_message_at_any_moment():
    mash(TeamsMashing, examples=15)
