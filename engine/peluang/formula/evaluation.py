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
# Is shown each node with its value.
Watch = Callable[[Node, Any], None]

# What a part of a formula may have to give.
NUMBER = "number"
TABLE = "table"
EITHER = "either"


class PastTableError(InputError):
    """A place lies past the end of a table. The span is that of the lookup."""


class Formula:
    """A formula that is ready to evaluate. `variables` are the names that it uses, in order."""

    def __init__(self, text: str, tree: Node, watch: Watch | None = None) -> None:
        self.text = text
        self.tree = tree
        self.variables = sorted(tree.variables())
        self._compute = _compile(tree, NUMBER, watch)

    def evaluate(self, variables: Variables) -> float:
        """One player's points as a finite number, or an `InputError` that marks where it went wrong.

        `variables` maps each lower-case letter that the formula uses to a finite number, such as
        {"p": 8, "f": 1}. Other keys are ignored.
        """
        floats = {}
        for name in self.variables:
            try:
                value = float(variables[name])
            except (KeyError, TypeError, ValueError, OverflowError):
                value = math.nan
            if value - value:  # Only a finite number less itself is 0. This is quicker than `isfinite`.
                raise InputError("The variable {name} has no usable value.", name=name)
            floats[name] = value
        points: float = self._compute(floats)
        return points + 0.0  # Turns −0 into 0.

    def trace(self, variables: Variables, watch: Watch) -> float:
        """The same as `evaluate`, but shows `watch` each part with its value as it is reached."""
        return Formula(self.text, self.tree, watch).evaluate(variables)


def _failure(cause: Exception, span: Span) -> InputError:
    """The error to show the user for one of Python's arithmetic errors."""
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
    """A closure that refuses a table where a number is wanted, or the reverse.

    It fails only if it is reached, since a branch that is not taken is not evaluated.
    """

    def fail(_variables: Variables) -> None:
        if node.kind == "table":
            raise InputError("A table needs a place after it, as in [100, 85, 70][f].", span=node.span)
        raise InputError("Only a table can be followed by square brackets.", span=node.span)

    return fail


def _compile(node: Node, wanted: str, watch: Watch | None) -> Compute:
    """The closure for `node`, which has to give what is `wanted`."""
    if not _can_give(node, wanted):
        return _misplaced(node)
    parts = []
    for at, child in enumerate(node.children):
        parts.append(_compile(child, _wanted_of_child(node, at, wanted), watch))
    compute = _BUILDERS[node.kind](node, parts)
    if watch is None:
        return compute

    def watched(variables: Variables) -> Any:
        value = compute(variables)
        watch(node, value)
        return value

    return watched


def _can_give(node: Node, wanted: str) -> bool:
    if wanted == EITHER or node.kind in ("group", "if"):  # These two leave it to their children.
        return True
    if node.kind == "table":
        return wanted == TABLE
    return wanted == NUMBER


def _wanted_of_child(node: Node, at: int, wanted: str) -> str:
    """What the child at position `at` has to give, if `node` has to give `wanted`."""
    if node.kind == "group":
        return wanted
    if node.kind == "if":
        is_condition = at % 2 == 0 and at < len(node.children) - 1
        return NUMBER if is_condition else wanted
    if node.kind == "call" and FUNCTIONS[node.words[0]].takes_tables:
        return EITHER
    if node.kind == "index" and at == 0:
        return TABLE
    return NUMBER


# Each builder below is given a node and the closures of its children, and returns the node's closure.


def _number(node: Node, _parts: list[Compute]) -> Compute:
    value = float(node.words[0])
    return lambda _variables: value


def _unary(node: Node, parts: list[Compute]) -> Compute:
    (inner,) = parts
    if node.words[0] == "not":
        return lambda variables: 0.0 if inner(variables) else 1.0
    if node.words[0] == "-":
        return lambda variables: -inner(variables)
    return inner


def _constant(node: Node) -> float | None:
    """The value of a plain number, or `None`. Most operands are one, and reading is quicker than calling."""
    return float(node.words[0]) if node.kind == "number" else None


def _arithmetic(node: Node, parts: list[Compute]) -> Compute:
    first = parts[0]
    first_constant = _constant(node.children[0])
    operations = []
    for symbol, part, child in zip(node.words, parts[1:], node.children[1:], strict=True):
        span_so_far = (node.span[0], child.span[1])
        operations.append((OPERATORS[symbol], part, _constant(child), span_so_far))

    def compute(variables: Variables) -> Any:
        value = first(variables) if first_constant is None else first_constant
        for apply, part, constant, span in operations:
            operand = part(variables) if constant is None else constant
            try:
                value = apply(value, operand)
            except (ArithmeticError, ValueError) as cause:
                raise _failure(cause, span) from None
            if value - value:  # Only a finite number less itself is 0.
                raise _failure(OverflowError(), span)
        return value

    return compute


def _comparison(node: Node, parts: list[Compute]) -> Compute:
    first = parts[0]
    tests = [(COMPARISONS[symbol], part) for symbol, part in zip(node.words, parts[1:], strict=True)]

    def compute(variables: Variables) -> float:
        left = first(variables)
        for holds, part in tests:
            right = part(variables)
            if not holds(left, right):
                return 0.0
            left = right
        return 1.0

    return compute


def _and(_node: Node, parts: list[Compute]) -> Compute:
    def compute(variables: Variables) -> float:
        for part in parts:
            if not part(variables):
                return 0.0
        return 1.0

    return compute


def _or(_node: Node, parts: list[Compute]) -> Compute:
    def compute(variables: Variables) -> float:
        for part in parts:
            if part(variables):
                return 1.0
        return 0.0

    return compute


def _conditions(_node: Node, parts: list[Compute]) -> Compute:
    *pairs, otherwise = parts
    branches = list(zip(pairs[0::2], pairs[1::2], strict=True))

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
        if place % 1 != 0 or place < 1:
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
    apply, _counts, takes_tables = FUNCTIONS[node.words[0]]
    first = parts[0]

    def compute_with_tables(variables: Variables) -> float:
        numbers = []
        for part in parts:
            argument = part(variables)
            if isinstance(argument, list):
                numbers += argument
            else:
                numbers.append(argument)
        return apply(numbers)

    def compute_with_one(variables: Variables) -> float:
        argument = first(variables)
        try:
            return apply(argument)
        except (ArithmeticError, ValueError) as cause:
            raise _failure(cause, node.span) from None

    def compute_with_several(variables: Variables) -> float:
        arguments = []
        for part in parts:
            arguments.append(part(variables))
        try:
            return apply(*arguments)
        except (ArithmeticError, ValueError) as cause:
            raise _failure(cause, node.span) from None

    if takes_tables:
        return compute_with_tables
    if len(parts) == 1:  # The usual call, which is quicker without a list.
        return compute_with_one
    return compute_with_several


_BUILDERS: dict[str, Callable[[Node, list[Compute]], Compute]] = {
    "number": _number,
    "variable": lambda node, _parts: itemgetter(node.words[0]),
    "group": lambda _node, parts: parts[0],
    "unary": _unary,
    "sum": _arithmetic,
    "product": _arithmetic,
    "power": _arithmetic,
    "comparison": _comparison,
    "and": _and,
    "or": _or,
    "if": _conditions,
    "table": _table,
    "index": _index,
    "call": _call,
}
