"""A Pratt parser for formulas. docs/formula.md describes the language."""

import math
import re

from peluang.errors import InputError, Span
from peluang.formula import tokens
from peluang.formula.arithmetic import COMPARISONS, CONSTANTS, FUNCTIONS
from peluang.formula.tokens import Token
from peluang.formula.tree import MAX_HEIGHT, VARIABLES, Node, too_deep

# How tightly each kind of node binds.
_TIGHTNESS = {
    "if": 1,
    "or": 2,
    "and": 3,
    "comparison": 4,
    "sum": 5,
    "product": 6,
    "unary": 7,
    "power": 8,
    "index": 9,
}
_LOOSEST = 0
# The kind of node that an operator makes when it follows an operand.
_NODE_KINDS = {
    "?": "if",
    "or": "or",
    "and": "and",
    **dict.fromkeys(COMPARISONS, "comparison"),
    "+": "sum",
    "-": "sum",
    "*": "product",
    "/": "product",
    "mod": "product",
    "^": "power",
    "[": "index",
}
_VALUE_STARTS = ("number", "name", "(")
# 1,000 or 1.500.000: groups of three digits, with the same separator throughout.
_THOUSANDS = re.compile(r"[0-9]{1,3}([.,])[0-9]{3}(\1[0-9]{3})*(?![0-9])")
_DECIMAL_COMMA = re.compile("[0-9]+,[0-9]+")
# What other languages call our functions.
_FOREIGN_NAMES = {"ln": "log", "trunc": "fix", "int": "floor", "ceiling": "ceil", "power": "pow"}
_MAX_QUOTED = 40  # Characters of an unknown name that a message repeats.


def read_tree(text: str) -> Node:
    """The tree of a formula, or an `InputError` that marks what is wrong."""
    parser = _Parser(text)
    if parser.next.kind == "end":
        raise InputError("Type a formula, such as p - f + 1.", span=(0, len(text)))
    tree = parser.expression(_LOOSEST, depth=0)
    parser.expect("end", parser.next)
    return tree


