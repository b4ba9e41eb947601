"""Long work is a generator that yields often, so that a page can stay responsive and cancel it."""

from collections.abc import Generator
from typing import TypeVar

Outcome = TypeVar("Outcome")
Work = Generator[None, None, Outcome]


def finish(work: Work[Outcome]) -> Outcome:
    """The outcome of the work, done all at once."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            outcome: Outcome = done.value
            return outcome
