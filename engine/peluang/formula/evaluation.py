"""Turns a tree into closures, once, so that scoring a player is a few plain calls."""

import math
from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import Any

from peluang.errors import InputError, Span
from peluang.formula.arithmetic import COMPARISONS, FUNCTIONS, MAX_DECIMALS, OPERATORS, DecimalsError
from peluang.formula.tree import Node

Variables = Mapping[str, float]
# Gives a float, or a list of them where a table is wanted.
Compute = Callable[[Variables], Any]
Watch = Callable[[Node, Any], None]

NUMBER, TABLE, EITHER = "number", "table", "either"


class PastTableError(InputError):
    """Its span is that of the lookup."""


class Formula:
    def __init__(self, text: str, tree: Node, watch: Watch | None = None) -> None:
        self.text = text
        self.tree = tree
        self.variables = sorted(tree.variables())
        self._compute = _compile(tree, NUMBER, watch)

    def evaluate(self, variables: Variables) -> float:
        """A finite number, or an `InputError` that marks where it went wrong."""
        floats = {}
        for name in self.variables:
            try:
                value = floats[name] = float(variables[name])
            except (KeyError, TypeError, ValueError, OverflowError):
                value = math.nan
            if value - value:
                raise InputError("The variable {name} has no usable value.", name=name)
        points: float = self._compute(floats)
        return points + 0.0  # Never −0.

    def trace(self, variables: Variables, watch: Watch) -> float:
        """Evaluate, and show `watch` each part with its value as it is reached."""
        return Formula(self.text, self.tree, watch).evaluate(variables)


def _failure(cause: Exception, span: Span) -> InputError:
    if isinstance(cause, DecimalsError):
        return InputError("Decimals must be a whole number from 0 to {limit}.", limit=MAX_DECIMALS, span=span)
    if isinstance(cause, ZeroDivisionError):
        return InputError("This divides by zero.", span=span)
    if isinstance(cause, OverflowError):
        return InputError("This number is too large.", span=span)
    return InputError(
        "This has no real value, like the root of a negative number or the log of 0.", span=span
    )


def _misplaced(node: Node) -> Compute:
    """Fails only if it is reached, since a branch that is not taken is not evaluated."""

    def fail(_variables: Variables) -> None:
        if node.kind == "table":
            raise InputError("A table needs a place after it, as in [100, 85, 70][f].", span=node.span)
        raise InputError("Only a table can be followed by square brackets.", span=node.span)

    return fail


def _compile(node: Node, wanted: str, watch: Watch | None) -> Compute:
    if node.kind not in ("group", "if") and wanted == (NUMBER if node.kind == "table" else TABLE):
        return _misplaced(node)
    parts = []
    for at, child in enumerate(node.children):
        parts.append(_compile(child, _wanted_of(node, at, wanted), watch))
    compute = _BUILDERS[node.kind](node, parts)
    if watch is None:
        return compute

    def watched(variables: Variables) -> Any:
        value = compute(variables)
        watch(node, value)
        return value

    return watched


def _wanted_of(node: Node, at: int, wanted: str) -> str:
    if node.kind == "group" or (node.kind == "if" and (at % 2 or at == len(node.children) - 1)):
        return wanted
    if node.kind == "call" and node.words[0] in ("min", "max"):
        return EITHER
    return TABLE if node.kind == "index" and not at else NUMBER


def _number(node: Node, _parts: list[Compute]) -> Compute:
    value = float(node.words[0])
    return lambda _variables: value


def _unary(node: Node, parts: list[Compute]) -> Compute:
    (inner,) = parts
    if node.words[0] == "not":
        return lambda variables: 0.0 if inner(variables) else 1.0
    return inner if node.words[0] == "+" else lambda variables: -inner(variables)


def _constant(node: Node) -> float | None:
    """Most operands are plain numbers, and reading one is quicker than calling for it."""
    return float(node.words[0]) if node.kind == "number" else None


