"""The arithmetic behind one player's points."""

from typing import NamedTuple

from peluang.errors import InputError
from peluang.formula.evaluation import Formula, Variables
from peluang.formula.tree import Node


class Step(NamedTuple):
    """`filled` is the source with the values of its parts put in. A test's value is a `bool`."""

    source: str
    filled: list[str | float]
    value: float | bool


def explain(formula: Formula, variables: Variables) -> tuple[list[Step], float | InputError]:
    """The steps in the order taken, up to the points or the failure."""
    text, steps = formula.text, []
    known: dict[Node, float] = {}

    def watch(node: Node, value: float | list[float]) -> None:
        if isinstance(value, list):
            return
        known[node] = value
        if node.kind in ("number", "variable", "group", "if") or (
            node.kind == "unary" and node.children[0].kind == "number"
        ):
            return
        filled: list[str | float] = []
        at = node.span[0]
        for child in node.children:
            if child in known:
                filled += [text[at : child.span[0]], known[child]]
                at = child.span[1]
        is_test = node.kind in ("comparison", "and", "or")
        steps.append(
            Step(node.source(text), [*filled, text[at : node.span[1]]], bool(value) if is_test else value)
        )

    try:
        return steps, formula.trace(variables, watch)
    except InputError as error:
        return steps, error
