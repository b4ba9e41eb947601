"""The fields for the title and the prizes. They serve a draft and a series that has begun alike."""

from __future__ import annotations

from js import Element

from peluang.prizes import steps
from peluang.prizes.model import Prize
from peluang.storage.keeping import new_key
from peluang.text import clean
from peluang_site.browser import dom, fields
from peluang_site.browser.page import Page
from peluang_site.tools.prizes import view, words
from peluang_site.tools.prizes.workspace import Workspace, stamp
from peluang_site.views.language import _
from peluang_site.widgets.kept.words import series_title


class PrizeList:
    """Each edit is a step on one prize."""

    def __init__(self, page: Page, workspace: Workspace) -> None:
        self.workspace = workspace
        self.drawn: object = None
        self.is_typing = False
        page.on_edit("#series-title", lambda: self.take(steps.rename(clean(fields.text("#series-title")))))
        page.on("input", ".prize-name", self.rename)
        page.on("input", ".quantity, #per-meeting", self.change_quantity)
        page.on("change", "[data-batch]", self.change_batch)
        page.on("click", "[data-up]", lambda button: workspace.change(steps.move_prize_up(_prize_id(button))))
        page.on("click", "[data-remove]", self.remove)
        page.on_click("#add-prize", self.add)
        page.on("change", "#repeats", self.allow_repeats)

    def draw(self) -> None:
        """Show the series' own values, but leave alone what is being typed."""
        series = self.workspace.series
        dom.find("#repeats").checked = self.workspace.standing.repeats_allowed
        shown = self.workspace.key, series.title, series.prizes
        if not self.is_typing and shown != self.drawn:
            fields.put("#series-title", series.title)
            dom.find("#series-title").setAttribute("placeholder", series_title(series._replace(title="")))
            if series.is_arisan:
                fields.put("#per-meeting", series.prizes[-1].quantity)
            dom.refill("#prize-rows", None if series.is_arisan else view.prize_rows(series))
        self.drawn = shown

    def take(self, step: steps.Step) -> None:
        self.is_typing = True
        try:
            self.workspace.change(step)
        finally:
            self.is_typing = False

    def rename(self, field: Element) -> None:
        name = clean(field.value)
        self.take(steps.change_prize(_prize_id(field), lambda prize: prize._replace(name=name)))

    def change_quantity(self, field: Element) -> None:
        if not field.value:
            return
        quantity = fields.whole(f"#{field.id}")
        row = field.closest("[data-prize]")
        prize_id = _prize_id(field) if row else self.workspace.series.prizes[-1].id
        with fields.about(f"#{field.id}"):
            self.take(steps.change_prize(prize_id, lambda prize: prize._replace(quantity=quantity)))
        if row:
            row.classList.toggle("single", quantity == 1)

    def change_batch(self, box: Element) -> None:
        batch = box.checked
        self.take(steps.change_prize(_prize_id(box), lambda prize: prize._replace(batch=batch)))

    def add(self) -> None:
        prize = Prize(new_key(), "")
        self.workspace.change(steps.add_prize(prize))
        dom.focus(f"#name-{prize.id}")

    def remove(self, button: Element) -> None:
        series, key = self.workspace.series, self.workspace.key
        at = [prize.id for prize in series.prizes].index(_prize_id(button))
        prize = series.prizes[at]
        following = series.prizes[at + 1].id if at + 1 < len(series.prizes) else ""
        self.workspace.change(steps.remove_prize(prize.id))

        def bring_back() -> None:
            if self.workspace.key == key:
                self.workspace.change(steps.add_prize(prize, following))

        self.workspace.offer_undo(_("Deleted {name}.", name=words.prize_name(series, prize)), bring_back)

    def allow_repeats(self, box: Element) -> None:
        try:
            self.workspace.change(steps.allow_repeats(box.checked, stamp()))
        finally:
            self.draw()


def _prize_id(control: Element) -> str:
    row = control.closest("[data-prize]")
    return dom.data(row, "prize") if row else ""
