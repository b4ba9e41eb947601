"""The one loop. It applies a tool's messages in order, runs their effects, and has the page rendered."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from peluang.storage.signals import Signal
from peluang_site.loop.requests import Announce, Request
from peluang_site.loop.visit import Job, Visit, World
from peluang_site.views.faults import Fault, FieldError, with_fault
from peluang_site.views.markup import Node

Model = TypeVar("Model")

# Some browsers never answer for IndexedDB. The tool must start all the same.
MOST_SECONDS_TO_LOAD = 4


class Action(Protocol):
    """An effect that needs no page, such as a timer or a write. It answers only with `loop.send`."""

    def run(self, loop: "Loop[Any]") -> None:
        """Do it, or start it."""


Effect = Action | Request
# What an update gives back.
Next = tuple[Model, Sequence[Effect]]


def first_to_answer(
    updates: Sequence[Callable[[Model, object, World], Next[Model]]],
    model: Model,
    message: object,
    world: World,
) -> Next[Model]:
    """For a tool whose update is split over several modules, each of which ignores the others' messages."""
    for update in updates:
        changed, effects = update(model, message, world)
        if changed is not model or effects:
            return changed, effects
    return model, []


class Screen(Protocol):
    """The tool's page, for as long as it is open."""

    def render(self) -> None:
        """Bring the page in line with the loop's `parts()`."""

    def perform(self, request: Request) -> None:
        """Do what an update asked of the page."""


class Program(Generic[Model]):
    """A tool: its first model, its update and its view. `start` are effects to run once in a visit."""

    def __init__(
        self,
        first: Model,
        update: Callable[[Model, object, World], Next[Model]],
        view: Callable[[Model], list[Node]],
        start: Sequence[Action] = (),
    ) -> None:
        self.first = first
        self.update = update
        self.view = view
        self.start = start

    def loop(self, visit: Visit) -> "Loop[Model]":
        """A new loop. `visit.one(program.loop)` gives the one that lasts the visit."""
        loop = Loop(self, visit)
        for effect in self.start:
            effect.run(loop)
        return loop


class Loop(Generic[Model]):
    """It goes on while other pages are shown, so leaving a page cancels nothing."""

    def __init__(self, program: Program[Model], visit: Visit) -> None:
        self.program = program
        self.visit = visit
        self.browser = visit.browser
        self.model = program.first
        self.fault: Fault | None = None
        self.screen: Screen | None = None
        # Tells listeners that messages have been applied, even while another page is shown.
        self.settled = Signal()
        # A page opens once these have finished.
        self.loading: list[asyncio.Task[None]] = []
        self._messages: deque[object] = deque()
        self._requests: deque[Request] = deque()
        self._named_jobs: dict[str, asyncio.Task[None]] = {}
        self._is_applying = False

    def parts(self) -> list[Node]:
        """The view of the model, with the last refusal beside its field."""
        return with_fault(self.program.view(self.model), self.fault)

    def press(self, message: object) -> None:
        """Send the message for a visitor's action, and clear the last field error."""
        self.fault = None
        self.send(message)

    def send(self, message: object) -> None:
        """Apply the message and those that follow from it at once, and then render."""
        self._messages.append(message)
        if self._is_applying:
            return
        self._is_applying = True
        try:
            while self._messages:
                self._apply(self._messages.popleft())
                if not self._messages:
                    self._show()
        finally:
            self._is_applying = False

    def _apply(self, message: object) -> None:
        """If the update or one of its writes raises an error, the model stays as it was."""
        try:
            model, effects = self.program.update(self.model, message, self.browser.world())
            for effect in effects:
                if isinstance(effect, Request):
                    self._requests.append(effect)
                else:
                    effect.run(self)
            self.model = model
        except Exception as error:
            # Drop queued announcements, so that a screen reader does not report a failed action as done.
            self._requests = deque(each for each in self._requests if not isinstance(each, Announce))
            if isinstance(error, FieldError):
                self.fault = error.fault
            else:
                self.browser.report(error)

    def _show(self) -> None:
        try:
            self.settled.send()
            if self.screen:
                self.screen.render()
            while self.screen and self._requests:
                self.screen.perform(self._requests.popleft())
        except Exception as error:
            self.browser.report(error)
        self._requests.clear()

    def start(self, job: Job, name: str = "") -> None:
        """Start a job. A named job cancels the last job of that name, so never give a write a name."""
        self.stop(name)
        task = self.browser.spawn(job)
        if name:
            self._named_jobs[name] = task

    def stop(self, name: str) -> None:
        """Drop the job of this name, if there is one."""
        task = self._named_jobs.pop(name, None)
        if task:
            task.cancel()

    def once_loaded(self, load: asyncio.Task[None], action: Callable[[], None]) -> None:
        """Call `action` once a store has loaded or timed out. The tool's page does not open until then."""

        async def wait() -> None:
            await asyncio.wait([load], timeout=MOST_SECONDS_TO_LOAD)
            action()

        if load.done():
            action()
        else:
            self.loading.append(self.browser.spawn(wait()))
