"""Helpers for tests of the saved lists."""

from peluang.lists import formats, steps
from peluang.lists.model import NameList
from peluang.slicing.work import finish
from peluang.storage.keeping import Collection
from peluang_site.widgets.name_list.editor import Editor
from peluang_site.widgets.name_list.library import Library
from stores import Texts


async def new_tab(store, session=None, old=None):
    library = Library(Collection(store, formats.loads, formats.dumps), session or Texts(), NameList())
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
