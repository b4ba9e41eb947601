"""The teams' settings: how many, what to mix and balance by, the private rules, and the history."""

from js import Element

from peluang import InputError
from peluang.errors import Message
from peluang.lists import team_steps
from peluang.lists.model import NameList, Plan
from peluang.text import clean, shortened
from peluang_site.browser import dom, fields
from peluang_site.browser.page import Page
from peluang_site.tools.teams import view
from peluang_site.tools.teams.state import TeamsState
from peluang_site.widgets.name_list.library import Library

LONGEST_TITLE = 80
MOST_TITLES = 1000


class Settings:
    """Each control changes its own part of the list's plan."""

    def __init__(self, page: Page, library: Library) -> None:
        self.library = library
        self.state = page.visit.state(TeamsState)
        self.drawn_plan: Plan | None = None
        self.drawn: dict[str, object] = {}
        page.on_edit("#plan", self.take_amount_if_valid)
        page.on("toggle", "#wishes, #rules", lambda _details: self.draw())
        page.on("change", "#mix", self.take_mix)
        page.on("change", "#balance", self.take_balance)
        page.on("change", "#new-partners", self.take_new_partners)
        page.on_typing("#titles", self.take_titles)
        page.on("click", "[data-add-rule]", self.add_rule)
        page.on("click", "[data-remove-rule]", self.remove_rule)
        page.on("click", "[data-forget]", self.forget)

    @property
    def names(self) -> NameList:
        return self.library.current

    def draw(self) -> None:
        """Show the plan. A list that has none yet leaves the number of teams as it is."""
        names, plan = self.names, self.names.plan
        earlier = self.drawn_plan or Plan()
        if plan.mode and (plan.mode, plan.amount) != (earlier.mode, earlier.amount):
            fields.choose("mode", plan.mode)
            fields.put("#amount", plan.amount)
        if plan.titles != _typed_titles() and plan.titles != earlier.titles:
            fields.put("#titles", "\n".join(plan.titles))
        self.drawn_plan = plan
        is_order = fields.chosen("mode") == "order"
        dom.find("#amount-box").disabled = is_order
        dom.show("#wishes", not is_order)
        dom.set_text("#wishes-in-use", view.wishes_in_use(names))
        if not dom.find("#wishes").open:
            return
        if self.has_changed("columns", (names.reading, plan.mix, plan.balance)):
            dom.refill("#by-columns", view.column_menus(names))
        if self.has_changed("history", (names.history, names.people, plan.new_partners)):
            dom.refill("#history", view.history(names))
        if self.has_changed("rules", (names.people, plan.apart, plan.together)):
            dom.fill("#rule-list", view.rules(names))
        if dom.find("#rules").open and self.has_changed("people", names.people):
            dom.fill("#rule-people", view.people_to_tap(names.people))

    def has_changed(self, part: str, shown: object) -> bool:
        """Whether this part would show something other than when it was last drawn."""
        changed = self.drawn.get(part) != shown
        self.drawn[part] = shown
        return changed

    def take_amount(self) -> None:
        """Keep the mode and the number. A bad number is an error at its field."""
        mode = fields.chosen("mode")
        amount = self.names.plan.amount if mode == "order" else fields.whole("#amount")
        if (mode, amount) != (self.names.plan.mode, self.names.plan.amount):
            self.library.change(team_steps.change_plan(lambda plan: plan._replace(mode=mode, amount=amount)))

    def take_amount_if_valid(self) -> None:
        """A half-typed number is not scolded until Shuffle."""
        if dom.exists("#amount:invalid") or not fields.text("#amount"):
            self.draw()
        else:
            self.take_amount()

    def take_mix(self, menu: Element) -> None:
        column = menu.value
        self.library.change(team_steps.change_plan(lambda plan: plan._replace(mix=column)))

    def take_balance(self, menu: Element) -> None:
        column = menu.value
        self.library.change(team_steps.change_plan(lambda plan: plan._replace(balance=column)))

    def take_new_partners(self, box: Element) -> None:
        is_on = box.checked
        self.library.change(team_steps.change_plan(lambda plan: plan._replace(new_partners=is_on)))

    def take_titles(self) -> None:
        before, after = self.names.plan.titles, _typed_titles()
        if before == after:
            return
        rename = team_steps.change_plan(lambda plan: plan._replace(titles=after))
        undoable = self.state.undoable(self.library)
        what = Message("the teams’ names")
        if undoable and undoable[-1].what.template == what.template:
            self.library.change(rename)  # Typing is undone as a whole.
        else:
            undo = team_steps.change_plan(lambda plan: plan._replace(titles=before))
            self.state.change(self.library, what, rename, undo)

    def add_rule(self, button: Element) -> None:
        tapped = dom.find_all("#rule-people :checked")
        with fields.about("#keep-apart"):
            if len(tapped) < 2:
                raise InputError("Tap two or more people first.")
        group = tuple(box.value for box in tapped)
        for box in tapped:
            box.checked = False
        self.library.change(team_steps.set_rule(dom.data(button, "add-rule"), group, True))

    def remove_rule(self, button: Element) -> None:
        kind = dom.data(button, "remove-rule")
        group = tuple(dom.data(button, "people").split("\t"))
        remove, undo = team_steps.set_rule(kind, group, False), team_steps.set_rule(kind, group, True)
        self.state.change(self.library, Message("removing a rule"), remove, undo)

    def forget(self, button: Element) -> None:
        split = next(used for used in self.names.history if used.id == dom.data(button, "forget"))
        what = Message("forgetting earlier teams")
        self.state.change(self.library, what, team_steps.forget(split.id), team_steps.use(split))


def _typed_titles() -> tuple[str, ...]:
    lines = fields.text("#titles").rstrip().splitlines()[:MOST_TITLES]
    return tuple(shortened(clean(line), LONGEST_TITLE) for line in lines)
