"""Entering a night. Every tap is saved, so a half-entered night survives a reload."""

from typing import Any

from peluang import InputError, names
from peluang.formula import parse
from peluang.league import editing, entry, model, pasted_order
from peluang.league.model import Night, Result
from peluang.numerals import parse_whole, plain
from peluang.text import clean
from peluang_site.browser import dom, fields
from peluang_site.browser.page import Event
from peluang_site.tools.league.screens.base import Screen
from peluang_site.tools.league.screens.entry import view
from peluang_site.views.language import _
from peluang_site.widgets.name_list import view as names_view

AMOUNTS = ("buy_in", "rebuy_price", "addon_price", "pool", "weight")
COUNTS = ("players", "paid")


class Entry(Screen):
    def listen(self) -> None:
        self.unfolded = ""
        self.asked_for_winnings = False
        page = self.page
        page.on("change", "[data-came]", self.tick)
        page.on_click("#everyone", lambda: self.admit(list(self.league.roster[: view.MOST_TICKS])))
        page.on_click("#add-entrant", self.add_typed)
        page.on("click", "[data-bust]", self.bust)
        page.on("click", "[data-unfold]", self.unfold)
        page.on("input", "[data-count]", self.count)
        page.on("input", "[data-winnings]", self.take_winnings)
        page.on_typing("#night-facts, #more-facts", self.read_facts)
        page.on_click("#use-list", self.use_list)
        page.on_click("#save-night", self.save)
        page.on_click("#discard-night", self.discard)

    @property
    def night(self) -> Night:
        assert self.league.draft
        return self.league.draft.night

    @property
    def needs_winnings(self) -> bool:
        used = parse(self.league.rules.formula).variables
        return "w" in used or ("m" in used and self.night.paid is None)

    def store(self, night: Night, typed_in: str = "") -> None:
        assert self.league.draft
        self.keep(self.league._replace(draft=self.league.draft._replace(night=night)), typed_in)

    def show(self) -> None:
        night, self.unfolded, self.asked_for_winnings = self.night, "", False
        for name in ("date", "title", "format"):
            fields.put(f"#night-{name}", getattr(night, name))
        for name in AMOUNTS + COUNTS:
            value = getattr(night, name)
            fields.put(f"#night-{name}", "" if value == Night._field_defaults[name] else plain(value))
        for field in ("#night-date", "#night-pool", "#save-night"):
            fields.clear(field)
        dom.fill("#order-left-out")
        self.draw()

    def draw(self) -> None:
        dom.refill("#came", view.ticks(self.league.roster, self.night))
        dom.show("#everyone", len(self.night.results) < min(len(self.league.roster), view.MOST_TICKS))
        dom.refill("#entrants", view.entrants(self.night, self.unfolded, self.needs_winnings))
        self.draw_progress()

    def draw_progress(self) -> None:
        dom.set_text("#night-progress", view.progress(self.night))

    def result(self, event: Event) -> Result:
        return self.night.results[_row(event)]

    def tick(self, event: Event) -> None:
        change = entry.join if event.target.checked else entry.leave
        self.store(change(self.night, event.target.dataset.came))
        self.draw()

    def add_typed(self) -> None:
        with fields.about("#entrant-name"):
            self.admit([model.read_name(name) for name in names.parse(fields.text("#entrant-name")) or [""]])
        fields.put("#entrant-name", "")
        dom.focus("#entrant-name")

    def admit(self, players: list[str]) -> None:
        """Newcomers join the roster when the night is saved."""
        night = self.night
        known = [*self.league.roster, *(result.player for result in night.results)]
        for player in editing.spellings(known, players).values():
            night = entry.join(night, player)
        self.store(night)
        self.draw()

    def bust(self, event: Event) -> None:
        result = self.result(event)
        self.store((entry.unbust if result.place else entry.bust)(self.night, result))
        fields.clear("#save-night")
        self.draw()

    def unfold(self, event: Event) -> None:
        player = self.result(event).player
        self.unfolded = "" if player == self.unfolded else player
        self.draw()

    def revise(self, event: Event, **values: Any) -> None:
        """Only the row's own text is drawn again, so that typing is not disturbed."""
        result = self.result(event)._replace(**values)
        self.store(entry.update(self.night, result), event.target.id)
        dom.fill(f"#bust-{_row(event)}", view.standing(result))
        self.draw_progress()

    def count(self, event: Event) -> None:
        field = event.target
        self.revise(
            event, **{field.dataset.count: fields.whole(f"#{field.id}") if field.value else int(field.min)}
        )

    def take_winnings(self, event: Event) -> None:
        self.revise(event, winnings=_amount(f"#{event.target.id}") or 0)

    def read_facts(self) -> None:
        if not self.page.book or not self.league.draft:
            return
        facts: dict[str, Any] = {name: _amount(f"#night-{name}") for name in AMOUNTS}
        for name in COUNTS:
            with fields.about(f"#night-{name}"):
                typed = fields.text(f"#night-{name}").strip()
                facts[name] = parse_whole(typed, 0, model.MAX_COUNT) if typed else None
        facts = {
            name: Night._field_defaults[name] if value is None else value for name, value in facts.items()
        }
        before = self.night.format
        self.store(
            self.night._replace(
                date=fields.text("#night-date"),
                title=clean(fields.text("#night-title")),
                format=int(fields.text("#night-format")),
                **facts,
            ),
            "facts",
        )
        if self.night.format != before:
            self.draw()

    def use_list(self) -> None:
        with fields.about("#order"):
            listed, left_out = pasted_order.read(fields.text("#order"), self.league.roster)
            self.store(entry.from_list(self.night, self.league.roster, listed))
        dom.fill("#order-left-out", names_view.left_out(left_out))
        fields.put("#order", "")
        self.draw()
        dom.reveal("#entrants")

    def save(self) -> None:
        self.read_facts()
        for field in dom.find_all("[data-winnings]"):
            _amount(f"#{field.id}")
        for field in dom.find_all("[data-count]"):
            if field.value:
                fields.whole(f"#{field.id}")
        night = entry.finished(self.night)
        with fields.about("#save-night"):
            league = editing.save_night(self.league, night)
            if (
                self.needs_winnings
                and not self.asked_for_winnings
                and not any(r.winnings for r in night.results)
            ):
                self.asked_for_winnings = True
                raise InputError("The formula needs winnings. Enter them, or save again if nobody won money.")
        self.commit(league, _("Saved."), "standings")
        dom.show("#backup-offer")

    def discard(self) -> None:
        self.commit(self.league._replace(draft=None), _("Discarded. Undo brings it back."), "nights")


def _row(event: Event) -> int:
    row = event.target.closest("[data-entrant]")
    assert row
    return int(row.dataset.entrant)


def _amount(selector: str) -> float | None:
    value = fields.amount(selector)
    with fields.about(selector):
        model.check_amounts([value])
    return value
