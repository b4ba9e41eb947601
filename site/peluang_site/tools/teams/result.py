"""The teams on the stage: swapping people, using the split, and passing it on."""

from js import Element
from pyscript import window

from peluang.errors import Message
from peluang.lists import splitting, team_steps
from peluang.lists.model import NameList, Split
from peluang.lists.steps import Step
from peluang.teams import problem
from peluang_site.browser import clipboard, clock, dom, files, motion
from peluang_site.browser.page import Page
from peluang_site.tools.teams import view
from peluang_site.tools.teams.state import TeamsState
from peluang_site.views.language import _, say
from peluang_site.widgets.name_list.library import Library

DEALT_IN = [{"opacity": 0, "translate": "0 -1.5em", "scale": 1.4, "offset": 0}]
# Past this many names, dealing them out would only slow the page down.
MOST_DEALT = 120
LONGEST_ANNOUNCEMENT = 600


class Result:
    """The list's last split, or the plan's empty cards until there is one."""

    def __init__(self, page: Page, library: Library) -> None:
        self.page = page
        self.library = library
        self.state = page.visit.state(TeamsState)
        self.drawn: object = None
        page.on("click", "[data-person]", self.tap)
        page.on_click("#use", self.toggle_used)
        page.on_click("#fit-in", self.fit_in)
        page.on_click("#undo", self.undo)
        page.on_click("#copy", lambda: clipboard.copy(view.as_text(self.names, self.split)))
        page.on_click("#csv", self.download)
        page.on_click("#print", lambda: window.print())

    @property
    def names(self) -> NameList:
        return self.library.current

    @property
    def split(self) -> Split:
        assert self.names.split
        return self.names.split

    def draw(self, planned_teams: int) -> None:
        """Show the result, and what there is to say of it."""
        names = self.names
        undoable = self.state.undoable(self.library)
        dom.show("#undo", bool(undoable))
        if undoable:
            dom.set_text("#undo", _("Undo {what}", what=say(undoable[-1].what)))
        dom.show("#about-result", names.split is not None)
        dom.enable("#copy", names.split is not None)
        dom.find("#result").classList.toggle("waiting", names.split is None)
        if not names.split:
            self.drawn = None
            people = len(names.present)
            dom.fill("#result", view.waiting(problem.sizes(people, planned_teams) if planned_teams else []))
            dom.set_text("#result-heading", "")
            return
        self.draw_teams()
        is_used = splitting.is_used(names, self.split)
        dom.show("#use, #swap-hint", not self.split.is_order)
        dom.set_aria(dom.find("#use"), "pressed", is_used)
        dom.set_text("#use", _("✓ Used") if is_used else _("Use these teams"))
        dom.show("#unsaved-history", is_used and not self.library.key)
        dom.show("#outdated", splitting.is_outdated(names, self.split))
        dom.set_text("#result-heading", view.heading(names, self.split))
        dom.fill("#fairness", view.fairness(names, self.split))

    def draw_teams(self) -> None:
        names = self.names
        shown = (self.split, names.people, names.captains, names.plan.titles, names.plan.balance)
        if shown != self.drawn:
            self.drawn = shown
            dom.refill("#result", view.cards(names, self.split))
            dom.find("#result").style.cssText = view.projector_fit(names, self.split)

    def deal(self, seconds: float) -> None:
        """Animate the names into their teams, round by round as cards are dealt."""
        teams = [list(card.querySelectorAll("li")) for card in dom.find_all("#result > *")[:MOST_DEALT]]
        rounds = range(max(map(len, teams), default=0))
        in_turn = [team[at] for at in rounds for team in teams if at < len(team)]
        if len(in_turn) > MOST_DEALT:
            return
        for at, name in enumerate(in_turn):
            motion.animate(name, DEALT_IN, 0.25, delay=seconds * at / len(in_turn), easing="ease-out")
        self.page.later("deal", motion.duration(seconds), lambda: None)

    def finish_dealing(self) -> None:
        """Show at once the names that are still to come."""
        self.page.stop("deal")
        for name in dom.find_all("#result li"):
            motion.stop(name)

    def tap(self, button: Element) -> None:
        """Pick a person, or swap them with the one who is picked."""
        picked = dom.find_all("[data-person][aria-pressed=true]")
        for other in picked:
            dom.set_aria(other, "pressed", False)
        if not picked:
            dom.set_aria(button, "pressed", True)
            dom.toast(_("Now tap whom to swap {name} with.", name=button.textContent))
            return
        first, second = dom.data(picked[0], "person"), dom.data(button, "person")
        if any(first in team and second in team for team in self.split.teams):
            dom.set_aria(button, "pressed", first != second)
            return
        a, b = picked[0].textContent, button.textContent
        swap = team_steps.swap(self.split.id, clock.today(), first, second)
        self.adjust(Message("swapping {a} and {b}", a=a, b=b), swap)
        dom.toast(_("Swapped {a} and {b}.", a=a, b=b))

    def fit_in(self) -> None:
        self.adjust(Message("updating the teams"), team_steps.fit_in(self.split.id, clock.today()))

    def announce(self) -> None:
        """Have a screen reader say the result."""
        dom.announce(view.as_text(self.names, self.split)[:LONGEST_ANNOUNCEMENT])

    def adjust(self, what: Message, step: Step) -> None:
        self.state.change(self.library, what, step, undo=team_steps.show(self.split))

    def toggle_used(self) -> None:
        if splitting.is_used(self.names, self.split):
            self.library.change(team_steps.forget(self.split.id))
        else:
            self.library.change(team_steps.use(self.split._replace(date=clock.today())))

    def undo(self) -> None:
        undoable = self.state.undoable(self.library).pop()
        undoable.undo()
        if self.names.split:
            self.announce()
        dom.toast(_("Undid {what}.", what=say(undoable.what)))

    def download(self) -> None:
        title = f"{self.names.title} {_('Teams')}"
        files.download_csv(title, view.as_csv(self.names, self.split), self.split.date)
