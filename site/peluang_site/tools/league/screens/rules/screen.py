"""A league's name and scoring. The standings are shown before and after, ahead of saving."""

import asyncio

from peluang.formula import parse
from peluang.league import editing, model, standings
from peluang.league.model import Rules
from peluang_site.browser import dom, fields
from peluang_site.browser.page import TYPING_SECONDS
from peluang_site.tools.league import view
from peluang_site.tools.league.screens.base import Screen
from peluang_site.views.language import _
from peluang_site.widgets.workbench.panel import Workbench

# It leaves room in a new season's name for the words added to it.
LONGEST_NAME_CARRIED_OVER = 150


class RulesScreen(Screen):
    """The workbench, and which nights count."""

    def listen(self) -> None:
        self.filled_from: tuple[str, str, Rules] | None = None
        self.filled_with: list[object] = []
        self.workbench = Workbench(self.page)
        self.workbench.changed.add_listener(self.start_comparing)
        self.page.on_edit("#counting", self.start_comparing)
        self.page.on_click("#save-rules", self.save)
        self.page.on_click("#new-season", self.new_season)

    def stored_settings(self) -> tuple[str, str, Rules] | None:
        """The open league's key, name and rules."""
        opened = self.workspace.opened
        if not opened:
            return None
        return opened.key, opened.league.name, opened.league.rules

    def has_unsaved_changes(self) -> bool:
        """Whether the fields were filled from the league as it stands, and have been edited since."""
        if not self.filled_from or self.filled_from != self.stored_settings():
            return False
        return _field_values() != self.filled_with

    def show(self) -> None:
        if self.has_unsaved_changes():  # They are still there after a look at another screen.
            self.start_comparing()
            return
        rules = self.league.rules
        fields.put("#name", self.league.name)
        fields.put("#best", rules.best)
        fields.put("#minimum", rules.minimum)
        dom.find("#split-ties").checked = rules.split_ties
        self.workbench.load(rules.formula)
        self.filled_from = self.stored_settings()
        self.filled_with = _field_values()

    def typed_rules(self) -> Rules:
        return Rules(
            self.workbench.text.strip(),
            fields.whole("#best"),
            fields.whole("#minimum"),
            fields.ticked("#split-ties"),
        )

    def start_comparing(self) -> None:
        dom.fill("#comparison")
        self.page.run("compare", self.compare())

    async def compare(self) -> None:
        await asyncio.sleep(TYPING_SECONDS)
        if self.workspace.shown_screen != "rules" or not self.workbench.formula:
            return
        if not self.league.nights or self.typed_rules() == self.league.rules:
            return
        proposed = self.league._replace(rules=self.typed_rules())
        before = await self.workspace.season()
        after = await self.workspace.with_progress(standings.season(proposed))
        dom.fill("#comparison", view.comparison(before.rows, after.rows))

    def save(self) -> None:
        if fields.chosen("system") == "fixed":
            self.workbench.follow_fixed()
        with fields.about("#formula"):
            parse(self.workbench.text)
        with fields.about("#name"):
            name = model.read_name(fields.text("#name"))
        league = self.league._replace(name=name, rules=self.typed_rules())
        self.filled_from = None
        self.commit(league, _("Saved."), then="standings")

    def new_season(self) -> None:
        name = fields.text("#season-name").strip()
        if not name:
            name = _("{name}, new season", name=self.league.name[:LONGEST_NAME_CARRIED_OVER])
        with fields.about("#season-name"):
            league = editing.new_season(self.league, name)
        fields.put("#season-name", "")
        self.workspace.open_new(league)


def _field_values() -> list[object]:
    texts = [fields.text(field) for field in ("#name", "#best", "#minimum", "#formula")]
    return [*texts, fields.ticked("#split-ties")]
