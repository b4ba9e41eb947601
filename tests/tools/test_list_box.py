"""The list box, in the wheel: typing, the review, Edit, and two tabs on one saved list."""

from pathlib import Path

import pytest
from hypothesis.stateful import invariant

from mashing import Mashing, mash
from peluang.lists import formats, version_1
from peluang.slicing.work import finish
from peluang.tables import delimited
from peluang_site.loop.requests import Reveal
from peluang_site.tools.prizes.update import PROGRAM as PRIZES
from peluang_site.tools.teams.update import PROGRAM as TEAMS
from peluang_site.tools.wheel import view
from peluang_site.tools.wheel.model import Spin
from peluang_site.tools.wheel.update import PROGRAM
from peluang_site.widgets.handover.parcels import Parcel
from peluang_site.widgets.name_list import model as box
from peluang_site.widgets.undo.stack import Undo
from tabs import Device

CLASS = "Kelas 7A\t\t\nNo\tNama\tL/P\n1\tAni\tP\n2\tMuhamad\tL\n3\tCitra\tP\n\tL = 1\t"
SIGN_UP = "Mabar\n1. Ani\n2. Budi (batal)\n3. Citra\nCadangan\n1. Dewi\nHTM 25k"


@pytest.fixture
def device():
    made = Device()
    yield made
    made.close()


def listed(tab):
    return [person.label for person in tab.model.listing.names.people]


def id_of(tab, name):
    return next(person.id for person in tab.model.listing.names.people if person.name == name)


def mark_absent(tab, name):
    tab.type("attendance", "on")
    tab.type(f"present-{id_of(tab, name)}", "")


def with_saved_class(device, program=PROGRAM):
    tab = device.tab(program)
    tab.use_names(CLASS)
    tab.save_list("7A")
    return tab


def use(tab):
    tab.press("use-review")
    tab.settle()


def test_plain_lines_are_on_the_wheel_whatever_they_say(device):
    tab = device.tab(PROGRAM)
    tab.paste("Kosong *10\nRoti kosong\nTidak dapat hadiah\nNama")
    assert tab.texts("disc", "text") == ["Kosong", "Roti kosong", "Tidak dapat hadiah", "Nama"]
    assert not tab.find("review") and not tab.find("undo")


@pytest.mark.parametrize("blank_lines", ["", "\n" * 20_000], ids=["at once", "in slices"])
def test_a_press_straight_after_typing_draws_once_from_what_was_typed(device, blank_lines):
    tab = device.tab(PROGRAM)
    tab.type("names", "Zaki" + blank_lines)
    tab.send(Spin())
    tab.send(Spin())
    tab.wait()
    assert tab.texts("winners-drawn", "li") == ["Zaki"]


def test_a_roster_is_reviewed_before_anything_is_drawn_and_is_then_people(device):
    tab = device.tab(PROGRAM)
    tab.type("names", CLASS)
    tab.press("spin")
    tab.wait()
    assert (tab.model.history.wins, tab.browser.toasts) == ((), ["Check the list first."])
    assert tab.asked(Reveal)[-1].selector == "#review-actions"
    tab.reload()
    tab.wait(1)
    assert tab.text("use-review") == "Use these 3"
    use(tab)
    tab.reload()
    assert (listed(tab), tab.text("names")) == (["Ani", "Muhamad", "Citra"], "")


def test_the_review_follows_taps_on_rows_sections_and_columns(device):
    tab = device.tab(PROGRAM)
    tab.paste(SIGN_UP)
    assert tab.text("use-review") == "Use these 4"
    tab.press("untick-flagged")
    tab.type("section-1", "")
    tab.type("row-0", "on")
    use(tab)
    assert listed(tab) == ["Mabar", "Ani", "Citra"]
    tab.paste("Tim\tKapten\nElang\tAni\nMawar\tBudi")
    tab.type("row-0", "")
    tab.type("column-1", "name")
    use(tab)
    assert listed(tab) == ["Ani", "Budi"]


