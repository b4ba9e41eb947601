"""Previewing a night from a link or a file, and adding it to a league once."""

from peluang.errors import Message
from peluang.league import handing, roster
from peluang.league.handing import Handed, Status
from peluang.league.model import League
from peluang.storage import packing, records
from peluang.text import comparable
from peluang_site.browser import dom, fields, files, links
from peluang_site.tools.league import view
from peluang_site.tools.league.screens.base import Screen
from peluang_site.views import controls
from peluang_site.views.language import _, first_few


class HandedScreen(Screen):
    """A file is opened as the link that it would make. `handed` is set once one has been read."""

    handed: Handed

    def listen(self) -> None:
        self.page.on("change", "#night-file", lambda _field: self.page.run("screen", self.open_file()))
        self.page.on("change", "#into", lambda _menu: self.draw_status())
        self.page.on_click("#take-night", self.take)

    async def open_file(self) -> None:
        with fields.about("#night-file"):
            content = await files.read_picked("#night-file", handing.MAX_BYTES)
            text = records.text_of(content)
            handing.read(text)
        links.push(night=packing.pack(text), into=self.workspace.key)
        self.workspace.moved.send()

    def show(self) -> None:
        dom.fill("#handed")
        dom.hide("#taking")
        with fields.about("#handed"):
            self.handed = handing.read(packing.unpack(links.read("night"), handing.MAX_BYTES))
        leagues = self.workspace.leagues.all()
        namesakes = [
            key for key in leagues if comparable(leagues[key].name) == comparable(self.handed.league)
        ]
        likely = [key for key in (links.read("into"), *namesakes, *leagues) if key in leagues]
        choices = {key: league.name for key, league in leagues.items()}
        choices[""] = _("A new league: {name}", name=self.handed.league)
        dom.fill("#into", controls.options(choices, likely[0] if likely else ""))
        dom.fill("#handed", view.handed_night(self.handed.league, self.handed.night))
        dom.show("#taking")
        self.draw_status()

    def chosen_league(self) -> League:
        return self.workspace.leagues.get(fields.text("#into")) or League(self.handed.league)

    def draw_status(self) -> None:
        league, night = self.chosen_league(), self.handed.night
        status = handing.status(league, night)
        known = roster.known_spellings(league)
        newcomers = [result.player for result in night.results if comparable(result.player) not in known]
        remarks = {
            Status.NEW: _("New players: {names}", names=first_few(newcomers))
            if newcomers and league.roster
            else "",
            Status.THERE: _("Already in the league."),
            Status.CORRECTS: _("The league has another version of this night. Adding this one replaces it."),
        }
        dom.set_text("#handed-status", remarks[status])
        dom.show("#handed-status", bool(remarks[status]))
        dom.enable("#take-night", status is not Status.THERE)

    def take(self) -> None:
        night = self.handed.night
        self.workspace.key = fields.text("#into") or self.workspace.state.add(self.chosen_league())
        what = Message("the night of {night}", night=view.night_name(night))
        self.commit(what, lambda league: handing.add(league, night), then="standings")
