"""Large edits to a saved list, for good or only this time.

The text cannot tell a pupil who has left from one who sits this round out. So whichever is taken to be
meant is said, and the other is one tap away.
"""

from peluang.errors import Message
from peluang.lists import steps
from peluang.lists.model import NameList
from peluang.names.model import Line, Person
from peluang.text import shortened
from peluang_site.widgets.name_list.library import MOST_NAMED, Alternative, Library, Undoable, some_names


def missing(whole: NameList, lines: tuple[Line, ...]) -> list[Person]:
    """The people of the list who are not on these lines."""
    kept = {line.id for line in lines}
    return [person for person in whole.people if person.line not in kept]


def loses_many(whole: NameList, lines: tuple[Line, ...]) -> bool:
    """Whether more are missing than a class loses in the ordinary way: several, and over a quarter."""
    gone = len(missing(whole, lines))
    return gone > 1 and 4 * gone > len(whole.people)


def with_newcomers(whole: NameList, lines: tuple[Line, ...]) -> NameList:
    """The list with those of these lines that it lacks, and no other change."""
    old_ids = {line.id for line in whole.lines}
    add_newcomers = steps.edit([line for line in lines if line.id in old_ids], lines)
    return add_newcomers(whole)


def bringing_back(library: Library, whole: NameList, lines: tuple[Line, ...]) -> Undoable | None:
    """The Undo of editing the open list from `whole` to these lines, if that took anyone off."""
    gone = missing(whole, lines)
    if not gone:
        return None
    put_back = steps.edit(lines, whole.lines)
    what = _taken_off(whole.title, gone)
    return Undoable(what, lambda: library.change(put_back), _only_this_time(library, whole, lines))


def writing_back(library: Library, whole: NameList, lines: tuple[Line, ...]) -> Undoable | None:
    """The Undo of editing a saved list from `whole` to these lines, if that rewrote much of it."""
    changed = len(set(lines) - set(whole.lines))
    if not whole.title or changed <= MOST_NAMED or 4 * changed <= len(whole.lines):
        return None
    what = Message("Changed or added {count} lines in “{list}”.", count=changed, list=whole.title)
    write_back = steps.edit(lines, whole.lines)
    return Undoable(what, lambda: library.change(write_back), _only_this_time(library, whole, lines))


def _only_this_time(library: Library, whole: NameList, lines: tuple[Line, ...]) -> Alternative | None:
    """The offer to move an edit from the saved list to a copy."""
    if not whole.title:
        return None

    def go_on_with_a_copy() -> None:
        key, copy = library.key, library.current
        library.change(steps.edit(lines, whole.lines))
        restored = library.current
        library.start(copy)
        library.offer_instead(for_good(library, key, restored))

    return Alternative(Message("Only this time"), go_on_with_a_copy)


def for_good(library: Library, key: str, whole: NameList) -> Alternative:
    """The offer to make the open list, an edited copy of `whole`, the saved list with this key."""

    def edit_saved_list() -> None:
        copy = library.current
        if not library.saved.get(key):  # Another tab has deleted it.
            return
        library.open(key)
        library.change(steps.repeat_changes(whole, copy))
        lines = copy.lines
        library.offer_undo(bringing_back(library, whole, lines) or writing_back(library, whole, lines))

    return Alternative(
        Message("Keep only these in “{list}”", list=shortened(whole.title, 20)), edit_saved_list
    )


def _taken_off(title: str, gone: list[Person]) -> Message:
    names = some_names(gone)
    if not title:
        return Message("Took {names} off the list.", names=names)
    if len(gone) > MOST_NAMED:
        return Message("Took {count} names off “{list}”: {names}", count=len(gone), list=title, names=names)
    return Message("Took {names} off “{list}”.", names=names, list=title)