def test_a_column_that_is_marked_as_the_weight_sets_the_chances(device):
    tab = device.tab(PROGRAM)
    tab.paste("5\tEko\n1\tFarid")
    tab.type("column-0", "weight")
    use(tab)
    tab.type("chances", "on")
    assert [cell for cell in tab.texts("chances", "td") if "%" in cell] == ["83.33%", "16.67%"]


def test_a_review_can_be_declined(device):
    tab = device.tab(PROGRAM)
    tab.paste("1. Push-up\n2. Nyanyi")
    tab.press("keep-typed")
    tab.settle()
    assert listed(tab) == ["1. Push-up", "2. Nyanyi"]
    tab.paste(CLASS)
    tab.press("review-cancel")
    assert tab.text("names") == "1. Push-up\n2. Nyanyi"


def test_a_workbooks_tab_is_chosen_in_the_review(device):
    tab = device.tab(PROGRAM)
    texts = {"7A": CLASS, "7B": "Eko\nFarid"}
    tab.send(
        box.FileRead([finish(delimited.from_text(texts[name]))[0]._replace(name=name) for name in texts])
    )
    tab.settle()
    tab.type("file-tab", "1")
    tab.settle()
    use(tab)
    assert listed(tab) == ["Eko", "Farid"]


def test_ranges_and_commas_are_offered(device):
    tab = device.tab(PROGRAM)
    for typed, offer, count in (("1 s/d 30", "as-ranges", 30), ("Ani, Budi\nEko, Gita", "as-people", 4)):
        tab.paste(typed)
        assert listed(tab) == typed.split("\n")
        tab.press(offer)
        tab.settle()
        use(tab)
        assert len(listed(tab)) == count


@pytest.mark.parametrize(("typed", "entries"), [("1 - 300", 300), ("1-10001", 0)])
def test_no_prize_is_drawn_from_a_range_that_has_not_been_counted(device, typed, entries):
    tab = device.tab(PRIZES)
    tab.paste(typed)
    tab.press("draw")
    tab.wait()
    assert not tab.model.key
    tab.send(box.UseReview())
    tab.settle()
    tab.press("draw")
    tab.wait()
    assert len(tab.model.series.names) == entries
    assert ("The limit is 10,000" in tab.text("names-error")) == (not entries)


def test_a_typed_name_keeps_its_marks_and_other_names_can_be_undone(device):
    tab = device.tab(PROGRAM)
    tab.paste("Eko2\nFarid2")
    mark_absent(tab, "Eko2")
    tab.paste("Zaki\nEko2 *2\nFarid2")
    assert tab.text("names-summary") == "3 names · 1 absent · 1 with a weight"
    for typed in ("", "T", "Teh", "Teh\nKopi"):
        tab.paste(typed)
    assert tab.text("undo") == "Undo: replacing Zaki, Eko2, Farid2"
    tab.press("undo")
    assert (tab.text("names"), "1 absent" in tab.text("names-summary")) == ("Zaki\nEko2 *2\nFarid2", True)


def test_typing_never_changes_a_saved_list(device):
    tab = with_saved_class(device)
    key, saved = tab.library.key, tab.library.current
    tab.paste("Ani\nMuhamad")
    assert (tab.library.key, tab.library.saved.get(key)) == ("", saved)
    assert "“7A” is still saved" in tab.browser.toasts[-1]
    tab.press("undo")
    assert tab.library.key == key


def test_edit_adds_renames_and_removes_and_each_can_be_undone(device):
    tab = with_saved_class(device)
    mark_absent(tab, "Muhamad")
    before = tab.library.current
    tab.press("edit-list")
    tab.press("save-person")
    assert "name first" in tab.text("person-error")
    tab.type("cell-1", "Jumlah Batal")
    tab.type("cell-2", "L")
    tab.press("save-person")
    tab.press(f"edit-{id_of(tab, 'Muhamad')}")
    tab.type("cell-1", "Rizky")
    tab.press("save-person")
    tab.press("Remove: Ani")
    tab.wait(1)
    other = device.tab(PROGRAM).model.listing.names
    assert [(person.name, person.cells["l/p"]) for person in other.present] == [
        ("Citra", "P"),
        ("Jumlah Batal", "L"),
    ]
    assert other.people[0].name == "Rizky"
    for _step in range(3):
        tab.press("undo")
    assert tab.library.current == before


