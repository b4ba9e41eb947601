"""Who is here today, and who is a captain."""

from js import Element

from peluang.errors import Message
from peluang.lists import steps
from peluang.names.model import MAX_NAMES
from peluang_site.browser import clock, dom
from peluang_site.browser.page import Page
from peluang_site.widgets.name_list import view
from peluang_site.widgets.name_list.library import Library, some_names
from peluang_site.widgets.name_list.view import Options


class Attendance:
    """The roll call, and the offer to clear absences of an earlier day."""

    def __init__(self, page: Page, library: Library, options: Options) -> None:
        self.library = library
        self.options = options
        self.rendered_people: object = None
        self.last_reminder = ""
        page.on("toggle", "#attendance", lambda _details: self.render())
        page.on("change", "[data-present]", self.mark_present)
        page.on("change", "[data-captain]", self.mark_captain)
        page.on("click", "[data-leave-out]", self.leave_out)
        page.on_click("#everyone-here", self.clear_old_absences)
        page.on_click("#still-absent", self.renew_old_absences)

    def render(self) -> None:
        """Show the marks. The rows are made only while they are in view, and only when the people change."""
        names = self.library.current
        old = names.absent_before(clock.today())
        dom.show("#old-absences", bool(old))
        dom.set_text("#old-absences p", view.old_absences(old, names) if old else "")
        can_be_listed = len(names.people) <= MAX_NAMES
        dom.show("#attendance", can_be_listed)
        if not can_be_listed or not dom.find("#attendance").open:
            return
        if self.rendered_people != names.people:
            self.rendered_people = names.people
            dom.refill("#attendance ul", view.attendance(names, self.options))
        _tick_all_but("present", set(names.absent), others_ticked=True)
        _tick_all_but("captain", set(names.captains), others_ticked=False)

    def remind_of_old_absences(self) -> None:
        """Say once who is being left out, since on a phone the offer to clear them is below the screen."""
        names = self.library.current
        old = names.absent_before(clock.today())
        reminder = view.old_absences(old, names) if old else ""
        if reminder and reminder != self.last_reminder:
            dom.toast(reminder)
        self.last_reminder = reminder

    def mark_present(self, box: Element) -> None:
        person = dom.data(box, "present")
        if box.checked:
            self.library.change(steps.mark_present([person]))
        else:
            self.library.change(steps.mark_absent({person: clock.today()}))

    def mark_captain(self, box: Element) -> None:
        self.library.change(steps.set_captain(dom.data(box, "captain"), box.checked))

    def leave_out(self, button: Element) -> None:
        names = self.library.current
        line = dom.data(button, "leave-out")
        people = [person for person in names.people if person.line == line]
        what = Message("Not a name: {line}", line=some_names(people))
        undo = steps.include_line(line, names.choices.lines.get(line))
        self.library.change_undoably(what, steps.include_line(line, False), undo)

    def clear_old_absences(self) -> None:
        names = self.library.current
        people = names.absent_before(clock.today())
        dates = {person.id: names.absent[person.id] for person in people}
        what = Message("Marked {names} as here.", names=some_names(people))
        self.library.change_undoably(what, steps.mark_present(dates), undo=steps.mark_absent(dates))

    def renew_old_absences(self) -> None:
        today = clock.today()
        people = self.library.current.absent_before(today)
        self.library.change(steps.mark_absent({person.id: today for person in people}))


def _tick_all_but(kind: str, exceptions: set[str], others_ticked: bool) -> None:
    """Set the boxes of one kind, touching only the few that are, or should be, exceptions."""
    differing = ":not(:checked)" if others_ticked else ":checked"
    for box in dom.find_all(f"[data-{kind}]{differing}"):
        box.checked = others_ticked
    for person in exceptions:
        box_or_none = dom.by_id(f"{kind}-{person}")
        if box_or_none:
            box_or_none.checked = not others_ticked
