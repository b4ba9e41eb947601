"""The roster, and one player's page."""

from peluang import names
from peluang.league import editing, model
from peluang_site.browser import dom, fields, links
from peluang_site.browser.page import Event
from peluang_site.tools.league.screens.base import Screen
from peluang_site.tools.league.screens.players import view
from peluang_site.views.controls import button, options
from peluang_site.views.language import _
from peluang_site.views.markup import h


class Roster(Screen):
    def listen(self) -> None:
        self.page.on_click("#add-players", self.add)

    def show(self) -> None:
        players = sorted(self.league.roster, key=str.casefold)
        dom.fill(
            "#roster", (h("li", button(player, data_go="player", data_player=player)) for player in players)
        )

    def add(self) -> None:
        with fields.about("#new-players"):
            league = editing.add_players(self.league, names.parse(fields.text("#new-players")) or [""])
        fields.put("#new-players", "")
        self.commit(league, _("Saved."))


class Player(Screen):
    def listen(self) -> None:
        self.player = ""
        page = self.page
        page.on("toggle", "[data-explain]", self.explain)
        page.on_click("#rename", lambda: self.rename("#player-name"))
        page.on_click("#merge", lambda: self.rename("#merge-into"))
        page.on_click("#remove-player", self.remove)
        page.on_click("#bonus", lambda: self.adjust(1))
        page.on_click("#penalty", lambda: self.adjust(-1))
        page.on("click", "[data-unadjust]", self.remove_adjustment)

    def show(self) -> None:
        self.player = links.read("player")
        if self.player not in self.league.roster:
            links.write(league=links.read("league"), view="players")
            self.page.route()
            return
        others = sorted(set(self.league.roster) - {self.player}, key=str.casefold)
        fields.put("#player-name", self.player)
        fields.clear("#player-name")
        dom.fill("#merge-into", options({"": "–"} | {player: player for player in others}, ""))
        dom.fill("#player")
        self.page.run("screen", self.draw())

    async def draw(self) -> None:
        self.season = await self.page.season()
        dom.fill("#player", view.account(self.league, self.season, self.player))

    def explain(self, event: Event) -> None:
        at = int(event.target.dataset.explain)
        score = self.season.records[self.player][at]
        dom.fill(f"[data-explain='{at}'] > div", view.explanation(self.league, at, score))

    def rename(self, field: str) -> None:
        with fields.about(field):
            league = editing.rename(self.league, self.player, fields.text(field))
        typed = model.read_name(fields.text(field))
        self.commit(league, _("Saved."), "player", player=editing.spellings(league.roster, [typed])[typed])

    def remove(self) -> None:
        with fields.about("#player-name"):
            league = editing.remove_player(self.league, self.player)
        self.commit(league, _("Saved."), "players")

    def adjust(self, sign: int) -> None:
        points = abs(fields.amount("#adjustment") or 0) * sign
        with fields.about("#reason"):
            league = editing.adjust(self.league, self.player, points, fields.text("#reason"))
        for field in ("#adjustment", "#reason"):
            fields.put(field, "")
        self.commit(league, _("Saved."))

    def remove_adjustment(self, event: Event) -> None:
        self.commit(editing.remove_adjustment(self.league, int(event.target.dataset.unadjust)), _("Saved."))
