"""The saved lists and the tab's working list, with their stores handed in."""

import json
from pathlib import Path

import pytest

from peluang import InputError
from peluang.slicing.work import finish
from peluang_site.widgets.name_list.editor import Editor
from saved_lists import new_tab, present, with_saved_class
from stores import Records, Texts

VERSION_1 = (Path(__file__).parent.parent / "samples/list-1.json").read_text()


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


async def test_what_is_destroyed_comes_back_with_its_marks():
    store = Records()
    library = await with_saved_class(store)
    finish(Editor(library).take("Ani\nCitra\nDewi\nZaki"))
    assert str(library.undoable.what) == "Took Muhamad off “7A”."
    library.undo()
    await library.delete()
    assert (await new_tab(store)).saved.all() == {}
    library.undo()
    await library.saved.save()
    assert len(store.records) == 1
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
