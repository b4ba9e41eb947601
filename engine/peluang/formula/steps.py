"""The arithmetic behind one player's points."""

from typing import NamedTuple

from peluang.errors import InputError
from peluang.formula.evaluation import Formula, Variables
from peluang.formula.tree import Node


class Step(NamedTuple):
    """One operation in a formula, and its value. A test's value is a `bool`.

    `filled` is the source with the values of its parts put in.
    """

    source: str
    filled: list[str | float]
    value: float | bool


def explain(formula: Formula, variables: Variables) -> tuple[list[Step], float | InputError]:
    """The steps in the order taken, and the points or the failure that they lead to."""
    steps = []
    known: dict[Node, float] = {}

    def watch(node: Node, value: float | list[float]) -> None:
        if isinstance(value, list):
            return
        known[node] = value
        if _is_worth_showing(node):
            is_test = node.kind in ("comparison", "and", "or")
            shown = bool(value) if is_test else value
            steps.append(Step(node.source(formula.text), _filled(formula.text, node, known), shown))

    try:
        return steps, formula.trace(variables, watch)
    except InputError as error:
        return steps, error


def _is_worth_showing(node: Node) -> bool:
    """Whether `node` works something out, and does not just give a number or pass one on."""
    if node.kind == "unary":
        return node.children[0].kind != "number"
    return node.kind not in ("number", "variable", "group", "if")


def _filled(text: str, node: Node, known: dict[Node, float]) -> list[str | float]:
    """The source of `node` in pieces, with a value in place of each child whose value is known."""
    pieces: list[str | float] = []
    at, end = node.span
    for child in node.children:
        if child in known:
            pieces.append(text[at : child.span[0]])
            pieces.append(known[child])
            at = child.span[1]
    pieces.append(text[at:end])
    return pieces
