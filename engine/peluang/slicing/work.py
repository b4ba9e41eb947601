"""Long work is a generator that yields often, so that a page can stay responsive and cancel it."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

Item = TypeVar("Item")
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


def each(function: Callable[[Item], Outcome], items: Iterable[Item]) -> Work[list[Outcome]]:
    """What `function` gives for each item."""
    outcomes = []
    for item in items:
        outcomes.append(function(item))
        yield
    return outcomes


def at_once(function: Callable[[Item], Outcome], item: Item) -> Work[Outcome]:
    """A quick call, for where work is expected."""
    yield
    return function(item)
