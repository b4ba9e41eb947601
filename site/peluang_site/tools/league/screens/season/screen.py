"""The standings with their exports, and the list of nights."""

from js import Element
from pyscript import window

from peluang.errors import Message
from peluang.formula import parse
from peluang.league import editing, entry, exports, handing, posting, scoring
from peluang.league.model import Draft, League
from peluang.league.standings import Season
from peluang.slicing import slices
from peluang.storage import packing
from peluang_site.browser import clipboard, clock, dom, events, fields, files, links
from peluang_site.tools.league import view
from peluang_site.tools.league.screens.base import Screen
from peluang_site.tools.league.table import StandingsTable
from peluang_site.views.language import _

FIRST_NIGHTS = 100


def _draw_draft(league: League) -> None:
    """Offer to go on with a new night.

    An edit that was left is a notice, and never passes for a new night.
    """
    draft = league.draft
    is_new = draft is not None and not draft.replaces
    dom.set_text("#enter", _("Continue the night") if is_new else _("Enter a night"))
    dom.show("#unsaved-edit", draft is not None and draft.is_changed_edit)
    if draft and draft.replaces:
        dom.set_text(
            "#unsaved-edit p", _("Your edit of {night} is not saved.", night=view.night_name(draft.replaces))
        )


class StandingsScreen(Screen):
    """The table, the race, and the ways to post them."""

    def listen(self) -> None:
        page = self.page
        self.season = Season([], {})
        self.table = StandingsTable(page, "#standings", "#all-rows", link="player")
        page.on_click("#copy-standings", lambda: clipboard.copy(view.as_text(self.posted())))
        page.on_click("#copy-standings-link", self.copy_link)
        page.on_click("#standings-csv", self.download_standings)
        page.on_click("#results-csv", self.download_results)
        page.on_click("#print", lambda: window.print())
        page.on_window("beforeprint", lambda: self.table.show_more(len(self.table.rows)))

    def posted(self) -> posting.Posted:
        return posting.of_league(self.league, self.table.rows)

    def copy_link(self) -> None:
        posted = posting.with_history(self.league, self.season, with_money=fields.ticked("#link-money"))
        clipboard.copy(links.address(standings=posting.pack(posted)))

    def show(self) -> None:
        _draw_draft(self.league)
        self.page.run("screen", self.draw())

    async def draw(self) -> None:
        season = self.season = await self.workspace.season()
        self.table.show(season.rows)
        dom.show("#no-standings", not season.rows)
        dom.show(".with-standings", bool(season.rows))
        dom.set_text("#standings-basis", view.counting_rules(self.posted()))
        dom.fill("#failures", view.failures(self.league, season))
        dom.refill("#race", view.race(self.league, season))

    def download_standings(self) -> None:
        headings = (_("Rank"), _("Player"), _("Points"), _("Played"))
        self.download(_("Standings"), exports.standings_csv(self.table.rows, headings))

    def download_results(self) -> None:
        self.download(_("Results"), exports.results_csv(self.league))

    def download(self, what: str, csv: str) -> None:
        files.download_csv(f"{self.league.name[:60]} {what}", csv)


class NightsScreen(Screen):
    """The nights, newest first. Each unfolds to show its results."""

    def listen(self) -> None:
        self.page.on_click("#enter", self.enter)
        self.page.on_click("#discard-edit", self.discard_edit)
        self.page.on("toggle", "[data-night]", lambda details: events.spawn(self.unfold(details)))
        self.page.on("click", "[data-edit-night]", self.edit)
        self.page.on("click", "[data-delete-night]", self.delete)
        self.page.on("click", "[data-night-message]", self.copy_message)
        self.page.on("click", "[data-night-link]", self.copy_link)
        self.page.on("click", "[data-night-file]", self.download)
        self.page.on_click("#all-nights", lambda: self.draw(len(self.league.nights)))

    def show(self) -> None:
        _draw_draft(self.league)
        self.draw(FIRST_NIGHTS)

    def draw(self, most: int) -> None:
        nights = self.league.nights
        dom.fill("#nights", [view.night_row(night) for night in nights[::-1][:most]])
        dom.show("#all-nights", len(nights) > most)
        dom.show("#no-nights", not nights)

    async def unfold(self, details: Element) -> None:
        if self.workspace.shown_screen != "nights" or not details.isConnected:  # A toggle is told late.
            return
        night = editing.night_with_id(self.league, dom.data(details, "night"))
        rules = self.league.rules
        scores = await slices.finish(scoring.score_night(night, parse(rules.formula), rules.split_ties))
        place = details.querySelector("div")
        if place:
            dom.fill_element(place, view.night_results(night, scores))

    def copy_message(self, button: Element) -> None:
        night = editing.night_with_id(self.league, dom.data(button, "night-message"))
        clipboard.copy(view.night_as_text(self.league, night, self.workspace.season_at_once()))

    def copy_link(self, button: Element) -> None:
        night = editing.night_with_id(self.league, dom.data(button, "night-link"))
        clipboard.copy(links.address(night=packing.pack(handing.write(self.league, night))))

    def download(self, button: Element) -> None:
        night = editing.night_with_id(self.league, dom.data(button, "night-file"))
        files.download(
            f"peluang-night-{night.date}.json", handing.write(self.league, night), "application/json"
        )

    def enter(self) -> None:
        draft = self.league.draft
        if not draft or draft.replaces:
            self.start(Message("starting a night"), Draft(entry.start(self.league, clock.today())))
        dom.hide("#backup-offer")
        self.workspace.go("entry")

    def edit(self, button: Element) -> None:
        night = editing.night_with_id(self.league, dom.data(button, "edit-night"))
        draft = self.league.draft
        if not draft or draft.replaces != night:
            self.start(Message("editing {night}", night=view.night_name(night)), Draft(night, replaces=night))
        self.workspace.go("entry")

    def start(self, what: Message, draft: Draft) -> None:
        left = self.league.draft
        self.workspace.change(what, lambda league: editing.start_draft(league, draft))
        if left and left.is_changed_edit:
            dom.toast(
                _(
                    "Your unsaved edit of {night} is discarded. Undo brings it back.",
                    night=view.night_name(left.night),
                )
            )

    def discard_edit(self) -> None:
        assert self.league.draft
        night = self.league.draft.night
        what = Message("discarding {night}", night=view.night_name(night))
        self.commit(what, lambda league: editing.discard_draft(league, night.id))

    def delete(self, button: Element) -> None:
        night = editing.night_with_id(self.league, dom.data(button, "delete-night"))
        what = Message("deleting {night}", night=view.night_name(night))
        self.commit(what, lambda league: editing.delete_night(league, night.id))
        dom.focus("#undo")