def _arithmetic(node: Node, parts: list[Compute]) -> Compute:
    first, start = parts[0], _constant(node.children[0])
    rest = tuple(
        (OPERATORS[symbol], part, _constant(child), (node.span[0], child.span[1]))
        for symbol, part, child in zip(node.words, parts[1:], node.children[1:], strict=True)
    )

    def compute(variables: Variables) -> Any:
        value = first(variables) if start is None else start
        for apply, part, constant, span in rest:
            other = part(variables) if constant is None else constant
            try:
                value = apply(value, other)
            except (ArithmeticError, ValueError) as cause:
                raise _failure(cause, span) from None
            if value - value:  # Only infinity less itself is not 0.
                raise _failure(OverflowError(), span)
        return value

    return compute


def _comparison(node: Node, parts: list[Compute]) -> Compute:
    first, rest = parts[0], list(zip(map(COMPARISONS.__getitem__, node.words), parts[1:], strict=True))

    def compute(variables: Variables) -> float:
        left = first(variables)
        for holds, part in rest:
            right = part(variables)
            if not holds(left, right):
                return 0.0
            left = right
        return 1.0

    return compute


def _logic(node: Node, parts: list[Compute]) -> Compute:
    decisive = node.kind == "or"
    early, late = float(decisive), float(not decisive)

    def compute(variables: Variables) -> float:
        for part in parts:
            if (part(variables) != 0.0) is decisive:
                return early
        return late

    return compute


def _conditions(_node: Node, parts: list[Compute]) -> Compute:
    branches, otherwise = list(zip(parts[:-1:2], parts[1::2], strict=True)), parts[-1]

    def compute(variables: Variables) -> Any:
        for condition, value in branches:
            if condition(variables):
                return value(variables)
        return otherwise(variables)

    return compute


def _table(node: Node, parts: list[Compute]) -> Compute:
    if all(child.kind == "number" for child in node.children):
        fixed = [float(child.words[0]) for child in node.children]
        return lambda _variables: fixed
    return lambda variables: [part(variables) for part in parts]


def _index(node: Node, parts: list[Compute]) -> Compute:
    table_of, place_of = parts

    def compute(variables: Variables) -> Any:
        table, place = table_of(variables), place_of(variables)
        if place % 1 or place < 1:
            raise InputError(
                "Tables count in whole numbers from 1, so they have no entry {place}.",
                place=place,
                span=node.span,
            )
        if place > len(table):
            raise PastTableError(
                "The table ends at {size}, so it has no entry {place}.",
                size=len(table),
                place=int(place),
                span=node.span,
            )
        return table[int(place) - 1]

    return compute


def _call(node: Node, parts: list[Compute]) -> Compute:
    function, takes_tables = FUNCTIONS[node.words[0]][0], node.words[0] in ("min", "max")

    def compute(variables: Variables) -> float:
        arguments = []
        for part in parts:
            arguments.append(part(variables))
        if takes_tables:
            return function([function(each) if isinstance(each, list) else each for each in arguments])
        try:
            return function(*arguments)
        except (ArithmeticError, ValueError) as cause:
            raise _failure(cause, node.span) from None

    def compute_of_one(variables: Variables) -> float:
        argument = only(variables)
        try:
            return function(argument)
        except (ArithmeticError, ValueError) as cause:
            raise _failure(cause, node.span) from None

    only = parts[0]
    return compute if takes_tables or parts[1:] else compute_of_one


_BUILDERS: dict[str, Callable[[Node, list[Compute]], Compute]] = {
    "number": _number,
    "variable": lambda node, _parts: itemgetter(node.words[0]),
    "group": lambda _node, parts: parts[0],
    "unary": _unary,
    "sum": _arithmetic,
    "product": _arithmetic,
    "power": _arithmetic,
    "comparison": _comparison,
    "and": _logic,
    "or": _logic,
    "if": _conditions,
    "table": _table,
    "index": _index,
    "call": _call,
}
