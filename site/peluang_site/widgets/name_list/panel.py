"""The field of names, with all that is shown under it."""

from js import Element

from peluang import InputError
from peluang.lists import steps
from peluang.lists.model import NameList, lines_of
from peluang.names import lines
from peluang.names.model import MAX_NAMES, Person
from peluang.slicing import slices, work
from peluang.slicing.work import Work
from peluang.storage.signals import Signal
from peluang_site.browser import dom, events, fields, links
from peluang_site.browser.events import RefusedError
from peluang_site.browser.page import Page
from peluang_site.loop.effects import TYPING_SECONDS
from peluang_site.views.language import _, say
from peluang_site.widgets.name_list import view
from peluang_site.widgets.name_list.answers import Answers
from peluang_site.widgets.name_list.attendance import Attendance
from peluang_site.widgets.name_list.editor import Editor
from peluang_site.widgets.name_list.file_picker import FilePicker
from peluang_site.widgets.name_list.listing import Lists
from peluang_site.widgets.name_list.saved import SavedLists
from peluang_site.widgets.name_list.view import Options

FIELD = "#names"


class NameListPanel:
    """Shows the tab's one list. A tool listens to `changed`, and reads the list from `names`."""

    def __init__(self, page: Page, options: Options) -> None:
        self.page = page
        self.options = options
        self.state = page.visit.one(Lists)
        self.library = self.state.library
        self.changed = Signal()
        self._editor = self._new_editor()
        self._is_taking = False
        self._answers = Answers(page, self.library, options, self.rewrite)
        self._attendance = Attendance(page, self.library, options)
        self._saved = SavedLists(page, self.library, self._finish_typing, lambda: self.require(1))
        FilePicker(page, self.rewrite)
        page.on_typing(FIELD, self._take_typing)
        page.on("beforeinput", FIELD, self._notice_replacement)
        page.on("focus", FIELD, self._select_example)
        page.on("focusout", FIELD, lambda _field: self._leave_field())
        page.on_window("beforeunload", self._finish_typing)
        page.on_click("#clear-names", self._clear)
        page.on_click("#list-undo", self.library.undo)
        page.on_click("#list-instead", self.library.do_instead)
        page.on_click("#list-undo-dismiss", lambda: self.library.offer_undo(None))
        page.on_signal(self.library.changed, self._follow_list)
        page.closing.add_listener(self._finish_typing)

    @property
    def names(self) -> NameList:
        """The list as it now stands, or an empty one if it is too long for this tool."""
        return NameList() if self._is_too_long else self.library.current

    @property
    def _is_too_long(self) -> bool:
        return len(self.library.current.people) > self.options.most_names

    def _new_editor(self) -> Editor:
        return Editor(self.library, self.options.most_names)

    def _check_length(self) -> None:
        with fields.about(FIELD):
            if self._is_too_long:
                raise lines.too_many_names(len(self.library.current.people), self.options.most_names)

    def start_reading(self) -> bool:
        """Take in what is being typed, and say whether that goes on in slices."""
        if self.page.running(FIELD) and not self._is_taking:
            self._take_typing()
        return self._is_reading()

    def _is_reading(self) -> bool:
        return self.page.running(FIELD) or self.page.running("answer")

    async def wait_until_read(self) -> None:
        """Wait for a long list that is being read in slices. `require` is then quick."""
        while self._is_reading():
            await slices.pause()

    def open(self, brought: list[str] | None = None) -> None:
        """Show the list, the saved one that the link names, or a new one `brought` from another tool."""
        typed_before_python = not self.state.has_been_shown and not fields.untouched(FIELD)
        self.state.has_been_shown = True
        linked = links.read("list")
        if self.library.saved.get(linked):
            links.write()  # Or a reload would come back to it from another list.
            self.library.open(linked)
        if brought and not self._has(brought):
            self.library.start(NameList(lines=lines_of("\n".join(brought))))
        elif typed_before_python or self.state.refused_text is not None:
            fields.put(FIELD, self.state.refused_text or fields.text(FIELD))
            self._render()
            with events.reporting_errors():
                self._take_typing()
        else:
            self._fill_field()
            self._render()

    def require(self, least: int) -> list[Person]:
        """Those who are here, once any typing has been read. Too few is an error at the field."""
        self._take_typing()
        self._check_length()
        self._editor = self._new_editor()
        present = self.names.present
        with fields.about(FIELD):
            if not present:
                raise InputError("Enter some names first.")
            if len(present) < least:
                raise InputError("Enter at least {count} names.", count=least)
        self._attendance.remind_of_old_absences()
        return present

    def rewrite(self, text: str) -> None:
        """Take this text as if it had been pasted over the field."""
        self._editor = self._new_editor()
        fields.put(FIELD, text)
        self._take_typing()
        if not self.page.running(FIELD):
            self._editor = self._new_editor()

    def _has(self, brought: list[str]) -> bool:
        """Whether these are the list's own people, coming back from another tool."""
        taken = (self.names.present, self.names.still_in)
        return any(brought == [person.label for person in people] for people in taken)

    def _select_example(self, field: Element) -> None:
        """Select the example's names, so that a paste takes their place."""
        if self.library.is_blank:
            self.page.later("select", 0, field.select)

    def _notice_replacement(self, field: Element) -> None:
        """Read what was typed before all the text is replaced, which is an act of its own."""
        is_all_selected = field.selectionStart == 0 and field.selectionEnd == field.textLength
        if not is_all_selected or self._is_taking:
            return
        if self.page.running(FIELD):
            with events.reporting_errors():
                self._take_typing()
        self._editor.expect_replacement()

    def _clear(self) -> None:
        self.rewrite("")
        dom.focus(FIELD)

    def _take_typing(self) -> None:
        """Read the field. A long list is read in slices, as the task named `FIELD`."""
        self.page.stop(FIELD)
        text = fields.text(FIELD)
        is_long = max(text.count("\n"), len(self._editor.shown)) > MAX_NAMES
        if is_long and self.options.most_names > MAX_NAMES and text != self.library.current.text:
            dom.set_text("#names-summary", _("Reading…"))
            self.page.run(FIELD, slices.finish(self._taking(text)))
        else:
            work.finish(self._taking(text))

    def _taking(self, text: str) -> Work[None]:
        before = self.library.current, self.library.undoable, self.state.refused_text
        self.state.refused_text = text
        self._is_taking = True
        try:
            with fields.about(FIELD):
                yield from self._editor.take(text)
            self.state.refused_text = None
            if self.library.current.lines != self._editor.shown:  # Another tab's lines have come in.
                self._fill_field()
            yield
        except RefusedError:
            self._render()
            raise
        finally:
            self._is_taking = False
        if before != (self.library.current, self.library.undoable, None) or text.count("\n") > MAX_NAMES:
            self._render()
        self._count_new_ranges(before[0])

    def _count_new_ranges(self, before: NameList) -> None:
        now = self.library.current
        is_new = now.reading.range_size and now.reading.range_size != before.reading.range_size
        if self.options.counts_ranges and is_new and not now.choices.expand_ranges:
            self._answers.answer(steps.set_expand_ranges(True))

    def _leave_field(self) -> None:
        """Finish typing.

        What is unread waits a moment, or the page would shift under the tap that left it.
        """
        if self._is_taking:
            return
        if self.page.running(FIELD):
            self.page.later(FIELD, TYPING_SECONDS, self._finish_typing)
        else:
            self._finish_typing()

    def _finish_typing(self) -> None:
        """End the spell of typing. A list on one line is spread out, so that more can go under it."""
        if self.page.running(FIELD) and not self._is_taking:
            with events.reporting_errors():
                self._take_typing()
        if self.state.refused_text is not None:
            return
        self._editor = self._new_editor()
        if len(fields.text(FIELD).strip().splitlines()) == 1 and len(self.library.current.lines) > 1:
            fields.put(FIELD, self.library.current.text + "\n")

    def _follow_list(self) -> None:
        """Show a change that did not come from the field. What is being typed is left alone."""
        if self._is_taking:
            return
        if not self.page.running(FIELD):
            if self.library.current.lines != self._editor.shown:
                self._fill_field()
            self._editor = self._new_editor()
        self._render()

    def _fill_field(self) -> None:
        fields.put(FIELD, self.library.current.text)
        fields.clear_error(FIELD)
        self.state.refused_text = None
        self._editor = self._new_editor()

    def _render(self) -> None:
        is_refused = self.state.refused_text is not None
        dom.set_text("#names-summary", "" if is_refused else view.summary(self.library.current, self.options))
        dom.show("#list-reading", not is_refused)
        self._render_undoable()
        self._answers.render()
        self._attendance.render()
        self._saved.render()
        self.changed.send()
        if self._is_too_long and not is_refused:
            with events.reporting_errors():
                self._check_length()

    def _render_undoable(self) -> None:
        undoable = self.library.undoable
        instead = undoable.instead if undoable else None
        dom.show("#list-undoable", undoable is not None)
        dom.set_text("#list-undoable p", say(undoable.what) if undoable else "")
        dom.show("#list-instead", instead is not None)
        dom.set_text("#list-instead", say(instead.label) if instead else "")
