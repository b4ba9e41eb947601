"""Taking people off a saved list, for good or only this time.

The text cannot tell a pupil who has left from one who sits this round out. So whichever is taken to be
meant is said, and the other is one tap away.
"""

from peluang.errors import Message
from peluang.lists import steps
from peluang.lists.library import MOST_NAMED, Alternative, Library, Undoable, some_names
from peluang.lists.model import NameList
from peluang.names.model import Line, Person
from peluang.text import shortened


def missing(whole: NameList, lines: tuple[Line, ...]) -> list[Person]:
    """The people of the list who are not on these lines."""
    kept = {line.id for line in lines}
    return [person for person in whole.people if person.line not in kept]


def bringing_back(library: Library, whole: NameList, lines: tuple[Line, ...]) -> Undoable | None:
    """The Undo of cutting the open list down from `whole` to these lines, if that took anyone off."""
    gone = missing(whole, lines)
    if not gone:
        return None
    kept = {line.id for line in lines}
    put_back = steps.edit([line for line in whole.lines if line.id in kept], whole.lines)

    def undo() -> None:
        library.change(put_back)

    def go_on_with_a_copy() -> None:
        key, copy = library.key, library.current
        undo()
        restored = library.current
        library.start(copy)
        library.offer_instead(shortening_for_good(library, key, restored))

    if not whole.title:
        return Undoable(Message("Took {names} off the list.", names=some_names(gone)), undo)
    only_this_time = Alternative(Message("Only this time"), go_on_with_a_copy)
    return Undoable(_taken_off(whole.title, gone), undo, only_this_time)


def shortening_for_good(library: Library, key: str, whole: NameList) -> Alternative:
    """The offer to make the open list, a shorter copy of `whole`, the saved list with this key."""

    def shorten() -> None:
        copy = library.current
        if not library.saved.get(key):  # Another tab has deleted it.
            return
        library.open(key)
        library.change(steps.repeat_changes(whole, copy))
        library.offer_undo(bringing_back(library, whole, copy.lines))

    return Alternative(Message("Keep only these in “{list}”", list=shortened(whole.title, 20)), shorten)


def _taken_off(title: str, gone: list[Person]) -> Message:
    names = some_names(gone)
    if len(gone) > MOST_NAMED:
        return Message("Took {count} names off “{list}”: {names}", count=len(gone), list=title, names=names)
    return Message("Took {names} off “{list}”.", names=names, list=title)
