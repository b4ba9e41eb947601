"""A league's name and scoring. The standings are shown before and after, ahead of saving."""

import asyncio

from peluang.formula import parse
from peluang.league import editing, model, standings
from peluang.league.model import Rules
from peluang_site.browser import dom, fields
from peluang_site.browser.page import TYPING_SECONDS
from peluang_site.tools.league import view
from peluang_site.tools.league.library import library
from peluang_site.tools.league.screens.base import Screen
from peluang_site.views.language import _
from peluang_site.widgets.workbench.panel import Workbench


class Scoring(Screen):
    def listen(self) -> None:
        self.loaded_from: tuple[str, str, Rules] | None = None
        self.loaded: list[object] = []
        self.bench = Workbench(self.page, self.changed)
        self.page.on_edit("#counting", self.changed)
        self.page.on_click("#save-rules", self.save)
        self.page.on_click("#new-season", self.new_season)

    @property
    def source(self) -> tuple[str, str, Rules] | None:
        book = self.page.book
        return (book.key, book.league.name, book.league.rules) if book else None

    def typed(self) -> list[object]:
        return [*map(fields.text, ("#name", "#best", "#minimum", "#formula")), fields.ticked("#split-ties")]

    @property
    def unsaved(self) -> bool:
        return bool(self.source and self.source == self.loaded_from and self.typed() != self.loaded)

    def show(self) -> None:
        """What was typed is still there after a look at another screen."""
        if self.unsaved:
            self.changed()
            return
        rules = self.league.rules
        fields.put("#name", self.league.name)
        fields.put("#best", rules.best)
        fields.put("#minimum", rules.minimum)
        dom.find("#split-ties").checked = rules.split_ties
        self.bench.load(rules.formula)
        self.loaded_from, self.loaded = self.source, self.typed()

    def rules(self) -> Rules:
        return Rules(
            self.bench.text.strip(),
            fields.whole("#best"),
            fields.whole("#minimum"),
            fields.ticked("#split-ties"),
        )

    def changed(self) -> None:
        dom.fill("#comparison")
        self.page.run("compare", self.compare())

    async def compare(self) -> None:
        await asyncio.sleep(TYPING_SECONDS)
        if (
            self.page.shown == "rules"
            and self.bench.formula
            and self.league.nights
            and self.rules() != self.league.rules
        ):
            proposed = self.league._replace(rules=self.rules())
            before, after = await self.page.season(), await self.page.busy(standings.season(proposed))
            dom.fill("#comparison", view.comparison(before.rows, after.rows))

    def save(self) -> None:
        if dom.chosen("system") == "fixed":
            self.bench.follow_fixed()
        with fields.about("#formula"):
            parse(self.bench.text)
        with fields.about("#name"):
            name = model.read_name(fields.text("#name"))
        league, self.loaded_from = self.league._replace(name=name, rules=self.rules()), None
        self.commit(league, _("Saved."), "standings")

    def new_season(self) -> None:
        with fields.about("#season-name"):
            league = editing.new_season(
                self.league,
                fields.text("#season-name").strip() or _("{name}, new season", name=self.league.name[:150]),
            )
        fields.put("#season-name", "")
        self.page.open_book(library().add(league))
