"""The field of names, with all that is shown under it."""

from js import Element

from peluang import InputError
from peluang.lists import editor
from peluang.lists.editor import Editor
from peluang.lists.model import NameList
from peluang.names.model import Person
from peluang.signals import Signal
from peluang_site.browser import dom, events, fields
from peluang_site.browser.page import TYPING_SECONDS, Page
from peluang_site.views.language import say
from peluang_site.widgets.name_list import view
from peluang_site.widgets.name_list.answers import Answers
from peluang_site.widgets.name_list.attendance import Attendance
from peluang_site.widgets.name_list.file_picker import FilePicker
from peluang_site.widgets.name_list.saved import SavedLists
from peluang_site.widgets.name_list.state import ListsState
from peluang_site.widgets.name_list.view import Options

FIELD = "#names"


class NameListPanel:
    """Shows the tab's one list. A tool listens to `changed`, and reads the list from `names`."""

    def __init__(self, page: Page, options: Options) -> None:
        self.page = page
        self.options = options
        self.state = page.visit.state(ListsState)
        self.library = self.state.library
        self.changed = Signal()
        self._editor = Editor(self.library)
        self._is_taking = False
        self._answers = Answers(page, self.library, options, self.rewrite)
        self._attendance = Attendance(page, self.library, options)
        self._saved = SavedLists(page, self.library, self._finish_typing, lambda: self.require(1))
        FilePicker(page, self.rewrite)
        page.on_typing(FIELD, self._take_typing)
        page.on("focus", FIELD, self._select_example)
        page.on("focusout", FIELD, lambda _field: self._leave_field())
        page.on_window("beforeunload", self._finish_typing)
        page.on_click("#clear-names", self._clear)
        page.on_click("#list-undo", self.library.undo)
        page.on_click("#list-undo-dismiss", lambda: self.library.offer_undo(None))
        page.on_signal(self.library.changed, self._follow_list)
        page.closing.add_listener(self._finish_typing)

    @property
    def names(self) -> NameList:
        """The list as it now stands."""
        return self.library.current

    def open(self, brought: list[str] | None = None) -> None:
        """Show the list, or a new one of the names `brought` from another tool."""
        typed_before_python = not self.state.has_been_shown and not fields.untouched(FIELD)
        self.state.has_been_shown = True
        if brought and not self._has(brought):
            self.library.start(NameList(lines=editor.lines_of("\n".join(brought))))
        elif typed_before_python or self.state.refused_text is not None:
            fields.put(FIELD, self.state.refused_text or fields.text(FIELD))
            self._draw()
            with events.reporting_errors():
                self._take_typing()
        else:
            self._fill_field()
            self._draw()

    def require(self, least: int) -> list[Person]:
        """Those who are here, once any typing has been read. Too few is an error at the field."""
        self._take_typing()
        self._editor = Editor(self.library)
        present = self.names.present
        with fields.about(FIELD):
            if not present:
                raise InputError("Enter some names first.")
            if len(present) < least:
                raise InputError("Enter at least {count} names.", count=least)
        return present

    def rewrite(self, text: str) -> None:
        """Take this text as if it had been pasted over the field."""
        self._editor = Editor(self.library)
        fields.put(FIELD, text)
        self._take_typing()
        self._editor = Editor(self.library)

    def _has(self, brought: list[str]) -> bool:
        """Whether these are the list's own people, coming back from another tool."""
        taken = (self.names.present, self.names.still_in)
        return any(brought == [person.label for person in people] for people in taken)

    def _select_example(self, field: Element) -> None:
        """Select the example's names, so that a paste takes their place."""
        if self.library.is_blank:
            self.page.later("select", 0, field.select)

    def _clear(self) -> None:
        self.rewrite("")
        dom.focus(FIELD)

    def _take_typing(self) -> None:
        self.page.stop(FIELD)
        text = fields.text(FIELD)
        before = self.names, self.library.undoable, self.state.refused_text
        self.state.refused_text = text
        self._is_taking = True
        try:
            with fields.about(FIELD):
                self._editor.take(text)
            self.state.refused_text = None
            if self.names.lines != self._editor.shown:  # Another tab's lines have come in.
                self._fill_field()
        finally:
            self._is_taking = False
            if before != (self.names, self.library.undoable, self.state.refused_text):
                self._draw()

    def _leave_field(self) -> None:
        """Finish typing.

        What is unread waits a moment, or the page would shift under the tap that left it.
        """
        if self.page.running(FIELD):
            self.page.later(FIELD, TYPING_SECONDS, self._finish_typing)
        else:
            self._finish_typing()

    def _finish_typing(self) -> None:
        """End the spell of typing. A list on one line is spread out, so that more can go under it."""
        if self.page.running(FIELD):
            with events.reporting_errors():
                self._take_typing()
        if self.state.refused_text is not None:
            return
        self._editor = Editor(self.library)
        if len(fields.text(FIELD).strip().splitlines()) == 1 and len(self.names.lines) > 1:
            fields.put(FIELD, self.names.text + "\n")

    def _follow_list(self) -> None:
        """Show a change that did not come from the field. What is being typed is left alone."""
        if self._is_taking:
            return
        if not self.page.running(FIELD):
            if self.names.lines != self._editor.shown:
                self._fill_field()
            self._editor = Editor(self.library)
        self._draw()

    def _fill_field(self) -> None:
        fields.put(FIELD, self.names.text)
        fields.clear_error(FIELD)
        self.state.refused_text = None
        self._editor = Editor(self.library)

    def _draw(self) -> None:
        is_refused = self.state.refused_text is not None
        dom.set_text("#names-summary", "" if is_refused else view.summary(self.names, self.options))
        dom.show("#list-reading", not is_refused)
        undoable = self.library.undoable
        dom.show("#list-undoable", undoable is not None)
        dom.set_text("#list-undoable p", say(undoable.what) if undoable else "")
        self._answers.draw()
        self._attendance.draw()
        self._saved.draw()
        self.changed.send()
