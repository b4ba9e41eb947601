"""Entering a night. Every tap is saved, so a half-entered night survives a reload."""

from js import Element

from peluang import InputError, names
from peluang.league import editing, entry, model, pasted_order
from peluang.league.model import Night, Result
from peluang_site.browser import dom, fields
from peluang_site.tools.league.screens.base import Screen
from peluang_site.tools.league.screens.entry import facts, view
from peluang_site.views.language import _


class EntryScreen(Screen):
    """Who came, and the order that they went out in."""

    def listen(self) -> None:
        self.unfolded_player = ""
        self.asked_for_winnings = False
        page = self.page
        page.on("change", "[data-came]", self.tick)
        page.on_click("#everyone", lambda: self.admit(list(self.league.roster[: view.MOST_TICKS])))
        page.on_click("#add-entrant", self.add_typed)
        page.on("click", "[data-bust]", self.bust)
        page.on("click", "[data-unfold]", self.unfold)
        page.on("input", "[data-count]", self.take_count)
        page.on("input", "[data-winnings]", self.take_winnings)
        page.on_typing("#night-facts, #more-facts", self.take_facts)
        page.on_click("#use-list", self.use_list)
        page.on_click("#save-night", self.save)
        page.on_click("#discard-night", self.discard)

    @property
    def night(self) -> Night:
        assert self.league.draft
        return self.league.draft.night

    @property
    def needs_winnings(self) -> bool:
        return entry.needs_winnings(self.league.rules, self.night)

    def keep_night(self, night: Night, typed_in: str = "") -> None:
        assert self.league.draft
        draft = self.league.draft._replace(night=night)
        self.workspace.keep(self.league._replace(draft=draft), typed_in)

    def show(self) -> None:
        self.unfolded_player = ""
        self.asked_for_winnings = False
        facts.put(self.night)
        for field in ("#night-date", "#night-pool", "#save-night"):
            fields.clear_error(field)
        dom.fill("#order-left-out")
        self.draw()

    def draw(self) -> None:
        dom.refill("#came", view.ticks(self.league.roster, self.night))
        dom.show("#everyone", len(self.night.results) < min(len(self.league.roster), view.MOST_TICKS))
        dom.refill("#entrants", view.entrants(self.night, self.unfolded_player, self.needs_winnings))
        self.draw_progress()

    def draw_progress(self) -> None:
        dom.set_text("#night-progress", view.progress(self.night))

    def result_at(self, control: Element) -> Result:
        """The result of the row that this control is in."""
        return self.night.results[_row_number(control)]

    def tick(self, box: Element) -> None:
        player = dom.data(box, "came")
        if box.checked:
            self.keep_night(entry.join(self.night, player))
        else:
            self.keep_night(entry.leave(self.night, player))
        self.draw()

    def add_typed(self) -> None:
        with fields.about("#entrant-name"):
            typed = names.parse(fields.text("#entrant-name")) or [""]  # A blank gets read_name's message.
            self.admit([model.read_name(name) for name in typed])
        fields.put("#entrant-name", "")
        dom.focus("#entrant-name")

    def admit(self, players: list[str]) -> None:
        """Add these players to the night. Newcomers join the roster when it is saved."""
        night = self.night
        known = [*self.league.roster, *(result.player for result in night.results)]
        for player in editing.spellings(known, players).values():
            night = entry.join(night, player)
        self.keep_night(night)
        self.draw()

    def bust(self, button: Element) -> None:
        result = self.result_at(button)
        if result.place:
            self.keep_night(entry.unbust(self.night, result))
        else:
            self.keep_night(entry.bust(self.night, result))
        fields.clear_error("#save-night")
        self.draw()

    def unfold(self, button: Element) -> None:
        player = self.result_at(button).player
        self.unfolded_player = "" if player == self.unfolded_player else player
        self.draw()

    def revise(self, field: Element, result: Result) -> None:
        """Keep a typed change. Only the row's own text is drawn again, so that typing is not disturbed."""
        self.keep_night(entry.update(self.night, result), typed_in=field.id)
        dom.fill(f"#bust-{_row_number(field)}", view.standing(result))
        self.draw_progress()

    def take_count(self, field: Element) -> None:
        count = fields.whole(f"#{field.id}") if field.value else int(field.min)
        self.revise(field, _with_count(self.result_at(field), dom.data(field, "count"), count))

    def take_winnings(self, field: Element) -> None:
        winnings = facts.read_amount(f"#{field.id}") or 0
        self.revise(field, self.result_at(field)._replace(winnings=winnings))

    def take_facts(self) -> None:
        if not self.workspace.opened or not self.league.draft:
            return
        format_before = self.night.format
        self.keep_night(facts.read(self.night), typed_in="facts")
        if self.night.format != format_before:
            self.draw()

    def use_list(self) -> None:
        with fields.about("#order"):
            listed, left_out = pasted_order.read(fields.text("#order"), self.league.roster)
            self.keep_night(entry.from_list(self.night, self.league.roster, listed))
        dom.fill("#order-left-out", view.left_out(left_out))
        fields.put("#order", "")
        self.draw()
        dom.reveal("#entrants")

    def save(self) -> None:
        self.take_facts()
        _check_typed_results()
        night = entry.finished(self.night)
        with fields.about("#save-night"):
            league = editing.save_night(self.league, night)
            nobody_won_money = not any(result.winnings for result in night.results)
            if self.needs_winnings and nobody_won_money and not self.asked_for_winnings:
                self.asked_for_winnings = True
                raise InputError("The formula needs winnings. Enter them, or save again if nobody won money.")
        self.commit(league, _("Saved."), then="standings")
        dom.show("#backup-offer")

    def discard(self) -> None:
        self.commit(self.league._replace(draft=None), _("Discarded. Undo brings it back."), then="nights")


def _row_number(control: Element) -> int:
    row = control.closest("[data-entrant]")
    assert row
    return int(dom.data(row, "entrant"))


def _with_count(result: Result, name: str, count: int) -> Result:
    values = result._asdict()
    values[name] = count
    return Result(**values)


def _check_typed_results() -> None:
    """Refuse any field that still holds what could not be read when it was typed."""
    for field in dom.find_all("[data-winnings]"):
        facts.read_amount(f"#{field.id}")
    for field in dom.find_all("[data-count]"):
        if field.value:
            fields.whole(f"#{field.id}")
