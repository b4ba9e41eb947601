"""The prizes page. The fragment says which series is open."""

from __future__ import annotations

import asyncio

from js import Element
from pyscript import window

from peluang import InputError
from peluang.names import entries
from peluang.names.model import MAX_ENTRIES, Person
from peluang.prizes import steps
from peluang.prizes.model import Kind, Series
from peluang.prizes.standing import Standing
from peluang.slicing import slices, work
from peluang.storage.stores import UnavailableError
from peluang.text import comparable
from peluang_site.browser import clipboard, dom, events, fields, files, links, persistence
from peluang_site.browser.page import Page
from peluang_site.tools.prizes import view, words
from peluang_site.tools.prizes.host import Host
from peluang_site.tools.prizes.people import People
from peluang_site.tools.prizes.prize_list import PrizeList
from peluang_site.tools.prizes.sealed_round import SealedRound
from peluang_site.tools.prizes.workspace import Workspace, stamp
from peluang_site.views.language import _
from peluang_site.widgets.kept.series import SeriesState
from peluang_site.widgets.kept.words import series_title
from peluang_site.widgets.name_list.panel import NameListPanel
from peluang_site.widgets.name_list.state import MOST_SECONDS_TO_LOAD, ListsState
from peluang_site.widgets.name_list.view import Options


