"""Turning what is typed into the field into steps on the list."""

from peluang.errors import Message
from peluang.lists import matching, model, steps
from peluang.lists.model import NameList
from peluang.names import lines as pasted_lines
from peluang.names.model import MAX_NAMES, Choices, Line
from peluang.slicing.work import Work
from peluang.storage.keeping import new_key
from peluang_site.widgets.name_list import large_edits
from peluang_site.widgets.name_list.library import Alternative, Library, Undoable, checked, some_names


class Editor:
    """One spell of typing, from the list as the field showed it.

    Each pause is compared with where the spell began, not with the last pause. So a name that is rubbed
    out and typed again is the same person, and a class that is slowly replaced is left as it was.
    """

    def __init__(self, library: Library, most_names: int = MAX_NAMES) -> None:
        self.library = library
        self.most_names = most_names
        self._begin()

    def _begin(self) -> None:
        self.shown = self.library.current.lines
        self._start = self.library.current
        self._start_key = self.library.key
        self._started_blank = self.library.is_blank
        self._undoable_at_start = self.library.undoable
        self._is_new_list = False
        self._replaces_all = False

    def expect_replacement(self) -> None:
        """Note that the next text takes the place of all that the field holds."""
        self._replaces_all = True

    def take(self, text: str) -> Work[None]:
        """Change the list to what the field now holds, or start a new list if that is another one.

        All the reading is done first, so work that is dropped half way has changed nothing.
        """
        if text == "\n".join(line.text for line in self.shown):
            return
        fresh = yield from model.making_lines(text, self.most_names)
        if [line.text for line in fresh] == [line.text for line in self.shown]:
            return
        match = None if self._started_blank else (yield from matching.match(self._start, fresh))
        if match and self._edits_are_finished() and large_edits.missing(self._start, match.lines):
            self._begin()  # Or they would be taken back if this text turns out to be a new list.
            match = yield from matching.match(self._start, fresh)
        replaced_all = self._replaces_all
        self._replaces_all = False
        if match is None or match.is_other_people:
            yield from self._read_within_limit(fresh, Choices())
            self._take_as_new_list(NameList(lines=fresh))
            return
        shown = self._start.lines if self._is_new_list else self.shown
        lines = yield from matching.keep_ids(shown, match.lines, {line.id for line in self._start.lines})
        yield from self._read_within_limit(lines, self._start.choices)
        if self._start_key and large_edits.loses_many(self._start, lines):
            for_good = large_edits.for_good(self.library, self._start_key, self._start)
            self._take_as_new_list(self._start._replace(lines=lines), for_good)
        else:
            self._take_as_edit(lines, replaced_all)

    def _edits_are_finished(self) -> bool:
        """Whether this spell has made edits that are no first steps in typing another list."""
        if self._is_new_list or self.shown == self._start.lines:
            return False
        has_only_added = set(self._start.lines) < set(self.shown)
        added = len(self.shown) - len(self._start.lines)
        return self._replaces_all or (has_only_added and 2 * added <= len(self._start.lines))

    def _read_within_limit(self, lines: tuple[Line, ...], choices: Choices) -> Work[None]:
        reading = yield from model.reading(lines, choices)
        if len(reading.people) > self.most_names:
            raise pasted_lines.too_many_names(len(reading.people), self.most_names)

    def _take_as_new_list(self, names: NameList, instead: Alternative | None = None) -> None:
        checked(names)
        if self._is_new_list:
            self.library.change(lambda _typed_so_far: names)
        else:
            self._edit_to(self._start.lines)
            self.library.start(names)
            self._is_new_list = True
        self.library.offer_instead(instead)
        self.shown = names.lines

    def _take_as_edit(self, lines: tuple[Line, ...], replaced_all: bool) -> None:
        if self._is_new_list:
            self.library.return_to(self._start_key, self._start)
            self._is_new_list = False
            self.shown = self._start.lines
        self._edit_to(lines)
        # A paste is one act. A name that was typed in is no part of taking another off.
        before_removals = self._start if replaced_all else large_edits.with_newcomers(self._start, lines)
        self.library.offer_undo(
            large_edits.bringing_back(self.library, before_removals, lines)
            or large_edits.writing_back(self.library, self._start, lines)
            or self._telling_apart()
            or self._undoable_at_start
        )

    def _edit_to(self, lines: tuple[Line, ...]) -> None:
        if lines != self.shown:
            self.library.change(steps.edit(self.shown, lines))
        self.shown = lines

    def _telling_apart(self) -> Undoable | None:
        """The Undo for a respelling that took marks along, since Rini may be no correction of Rina."""
        start, now = self._start, self.library.current
        marked = {*start.absent, *start.captains, *(person.id for person in start.winners)}
        old = {person.id: person for person in start.people if person.id in marked}
        respelt = [person for person in now.people if person.id in old and person.name != old[person.id].name]
        if not respelt:
            return None
        lines = {person.line for person in respelt}
        as_newcomers = [Line(new_key(), line.text) if line.id in lines else line for line in now.lines]
        undo = steps.edit(now.lines, as_newcomers)
        was = some_names([old[person.id] for person in respelt])
        what = Message(
            "{new} keeps the marks of {old}, as the same person.", new=some_names(respelt), old=was
        )
        return Undoable(what, lambda: self.library.change(undo))