@pytest.mark.parametrize(
    ("button", "expected"),
    [("apply-update", ["Citra", "Zaki", "Ani"]), ("only-add", ["Ani", "Muhamad", "Citra", "Zaki"])],
)
def test_an_update_shows_who_joins_and_who_leaves_first(device, button, expected):
    tab = with_saved_class(device)
    mark_absent(tab, "Ani")
    before = tab.library.current
    tab.press("edit-list")
    tab.paste("Citra\nZaki\nAni")
    tab.wait(1)
    assert tab.texts("update-preview", "p") == ["Stay: 2", "Join (1): Zaki", "Leave (1): Muhamad"]
    assert tab.library.current == before
    tab.press(button)
    assert listed(tab) == expected
    assert tab.text("names-summary").endswith("1 absent")
    tab.press("undo")
    assert tab.library.current == before


def test_leaving_the_form_keeps_what_was_typed_and_cancel_does_not(device):
    tab = with_saved_class(device)
    tab.press("add-someone")
    tab.type("cell-1", "Nina")
    tab.press(f"edit-{id_of(tab, 'Ani')}")
    tab.type("cell-1", "Oops")
    tab.press("cancel-person")
    tab.press(f"edit-{id_of(tab, 'Citra')}")
    tab.type("cell-1", "Citra Dewi")
    tab.press("edit-done")
    assert (listed(tab), tab.find("editor")) == (["Ani", "Muhamad", "Citra Dewi", "Nina"], None)


def test_more_coupons_can_be_added_as_a_range(device):
    tab = device.tab(PRIZES)
    tab.use_names("001-300")
    tab.press("add-someone")
    tab.type("cell-0", "301-350")
    tab.press("save-person")
    assert listed(tab)[299:] == [str(number) for number in range(300, 351)]


def test_notes_and_colons_can_be_taken_off_names(device):
    tab = device.tab(PROGRAM)
    tab.paste("1. Eko ✅\n2. Doni (lunas)\n3. Gilang - telat")
    tab.type("drop-notes", "on")
    use(tab)
    assert listed(tab) == ["Eko", "Doni", "Gilang"]
    tab.paste("Tim A\nKetua: Ani\nAnggota: Budi\nTim B\nKetua: Citra\nAnggota: Dewi")
    tab.press("at-colons")
    tab.settle()
    use(tab)
    assert listed(tab) == ["Ani", "Budi", "Citra", "Dewi"]


def test_edits_in_two_tabs_at_once_all_hold(device):
    first = with_saved_class(device)
    second = device.tab(TEAMS)
    for tab, name in ((first, "Zaki"), (second, "Yusuf")):
        tab.press("edit-list")
        tab.type("cell-1", name)
        tab.press("save-person")
    second.press("Remove: Ani")
    device.wait(5)
    assert sorted(listed(first)) == sorted(listed(second)) == ["Citra", "Muhamad", "Yusuf", "Zaki"]


def test_saving_needs_a_free_name_and_a_store_that_takes_it(device):
    tab = with_saved_class(device)
    tab.use_names("Eko", "Farid")
    for title, cause in (("", "name first"), ("7a", "Another list is called"), ("7B", "not saved")):
        device.fill(title == "7B")
        tab.save_list(title)
        assert cause in tab.text("list-name-error")
    assert (listed(tab), list(tab.model.listing.titles.values())) == (["Eko", "Farid"], ["7A"])


