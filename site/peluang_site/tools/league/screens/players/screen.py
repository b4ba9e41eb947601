"""The roster, and one player's page."""

from js import Element

from peluang import names
from peluang.league import editing, model
from peluang_site.browser import dom, fields, links
from peluang_site.tools.league.screens.base import Screen
from peluang_site.tools.league.screens.players import view
from peluang_site.views.controls import button, options
from peluang_site.views.language import _
from peluang_site.views.markup import h


class RosterScreen(Screen):
    """Every player, and a field to add more."""

    def listen(self) -> None:
        self.page.on_click("#add-players", self.add)

    def show(self) -> None:
        players = sorted(self.league.roster, key=str.casefold)
        rows = [h("li", button(player, data_go="player", data_player=player)) for player in players]
        dom.fill("#roster", rows)

    def add(self) -> None:
        with fields.about("#new-players"):
            typed = names.parse(fields.text("#new-players")) or [""]  # A blank gets read_name's message.
            league = editing.add_players(self.league, typed)
        fields.put("#new-players", "")
        self.commit(league, _("Saved."))


class PlayerScreen(Screen):
    """One player's nights and adjustments, with renaming and merging."""

    def listen(self) -> None:
        self.player = ""
        page = self.page
        page.on("toggle", "[data-explain]", self.explain)
        page.on_click("#rename", lambda: self.rename("#player-name"))
        page.on_click("#merge", lambda: self.rename("#merge-into"))
        page.on_click("#remove-player", self.remove)
        page.on_click("#bonus", lambda: self.adjust(sign=1))
        page.on_click("#penalty", lambda: self.adjust(sign=-1))
        page.on("click", "[data-unadjust]", self.remove_adjustment)

    def show(self) -> None:
        self.player = links.read("player")
        if self.player not in self.league.roster:
            links.write(league=links.read("league"), view="players")
            self.workspace.moved.send()
            return
        others = sorted(set(self.league.roster) - {self.player}, key=str.casefold)
        fields.put("#player-name", self.player)
        fields.clear_error("#player-name")
        dom.fill("#merge-into", options({"": "–"} | {player: player for player in others}, ""))
        dom.fill("#player")
        self.page.run("screen", self.draw())

    async def draw(self) -> None:
        self.season = await self.workspace.season()
        dom.fill("#player", view.account(self.league, self.season, self.player))

    def explain(self, details: Element) -> None:
        at = int(dom.data(details, "explain"))
        score = self.season.records[self.player][at]
        dom.fill(f"[data-explain='{at}'] > div", view.explanation(self.league, at, score))

    def rename(self, field: str) -> None:
        with fields.about(field):
            league = editing.rename(self.league, self.player, fields.text(field))
        typed = model.read_name(fields.text(field))
        in_roster = editing.spellings(league.roster, [typed])[typed]
        self.commit(league, _("Saved."), then="player", player=in_roster)

    def remove(self) -> None:
        with fields.about("#player-name"):
            league = editing.remove_player(self.league, self.player)
        self.commit(league, _("Saved."), then="players")

    def adjust(self, sign: int) -> None:
        points = sign * abs(fields.amount("#adjustment") or 0)
        with fields.about("#reason"):
            league = editing.adjust(self.league, self.player, points, fields.text("#reason"))
        fields.put("#adjustment", "")
        fields.put("#reason", "")
        self.commit(league, _("Saved."))

    def remove_adjustment(self, button: Element) -> None:
        self.commit(editing.remove_adjustment(self.league, int(dom.data(button, "unadjust"))), _("Saved."))
