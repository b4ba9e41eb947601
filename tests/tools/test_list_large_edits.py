"""Large edits to a saved list, for good or only this time."""

import pytest

from peluang.lists import steps
from peluang.slicing.work import finish
from peluang_site.widgets.name_list.editor import Editor
from saved_lists import new_tab, present, with_saved_class
from stores import Records

PUPILS = [
    f"{first} {last}"
    for first in ("Ani", "Budi", "Citra", "Dewi")
    for last in ("Wijaya", "Santoso", "Lubis", "Nugroho")
]
ROWS = [f"{number}\t{name}\t{'LP'[number % 2]}" for number, name in enumerate(PUPILS, 1)]
TABLE = "\n".join(["No\tNama\tL/P", *ROWS])


async def with_saved_table(store):
    library = await new_tab(store)
    finish(Editor(library).take(TABLE))
    await library.save_as("7A")
    return library


@pytest.mark.parametrize(
    "pauses", [["Dewi"], ["", "Dewi"], ["D", "Dewi"], ["Anie"], ["Ani\nCitra\nDewi", "Ani\nDewi", "Dewi"]]
)
async def test_a_few_of_a_saved_class_are_a_new_list_however_they_were_picked(pauses):
    store = Records()
    library = await with_saved_class(store)
    editor = Editor(library)
    for text in pauses:
        finish(editor.take(text))
        await library.saved.save()
    assert (library.key, present(library)) == ("", [pauses[-1]])
    assert str(library.undoable.what) == "This is a new list. “7A” is still saved."
    assert present(await new_tab(store)) == ["Ani", "Citra", "Dewi"]


async def test_the_few_keep_their_marks_and_can_become_the_saved_class():
    store = Records()
    library = await with_saved_class(store)
    finish(Editor(library).take("Muhamad"))
    assert (library.key, present(library)) == ("", [])
    library.change(steps.mark_present(library.current.absent))
    assert str(library.undoable.instead.label) == "Keep only these in “7A”"
    library.do_instead()
    await library.saved.save()
    assert present(await new_tab(store)) == ["Muhamad"]
    assert str(library.undoable.what) == "Took Ani, Citra, Dewi off “7A”."
    library.undo()
    assert (library.current.title, present(library)) == ("7A", ["Ani", "Muhamad", "Citra", "Dewi"])


async def test_someone_who_is_taken_off_only_this_time_stays_in_the_saved_class():
    store = Records()
    library = await with_saved_class(store)
    finish(Editor(library).take("Ani\nMuhamad\nDewi"))
    for is_for_good in (False, True, False):
        library.do_instead()
        await library.saved.save()
        assert (bool(library.key), present(library)) == (is_for_good, ["Ani", "Dewi"])
        assert ("Citra" not in present(await new_tab(store))) == is_for_good


async def test_other_people_are_not_offered_as_the_saved_class():
    library = await with_saved_class(Records())
    editor = Editor(library)
    for text in ("Ani", "Eko\nFarid\nGita"):
        finish(editor.take(text))
    assert library.undoable.instead is None


async def test_the_few_stay_when_another_tab_has_deleted_their_class():
    store = Records()
    library = await with_saved_class(store)
    finish(Editor(library).take("Ani"))
    await library.saved.save()
    await (await new_tab(store)).delete()
    await library.saved.load()
    library.do_instead()
    assert (library.key, present(library), library.saved.all()) == ("", ["Ani"], {})


@pytest.mark.parametrize("change_of_mind", ["undo", "do_instead"])
@pytest.mark.parametrize(
    ("names", "notice"),
    [
        (PUPILS[4:], "Took 4 names off “7A”: Ani Wijaya, Ani Santoso, Ani Lubis, …"),
        (PUPILS, "Changed or added 16 lines in “7A”."),
    ],
)
async def test_a_table_comes_back_whole_after_bare_names_were_pasted_over_it(names, notice, change_of_mind):
    store = Records()
    library = await with_saved_table(store)
    finish(Editor(library).take("\n".join(names)))
    assert str(library.undoable.what) == notice
    getattr(library, change_of_mind)()
    await library.saved.save()
    assert (await new_tab(store)).current.text == TABLE


async def test_two_thirds_of_a_class_leave_it_whole():
    store = Records()
    library = await with_saved_table(store)
    finish(Editor(library).take("\n".join(PUPILS[5:])))
    await library.saved.save()
    assert (library.key, present(library)) == ("", PUPILS[5:])
    assert (await new_tab(store)).current.text == TABLE


@pytest.mark.parametrize("next_text", ["Ani", "", "Farid\nGita"])
async def test_a_newcomer_stays_when_the_text_then_becomes_a_new_list(next_text):
    store = Records()
    library = await with_saved_class(store)
    editor = Editor(library)
    for text in ("Ani\nMuhamad\nCitra\nDewi\nWulan", next_text):
        finish(editor.take(text))
    await library.saved.save()
    assert present(await new_tab(store)) == ["Ani", "Citra", "Dewi", "Wulan"]


@pytest.mark.parametrize(
    ("pasted", "saved"),
    [("Ani", ["Ani", "Citra", "Dewi"]), ("Ani\nMuhamad\nCitra\nDewi", ["Ani", "Muhamad", "Citra", "Dewi"])],
)
async def test_a_leaver_stays_off_unless_a_paste_brings_them_back_with_their_marks(pasted, saved):
    store = Records()
    library = await with_saved_class(store)
    editor = Editor(library)
    finish(editor.take("Ani\nCitra\nDewi"))
    editor.expect_replacement()
    finish(editor.take(pasted))
    await library.saved.save()
    again = await new_tab(store)
    assert again.current.text.splitlines() == saved
    assert present(again) == ["Ani", "Citra", "Dewi"]


@pytest.mark.parametrize("change_of_mind", ["undo", "do_instead"])
async def test_a_newcomer_who_was_typed_between_two_removals_stays_in_the_saved_class(change_of_mind):
    store = Records()
    library = await with_saved_table(store)
    newcomer = "17\tYusuf\tL"
    editor = Editor(library)
    for rows in (ROWS[1:], [*ROWS[1:], newcomer], [*ROWS[2:], newcomer]):
        finish(editor.take("\n".join(["No\tNama\tL/P", *rows])))
    getattr(library, change_of_mind)()
    await library.saved.save()
    assert (await new_tab(store)).current.text == f"{TABLE}\n{newcomer}"


@pytest.mark.parametrize("change_of_mind", ["undo", "do_instead"])
@pytest.mark.parametrize(
    ("rows", "notice"), [(ROWS, "Changed or added 5 lines in “7A”."), (ROWS[1:], "Took Ani Wijaya off “7A”.")]
)
async def test_guests_who_were_pasted_with_a_class_can_be_kept_out_of_it(rows, notice, change_of_mind):
    store = Records()
    library = await with_saved_table(store)
    guests = [
        f"{number}\t{name}\tL" for number, name in enumerate(["Eko", "Farid", "Gus", "Hadi", "Ivan"], 17)
    ]
    editor = Editor(library)
    editor.expect_replacement()
    finish(editor.take("\n".join(["No\tNama\tL/P", *rows, *guests])))
    assert str(library.undoable.what) == notice
    getattr(library, change_of_mind)()
    await library.saved.save()
    assert (await new_tab(store)).current.text == TABLE
