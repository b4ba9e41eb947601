"""The blinds: proposing them, and editing their rows."""

from __future__ import annotations

from js import Element

from peluang import InputError
from peluang.errors import Message
from peluang.league.live import blinds, steps
from peluang.league.live.model import MAX_CHIPS, MAX_LEVELS, MAX_MINUTES, Level, Live, Plan
from peluang.text.numerals import parse_amount, parse_whole, plain
from peluang_site.browser import clock, dom, fields
from peluang_site.tools.league.screens.live import view
from peluang_site.tools.league.screens.live.part import Part, put_unless_in_use

MOST_PLAYERS = 1000
MOST_HOURS = 24


class Structure(Part):
    """The plan's fields count once Propose is pressed. A row's count as each is left."""

    def listen(self) -> None:
        self.drawn_plan: Plan | None = None
        self.drawn_levels: tuple[Level, ...] = ()
        self.page.on_click("#propose", self.propose)
        self.page.on("change", "#rebuy-levels", lambda _field: self.take_rebuy_levels())
        self.page.on("change", "[data-cell]", self.take_cell)
        self.page.on("click", "[data-row-action]", self.act_on_row)

    def draw(self) -> None:
        setup = self.live.setup
        put_unless_in_use("#rebuy-levels", setup.rebuy_levels or "")
        dom.find("#plan-players").setAttribute("placeholder", str(self.expected_players()))
        if setup.plan != self.drawn_plan:
            self.drawn_plan = setup.plan
            for name in ("stack", "chip", "level_minutes", "break_every", "break_minutes"):
                fields.put(f"#plan-{name}", getattr(setup.plan, name))
            fields.put("#plan-hours", plain(round(setup.plan.total_minutes / 60, 2)))
            dom.find("#plan-ante").checked = setup.plan.ante
        if [level.is_break for level in setup.levels] != [level.is_break for level in self.drawn_levels]:
            dom.refill("#levels", view.level_rows(setup.levels))
        else:
            self.put_changed_cells(setup.levels)
        self.drawn_levels = setup.levels

    def put_changed_cells(self, levels: tuple[Level, ...]) -> None:
        """Only the values are written, so that a tap on its way to the next field still finds it."""
        for row, (level, drawn) in enumerate(zip(levels, self.drawn_levels, strict=True)):
            if level != drawn:
                for name in ("minutes",) if level.is_break else Level._fields:
                    fields.put(f"#{name}-of-{row}", getattr(level, name))

    def expected_players(self) -> int:
        came = len(self.night.results)
        return came if came >= 2 else self.live.setup.plan.players

    def read_plan(self) -> Plan:
        with fields.about("#plan-hours", named=True):
            hours = parse_amount(fields.text("#plan-hours"))
            if not 0 < hours <= MOST_HOURS:
                raise InputError("Enter a number from {low} to {high}.", low=0, high=MOST_HOURS)
        return Plan(
            players=_whole("#plan-players", 2, MOST_PLAYERS, blank=self.expected_players()),
            stack=_whole("#plan-stack", 1, 10**9),
            chip=_whole("#plan-chip", 1, 10**7),
            level_minutes=_whole("#plan-level_minutes", 1, MAX_MINUTES),
            total_minutes=round(hours * 60),
            break_every=_whole("#plan-break_every", 0, MAX_LEVELS, blank=0),
            break_minutes=_whole("#plan-break_minutes", 1, MAX_MINUTES, blank=Plan().break_minutes),
            ante=fields.ticked("#plan-ante"),
        )

    def propose(self) -> None:
        plan, now = self.read_plan(), clock.milliseconds()
        with fields.about("#propose"):
            levels = blinds.propose(plan)

        def step(live: Live) -> Live:
            changed = steps.with_levels(live, levels, now)
            return changed._replace(setup=changed.setup._replace(plan=plan))

        self.change_live(Message("the blinds"), step)

    def take_rebuy_levels(self) -> None:
        last = _whole("#rebuy-levels", 0, MAX_LEVELS, blank=0)
        self.change_setup(Message("the end of rebuys"), lambda setup: setup._replace(rebuy_levels=last))

    def take_cell(self, field: Element) -> None:
        row, name = int(dom.data(field, "row")), dom.data(field, "cell")
        old = self.drawn_levels[row]
        least, most = (0 if name == "ante" else 1), (MAX_MINUTES if name == "minutes" else MAX_CHIPS)
        value = _whole(f"#{field.id}", least, most, blank=0 if name == "ante" else None)
        with fields.about(f"#{field.id}", named=True):
            self.replace_row(row, [blinds.with_value(old, name, value)])

    def act_on_row(self, menu: Element) -> None:
        row, action = int(dom.data(menu, "row")), dom.data(menu, "row-action")
        level = self.drawn_levels[row]
        added = {
            "delete": [],
            "level": [level, level],
            "break": [level, Level(self.live.setup.plan.break_minutes)],
        }
        self.replace_row(row, added[action])

    def replace_row(self, row: int, new: list[Level]) -> None:
        old, now = self.drawn_levels[row], clock.milliseconds()
        self.change_live(Message("the blinds"), lambda live: steps.replace_row(live, row, old, new, now))


def _whole(selector: str, least: int, most: int, blank: int | None = None) -> int:
    with fields.about(selector, named=True):
        if blank is not None and not fields.text(selector).strip():
            return blank
        return parse_whole(fields.text(selector), least, most)