class PrizesPage(Page):
    """Sets up a series, and then shows its stage and its record."""

    def preparation(self) -> events.Job | None:
        return self.wait_for_stores()

    async def wait_for_stores(self) -> None:
        loading_series = self.visit.state(SeriesState).loading
        if loading_lists := self.visit.state(ListsState).unfinished_loading():
            await loading_lists
        await asyncio.wait([loading_series], timeout=MOST_SECONDS_TO_LOAD)

    def open(self) -> None:
        self.state = self.visit.state(SeriesState)
        self.workspace = Workspace(self)
        self.list = NameListPanel(self, Options(weights=True, most_names=MAX_ENTRIES, counts_ranges=True))
        self.host = Host(self, self.workspace, self.begin)
        self.prize_list = PrizeList(self, self.workspace)
        self.people = People(self, self.workspace)
        self.sealed_round = SealedRound(self, self.workspace)
        self.lines_shown = 0
        self.workspace.changed.add_listener(self.draw)
        self.list.changed.add_listener(self.draw_draft)
        self.on_signal(self.state.saved.changed_elsewhere, self.follow_other_tab)
        self.on_signal(self.state.saved.save_ended, self.draw_keeping)
        self.on_window("hashchange", self.follow_link)
        self.on("change", "[name=kind]", self.choose_kind)
        self.on_click("#begin", lambda: self.run("begin", self.begin()))
        self.on_click("#copy", lambda: clipboard.copy(words.as_message(self.workspace.standing)))
        self.on_click("#csv", self.download)
        self.on_click("#print", window.print)
        self.on_window("beforeprint", self.draw_whole_record)
        self.on(
            "click",
            "[data-delete]",
            lambda button: self.run("delete", self.delete(dom.data(button, "delete"))),
        )
        if (
            fields.chosen("kind") == "arisan" and not self.workspace.draft.is_arisan
        ):  # Tapped before Python came.
            self.workspace.keep_draft(view.example(is_arisan=True))
        self.follow_link()
        self.list.open()

    def follow_link(self) -> None:
        """Open the series in the link, or else the one that was last worked on."""
        saved = self.state.saved.all()
        key = links.read("series")
        if key and key not in saved:
            dom.toast(_("That draw is not on this device."))
        elif not key and not links.read("new"):
            latest = max(saved, key=lambda key: _last_time(saved[key]), default="")
            key = latest if self.state.last_open is None else self.state.last_open
        self.show(key if key in saved else "")

    def show(self, key: str) -> None:
        self.stop("drawing")
        self.host.is_busy = False
        self.open_series(key)
        dom.fill("#confetti")
        self.draw()
        self.sealed_round.collect()

    def open_series(self, key: str) -> None:
        self.workspace.key = self.state.last_open = key
        dom.hide("#deleted")
        if key:
            links.write(series=key)
        elif self.state.saved.all():
            links.write(new="1")
        dom.find("#changing").open = not key

    def choose_kind(self, radio: Element) -> None:
        if self.workspace.key or self.host.is_busy:  # The choice stays on show during the first draw.
            fields.choose("kind", "arisan" if self.workspace.series.is_arisan else "prizes")
            return
        example = view.example(is_arisan=radio.value == "arisan")
        before = self.workspace.draft
        self.workspace.change(lambda draft: example._replace(title=draft.title))
        if not before.is_arisan and before.prizes != view.example().prizes:
            self.workspace.offer_undo(
                _("An arisan has no list of prizes."), lambda: self.workspace.change(lambda _: before)
            )

    async def begin(self) -> None:
        """Store the draft as a series, with the list's people as its entries."""
        if self.workspace.key:
            return
        await self.list.wait_until_read()
        present = self.list.require(1)
        draft = self.workspace.draft
        names = self.list.names
        people = names.people if draft.is_arisan else present
        repeated = set(map(comparable, names.reading.repeated))
        with fields.about("#names"):
            series = steps.with_entries(
                draft,
                await slices.finish(work.each(lambda person: entries.told_apart(person, repeated), people)),
            )
        if not series.prizes:
            raise InputError("Add a prize first.")
        if absent := [at for at, person in enumerate(people) if person.id in names.absent]:
            series = steps.mark(Kind.SITS_OUT, absent, stamp())(series)
        if not self.workspace.key:  # A second press may have got here first.
            persistence.ask()
            self.open_series(self.state.saved.add(series))
            self.workspace.keep_draft(view.example(draft.is_arisan))
            self.draw()

    def follow_other_tab(self) -> None:
        if self.host.is_busy:
            return
        if self.workspace.key and not self.state.saved.get(self.workspace.key):
            self.show("")
            return
        news = self.workspace.series.log[self.lines_shown :]
        if news and news[-1].kind is Kind.WON:
            self.run("drawing", self.host.follow_other_tab(news[-1]))
        else:
            self.draw()

    def draw(self) -> None:
        self.prize_list.draw()
        if self.host.is_busy:
            return
        standing = self.workspace.standing
        series, has_begun = standing.series, bool(self.workspace.key)
        self.lines_shown = len(series.log)
        dom.find("#prizes").setAttribute("data-showing", _showing(series, has_begun))
        fields.choose("kind", "arisan" if series.is_arisan else "prizes")
        dom.set_text("#record-title", series_title(series))
        dom.show("#waiting", standing.sealed is not None)
        dom.show("#sealing", standing.sealed is None and standing.next_prize is not None)
        self.people.draw()
        self.draw_keeping()
        if has_begun:
            self.host.draw(standing)
            dom.fill("#winners", view.winners(standing))
            dom.fill("#log ul", view.log(standing))
        else:
            self.draw_draft()

    def draw_draft(self) -> None:
        """Show the first prize, with the chances that the list would give."""
        if self.workspace.key or self.host.is_busy:
            return
        weights = tuple(map(_likely_weight, self.list.names.present))
        self.host.draw(Standing(self.workspace.draft._replace(weights=weights)))

    def draw_keeping(self) -> None:
        saved = self.state.saved
        dom.show("#unsaved", saved.failing)
        dom.show("#unread", bool(saved.unread))
        dom.show("#shelf", bool(saved.all() or saved.unread))
        dom.fill("#shelf ul", view.shelf(saved.all(), self.workspace.key))

    def draw_whole_record(self) -> None:
        standing = self.workspace.standing
        dom.fill("#winners", view.winners(standing, None))
        dom.fill("#log ul", view.log(standing, None))
        dom.find("#log").open = True

    def download(self) -> None:
        files.download_csv(series_title(self.workspace.series), words.as_csv(self.workspace.standing))

    async def delete(self, key: str) -> None:
        try:
            deleted = await self.state.saved.delete(key)
        except UnavailableError:
            raise InputError("This browser would not store it. Its storage may be blocked or full.") from None
        if deleted:
            self.show("" if key == self.workspace.key else self.workspace.key)
            what = _("Deleted {name}.", name=series_title(deleted))
            self.workspace.offer_undo(what, lambda: self.show(self.state.saved.add(deleted, key)))


def _likely_weight(person: Person) -> int:
    """The person's weight. One that is wrong is refused when the series begins."""
    return int(person.weight[:6]) if person.weight.isdecimal() else 1


def _last_time(series: Series) -> str:
    """What sorts series by their latest event. Ids sort by age."""
    return series.log[-1].id if series.log else ""


def _showing(series: Series, has_begun: bool) -> str:
    """The words by which the stylesheet hides what does not apply."""
    return f"{'arisan' if series.is_arisan else 'prizes'} {'begun' if has_begun else 'draft'}"
