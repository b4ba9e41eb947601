"""How the list was read, and the user's answers where that is open."""

from collections.abc import Callable

from js import Element

from peluang.lists import steps
from peluang.names import lines
from peluang.names.model import Choices, Reading, Role
from peluang_site.browser import dom, fields
from peluang_site.browser.page import Page
from peluang_site.widgets.name_list import view
from peluang_site.widgets.name_list.library import Library
from peluang_site.widgets.name_list.view import Options


class Answers:
    """The questions, sections, columns and left-out lines under the field."""

    def __init__(
        self, page: Page, library: Library, options: Options, rewrite: Callable[[str], None]
    ) -> None:
        self.page = page
        self.library = library
        self.options = options
        self.rewrite = rewrite
        self.rendered: tuple[Reading, Choices] | None = None
        page.on("click", "[data-take-back]", self.take_back)
        page.on("change", "[data-section]", self.tick_section)
        page.on("change", "[data-column]", self.choose_role)
        page.on("change", "[name=commas]", self.answer_commas)
        page.on("change", "#ranges", lambda box: self.answer(steps.set_expand_ranges(box.checked)))

    def render(self) -> None:
        """Render them again, if the reading is a different one."""
        names = self.library.current
        if self.rendered == (names.reading, names.choices):
            return
        self.rendered = names.reading, names.choices
        dom.refill("#questions", view.questions(names.reading, names.choices, self.options))
        dom.refill("#left-out", view.left_out(names.reading.left_out))
        dom.refill("#columns", view.columns(names.reading, names.choices))

    def answer(self, step: steps.Step) -> None:
        """Apply an answer. If it is refused, its control goes back to what the list says."""
        self.page.run("answer", self._apply(step))

    async def _apply(self, step: steps.Step) -> None:
        try:
            with fields.about("#names"):
                await self.library.read_ahead(step(self.library.current))
                self.library.change(step)
        finally:
            self.rendered = None
            if self.page.running("answer"):  # It is not, once the page has been left.
                self.render()

    def take_back(self, button: Element) -> None:
        self.answer(steps.include_line(dom.data(button, "take-back"), True))

    def tick_section(self, box: Element) -> None:
        self.answer(steps.include_section(dom.data(box, "section"), box.checked))

    def choose_role(self, control: Element) -> None:
        """Give a column its role. Only one column can hold the weights, and one the ticket numbers."""
        role = Role(control.value)
        roles = {}
        if role in (Role.WEIGHT, Role.TICKET):
            columns = self.library.current.reading.columns
            roles = {column.key: Role.OTHER for column in columns if column.role == role}
        roles[dom.data(control, "column")] = role
        self.answer(steps.set_roles(roles))

    def answer_commas(self, radio: Element) -> None:
        if radio.value == "people":
            self.rewrite(lines.one_name_a_line(self.library.current.text))
        else:
            self.answer(steps.set_commas_are_columns(radio.value == "columns"))
