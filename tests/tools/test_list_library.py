"""The saved lists and the tab's working list, with their stores handed in."""

import json
from pathlib import Path

import pytest

from peluang import InputError
from peluang.lists import steps
from peluang.lists.editor import Editor
from peluang.lists.library import Library
from peluang.lists.model import NameList
from peluang.work import finish
from stores import Records, Texts

VERSION_1 = (Path(__file__).parent.parent / "samples/list-1.json").read_text()


async def new_tab(store, session=None, old=None):
    library = Library(store, session or Texts(), NameList())
    await library.load(old or Texts())
    return library


async def with_saved_class(store):
    library = await new_tab(store)
    finish(Editor(library).take("Ani\nMuhamad\nCitra\nDewi"))
    library.change(steps.mark_absent({library.current.people[1].id: "2026-12-25"}))
    await library.save_as("7A")
    return library


def present(library):
    return [person.name for person in library.current.present]


async def test_a_name_that_is_rubbed_out_and_typed_again_is_the_same_person():
    library = await with_saved_class(Records())
    editor = Editor(library)
    for typed in ("Muh", "", "M", "Muham", "Muhammad"):
        finish(editor.take(f"Ani\n{typed}\nCitra\nDewi"))
    assert present(library) == ["Ani", "Citra", "Dewi"]
    assert str(library.undoable.what) == "Muhammad keeps the marks of Muhamad, as the same person."
    library.undo()
    assert present(library) == ["Ani", "Muhammad", "Citra", "Dewi"]


async def test_a_class_that_is_slowly_typed_over_is_left_as_it_was():
    store = Records()
    library = await with_saved_class(store)
    editor = Editor(library)
    for text in ("Ani\nMuhamad", "Ani", "", "Eko", "Eko\nMuhamad\nFarid"):
        finish(editor.take(text))
        await library.saved.save()
    assert (library.key, present(library)) == ("", ["Eko", "Muhamad", "Farid"])
    assert present(await new_tab(store)) == ["Ani", "Citra", "Dewi"]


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


async def test_many_who_are_taken_off_are_counted():
    library = await new_tab(Records())
    pupils = ["Ani", "Budi", "Citra", "Dewi", "Eko", "Farid", "Gita", "Hana"]
    finish(Editor(library).take("\n".join(pupils)))
    await library.save_as("7A")
    finish(Editor(library).take("\n".join(pupils[4:])))
    assert str(library.undoable.what) == "Took 4 names off “7A”: Ani, Budi, Citra, …"


async def test_what_is_destroyed_comes_back_with_its_marks():
    store = Records()
    library = await with_saved_class(store)
    finish(Editor(library).take("Ani\nCitra\nDewi\nZaki"))
    assert str(library.undoable.what) == "Took Muhamad off “7A”."
    library.undo()
    await library.delete()
    assert store.records == {}
    library.undo()
    await library.saved.save()
    restored = (await new_tab(store)).current
    assert (restored.title, len(restored.people), len(restored.present)) == ("7A", 5, 4)


async def test_a_title_never_replaces_another_list():
    library = await with_saved_class(Records())
    finish(Editor(library).take("Eko\nFarid"))
    with pytest.raises(InputError, match="Another list is called “7A”"):
        await library.save_as("7a")


async def test_a_list_that_the_store_refused_stays_in_the_tab():
    store, session = Records(), Texts()
    store.full = True
    library = await new_tab(store, session)
    finish(Editor(library).take("Ani\nBudi"))
    with pytest.raises(InputError, match="not saved"):
        await library.save_as("7A")
    assert (library.key, library.saved.all()) == ("", {})
    assert present(await new_tab(store, session)) == ["Ani", "Budi"]


async def test_an_old_record_goes_only_once_the_new_one_is_written():
    store, old = Records(), Texts(**{"list.7A": VERSION_1, "list.bad": "{", "list.new": '{"version":9}'})
    store.full = True
    assert present(await new_tab(store, old=old)) == ["Ani"]
    assert "list.7A" in old.texts
    store.full = False
    library = await new_tab(store, old=old)
    assert (sorted(old.texts), len(library.saved.unread)) == (["list.bad", "list.new"], 2)
    assert [json.loads(record.text)["title"] for record in store.records.values()] == ["7A"]