def test_a_deleted_list_stays_in_each_tab_and_can_be_got_back(device):
    tab = with_saved_class(device)
    other = device.tab(PROGRAM)
    tab.press("delete-list")
    device.wait(1)
    assert (len(listed(other)), other.library.key, tab.model.listing.titles) == (3, "", {})
    assert "Another tab deleted “7A”" in other.browser.toasts[-1]
    assert not any("Another tab" in toast for toast in tab.browser.toasts)
    tab.press("undo")
    device.wait(1)
    assert "Saved on this device as “7A”" in tab.text("list-kept")


def test_an_old_absence_is_asked_about_above_the_tool(device):
    tab = with_saved_class(device)
    mark_absent(tab, "Ani")
    device.wait(7 * 86400)
    tab.reload()
    for _spin in range(2):
        tab.press("spin")
        tab.wait()
    assert tab.text("absence-question").startswith("Still marked absent from 3 Aug 2026: Ani.")
    tab.press("everyone-here")
    assert tab.text("names-summary") == "3 names"


def test_a_link_and_a_parcel_carry_entries(device):
    entries = ["Nama", "1. Juara", "2. Kosong", "Hadiah:", "A, B", "5*3"]
    tab = device.tab(PROGRAM)
    tab.open(parcel=Parcel(names=entries))
    assert listed(tab) == entries
    embedded = device.tab(PROGRAM, {"names": view.embedded_entries(tab.model.listing.names)})
    assert view.weighted(embedded.model.listing.names.still_in)[0] == [(name, 1) for name in entries]


def test_namesakes_can_be_told_apart_in_a_rule(device):
    tab = device.tab(TEAMS)
    tab.use_names("Nama\tKelas", "Ani\t7A", "Ani\t7B", "Budi\t7B")
    tab.type("rules", "on")
    assert tab.texts("rule-people", "span") == ["Ani (7A)", "Ani (7B)", "Budi"]


@pytest.mark.parametrize("is_full", [False, True])
def test_a_list_of_version_1_leaves_its_old_place_only_once_it_is_stored(device, is_full):
    device.local.write(
        f"{version_1.KEYS}7A", (Path(__file__).parent.parent / "samples/list-1.json").read_text()
    )
    device.fill(is_full)
    tab = device.tab(PROGRAM)
    assert (listed(tab), bool(device.local.read_all(version_1.KEYS))) == (["Ani", "Ani"], is_full)


EDITS = (box.Edit, box.EditPerson, box.AddSomeone, box.SavePerson, box.RemovePerson, box.ApplyUpdate, Undo)


class BoxMashing(Mashing):
    program = PROGRAM
    texts = (CLASS, SIGN_UP, "Ani\nZaki", "1 - 9", "7B")
    without = ""

    def prepare(self, tab):
        tab.use_names(CLASS)
        tab.save_list("7A")

    def send(self, tab, message):
        before = tab.library.saved.all()
        super().send(tab, message)
        for key, names in tab.library.saved.all().items():
            if key in before and not isinstance(message, EDITS):
                assert names.people == before[key].people

    @invariant()
    def a_list_is_what_it_shows_and_can_be_stored(self):
        for tab in self.tabs:
            names = tab.library.current
            assert tab.model.listing.names == names == finish(formats.loads(formats.dumps(names)))
            assert len({person.id for person in names.people}) == len(names.people)
            if names.typed is not None:
                assert not tab.library.key
                assert len(names.people) == len([line for line in names.typed.split("\n") if line.strip()])

    def teardown(self):
        """No reading is left hanging, and a list that is said to be saved is in the store."""
        try:
            if hasattr(self, "device"):
                self.device.wait(10)
                for tab in self.tabs:
                    assert not (tab.model.box.draft and tab.model.box.draft.is_reading)
                    if tab.model.listing.kept == "saved":
                        stored = self.device.databases["lists"].records[tab.library.key].text
                        assert finish(formats.loads(stored)) == tab.library.current
        finally:
            super().teardown()


def test_any_message_at_any_moment():
    mash(BoxMashing, examples=25)
