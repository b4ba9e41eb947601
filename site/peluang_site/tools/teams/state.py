"""What the teams page keeps for the visit. The settings and the result are kept with the list."""

from peluang.errors import Message
from peluang.lists.steps import Step
from peluang_site.widgets.name_list.library import Library, Undoable

UNDO_STEPS = 50


class TeamsState:
    """The shuffles, swaps and other changes that can be undone, for the list that is open."""

    def __init__(self) -> None:
        self._undoable: list[Undoable] = []
        self._times_opened = 0

    def undoable(self, library: Library) -> list[Undoable]:
        """What can be undone, oldest first. It is emptied when another list has been opened."""
        if self._times_opened != library.times_opened:
            self._times_opened = library.times_opened
            self._undoable = []
        return self._undoable

    def change(self, library: Library, what: Message, step: Step, undo: Step) -> None:
        """Apply a step, and remember the one that takes it back."""
        undoable = self.undoable(library)
        undoable.append(Undoable(what, lambda: library.change(undo)))
        del undoable[:-UNDO_STEPS]
        library.change(step)
