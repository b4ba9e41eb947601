"""Helpers for tests of the saved lists."""

from peluang.lists import steps, version_1
from peluang.lists.model import NameList
from peluang.slicing.work import finish
from peluang.storage.keeping import Collection
from peluang_site.widgets.kept.lists import LISTS
from peluang_site.widgets.name_list.editor import Editor
from peluang_site.widgets.name_list.library import Library
from stores import Texts


async def new_tab(store, session=None, old=None):
    saved = Collection(store, LISTS)

    async def read_store():
        await saved.load()
        await version_1.move(old or Texts(), saved)

    library = Library(saved, session or Texts(), NameList())
    await library.load(read_store())
    return library


async def with_saved_class(store):
    library = await new_tab(store)
    finish(Editor(library).take("Ani\nMuhamad\nCitra\nDewi"))
    library.change(steps.mark_absent({library.current.people[1].id: "2026-12-25"}))
    await library.save_as("7A")
    return library


def present(library):
    return [person.name for person in library.current.present]