class _Parser:
    """A method for each kind of node. `depth` counts the expressions that the current one lies in."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.waiting = tokens.tokens(text)[::-1]  # The next token is at the end, where `pop` is quick.
        self.last = self.next

    @property
    def next(self) -> Token:
        return self.waiting[-1]

    def take(self) -> Token:
        self.last = self.waiting.pop()
        return self.last

    def expect(self, kind: str, opening: Token) -> None:
        """Takes the token of `kind` that closes `opening`, or raises an `InputError`."""
        if self.next.kind != kind:
            raise self.misspelt_number() or self.missing_operator() or self.never_closed(kind, opening)
        self.take()

    def span_from(self, first: Token | Node) -> Span:
        """From the start of `first` to the end of the last token taken."""
        return first.span[0], self.last.span[1]

    def expression(self, tighter_than: int, depth: int) -> Node:
        """An operand, with all the operators after it that bind more tightly than `tighter_than`."""
        if depth > MAX_HEIGHT:
            raise too_deep(self.next.span)
        depth += 1

        first = self.next
        if first.kind == "number":
            left = self.number()
        elif first.kind == "name" and first.text in FUNCTIONS:
            left = self.call(depth)
        elif first.kind == "name":
            left = self.name()
        elif first.kind in ("-", "+", "not"):
            left = self.unary(depth)
        elif first.kind == "(":
            left = self.group(depth)
        elif first.kind == "[":
            left = self.table(depth)
        else:
            raise self.missing_value()

        while True:
            kind = _NODE_KINDS.get(self.next.kind)
            if kind is None or _TIGHTNESS[kind] <= tighter_than:
                return left
            if kind == "if":
                left = self.conditions(left, depth)
            elif kind == "power":
                left = self.power(left, depth)
            elif kind == "index":
                left = self.index(left, depth)
            else:
                left = self.chain(kind, left, depth)

    # Operands.

    def number(self) -> Node:
        token = self.take()
        if math.isinf(float(token.text)):
            raise InputError("This number is too large.", span=token.span)
        return Node("number", token.span, words=[token.text])

    def name(self) -> Node:
        token = self.take()
        word = token.text
        if word in VARIABLES:
            return Node("variable", token.span, words=[word])
        if word in CONSTANTS:
            return Node("number", token.span, words=[repr(CONSTANTS[word])])
        if word in _FOREIGN_NAMES:
            raise tokens.instead(word, _FOREIGN_NAMES[word], token.span)
        raise InputError(
            "“{text}” is not a variable or a function.", text=word[:_MAX_QUOTED], span=token.span
        )

    def unary(self, depth: int) -> Node:
        operator = self.take()
        operand = self.expression(_TIGHTNESS["unary"], depth)
        return Node("unary", self.span_from(operator), [operand], [operator.kind])

    def group(self, depth: int) -> Node:
        opening = self.take()
        inner = self.expression(_LOOSEST, depth)
        self.expect(")", opening)
        return Node("group", self.span_from(opening), [inner], [opening.text])

    def table(self, depth: int) -> Node:
        opening = self.take()
        entries = self.comma_separated(depth)
        self.expect("]", opening)
        return Node("table", self.span_from(opening), entries, [opening.text])

    def call(self, depth: int) -> Node:
        name = self.take()
        if self.next.kind != "(":
            raise InputError("{name} needs brackets, as in {name}(p).", name=name.text, span=name.span)
        opening = self.take()
        arguments = self.comma_separated(depth)
        self.expect(")", opening)
        if len(arguments) not in FUNCTIONS[name.text].argument_counts:
            raise InputError(
                "{name} cannot take this many values. Commas separate values, and decimals take a point.",
                name=name.text,
                span=self.span_from(name),
            )
        return Node("call", self.span_from(name), arguments, [name.text])

    def comma_separated(self, depth: int) -> list[Node]:
        values = [self.expression(_LOOSEST, depth)]
        while self.next.kind == ",":
            self.take()
            values.append(self.expression(_LOOSEST, depth))
        return values

    # Operators. Each method is given the operand to the left.

    def chain(self, kind: str, left: Node, depth: int) -> Node:
        """One flat node for a run of operators of one kind, such as `a + b - c`."""
        children = [left]
        symbols = []
        while _NODE_KINDS.get(self.next.kind) == kind:
            symbols.append(self.take().kind)
            children.append(self.expression(_TIGHTNESS[kind], depth))
        return Node(kind, self.span_from(left), children, symbols)

    def conditions(self, left: Node, depth: int) -> Node:
        """One flat node for `a ? b : c ? d : e`."""
        children = [left]
        symbols = []
        while self.next.kind == "?":
            question_mark = self.take()
            symbols.append(question_mark.kind)
            children.append(self.expression(_LOOSEST, depth))
            self.expect(":", question_mark)
            children.append(self.expression(_TIGHTNESS["if"], depth))
        return Node("if", self.span_from(left), children, symbols)

    def power(self, left: Node, depth: int) -> Node:
        operator = self.take()
        # The exponent takes any further `^` for itself, so powers group to the right.
        exponent = self.expression(_TIGHTNESS["unary"], depth)
        return Node("power", self.span_from(left), [left, exponent], [operator.kind])

    def index(self, left: Node, depth: int) -> Node:
        opening = self.take()
        place = self.expression(_LOOSEST, depth)
        self.expect("]", opening)
        return Node("index", self.span_from(left), [left, place], [opening.kind])

    # Errors. Each says why the next token does not fit, or gives `None` if its reason does not apply.

    def missing_value(self) -> InputError:
        if self.next.kind == "end":
            return InputError("Something is missing at the end.", span=self.last.span)
        return InputError("A value is missing before “{text}”.", text=self.next.text, span=self.next.span)

    def misspelt_number(self) -> InputError | None:
        """For a number with thousands separators or a decimal comma, which was cut into several tokens."""
        start = self.last.span[0]
        thousands = _THOUSANDS.match(self.text, start)
        if self.last.kind == "number" and thousands and thousands.end() > self.next.span[0]:
            separator = "." if thousands[0].startswith("0") else ""  # 0,125 is a decimal after all.
            return tokens.instead(thousands[0], re.sub("[.,]", separator, thousands[0]), thousands.span())
        if decimal := _DECIMAL_COMMA.match(self.text, start):
            return tokens.instead(decimal[0], decimal[0].replace(",", "."), decimal.span())
        return None

    def missing_operator(self) -> InputError | None:
        """For `2 x 3` and `2k`."""
        found = self.next
        if found.kind not in _VALUE_STARTS:
            return None
        after = self.waiting[-2]
        if found.text == "x" and after.kind in _VALUE_STARTS:
            return tokens.instead("x", "*", found.span)
        return InputError(
            "An operator is missing. To multiply, write {a} * {b}.",
            a=self.last.text,
            b=found.text,
            fix=f"{self.last.text} * {found.text}",
            span=(self.last.span[0], found.span[1]),
        )

    def never_closed(self, expected: str, opening: Token) -> InputError:
        if expected == ":":
            return InputError(
                "This ? needs a : with the points otherwise, as in f == 1 ? 50 : 10.", span=opening.span
            )
        if self.next.kind == "end":
            return InputError("This bracket is never closed.", span=opening.span)
        return InputError("“{text}” does not belong here.", text=self.next.text, span=self.next.span)
