"""A Pratt parser for formulas."""

import math
import re

from peluang.errors import InputError
from peluang.formula import tokens
from peluang.formula.arithmetic import COMPARISONS, CONSTANTS, FUNCTIONS
from peluang.formula.tokens import Token
from peluang.formula.tree import MAX_HEIGHT, VARIABLES, Node, too_deep

# What an operator makes, and how tightly it binds.
_BINDING = {
    "?": ("if", 1),
    "or": ("or", 2),
    "and": ("and", 3),
    **dict.fromkeys(COMPARISONS, ("comparison", 4)),
    **dict.fromkeys("+-", ("sum", 5)),
    **dict.fromkeys(("*", "/", "mod"), ("product", 6)),
    "^": ("power", 8),
    "[": ("index", 9),
}
_UNARY = 7
_NOT_AN_OPERATOR = ("", 0)
_GROUPED = re.compile(r"[0-9]{1,3}([.,])[0-9]{3}(\1[0-9]{3})*(?![0-9])")
_DECIMAL_COMMA = re.compile("[0-9]+,[0-9]+")
_OTHER_NAMES = {"ln": "log", "trunc": "fix", "int": "floor", "ceiling": "ceil", "power": "pow"}


def read_tree(text: str) -> Node:
    parser = _Parser(text)
    if parser.next.kind == "end":
        raise InputError("Type a formula, such as p - f + 1.", span=(0, len(text)))
    tree = parser.expression(0, 0)
    parser.expect("end", parser.next)
    return tree


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.waiting = tokens.tokens(text)[::-1]
        self.last = self.next

    @property
    def next(self) -> Token:
        return self.waiting[-1]

    def take(self) -> Token:
        self.last = self.waiting.pop()
        return self.last

    def expression(self, tighter_than: int, depth: int) -> Node:
        if depth > MAX_HEIGHT:
            raise too_deep(self.next.span)
        left = self.operand(depth + 1)
        while (binding := _BINDING.get(self.next.kind, _NOT_AN_OPERATOR))[1] > tighter_than:
            kind, power = binding
            children = [left]
            symbols: list[str] = []
            while _BINDING.get(self.next.kind) == binding and not (kind == "index" and symbols):
                operator = self.take()
                symbols.append(operator.kind)
                if kind in ("if", "index"):
                    children.append(self.expression(0, depth + 1))
                    self.expect(":" if kind == "if" else "]", operator)
                if kind != "index":
                    children.append(self.expression(_UNARY if kind == "power" else power, depth + 1))
            left = Node(kind, (left.span[0], self.last.span[1]), children, symbols)
        return left

    def operand(self, depth: int) -> Node:
        if self.next.kind not in ("number", "name", "(", "[", "-", "+", "not"):
            if self.next.kind == "end":
                raise InputError("Something is missing at the end.", span=self.last.span)
            raise InputError("A value is missing before “{text}”.", text=self.next.text, span=self.next.span)
        token = opening = self.take()
        if token.kind == "number" or (token.kind == "name" and token.text not in FUNCTIONS):
            return self.leaf(token)
        if token.kind in ("-", "+", "not"):
            inner = self.expression(_UNARY, depth)
            return Node("unary", (token.span[0], inner.span[1]), [inner], [token.kind])
        if token.kind == "name":
            if self.next.kind != "(":
                raise InputError("{name} needs brackets, as in {name}(p).", name=token.text, span=token.span)
            opening = self.take()
        children = [self.expression(0, depth)]
        while self.next.kind == "," and token.kind != "(":
            self.take()
            children.append(self.expression(0, depth))
        self.expect("]" if token.kind == "[" else ")", opening)
        span = (token.span[0], self.last.span[1])
        if token.kind == "name" and len(children) not in FUNCTIONS[token.text][1]:
            raise InputError(
                "{name} cannot take this many values. Commas separate values, and decimals take a point.",
                name=token.text,
                span=span,
            )
        return Node({"name": "call", "(": "group", "[": "table"}[token.kind], span, children, [token.text])

    def leaf(self, token: Token) -> Node:
        word = token.text
        if word in VARIABLES:
            return Node("variable", token.span, words=[word])
        if word in CONSTANTS:
            return Node("number", token.span, words=[repr(CONSTANTS[word])])
        if word in _OTHER_NAMES:
            raise tokens.instead(word, _OTHER_NAMES[word], token.span)
        if token.kind == "name":
            raise InputError("“{text}” is not a variable or a function.", text=word[:40], span=token.span)
        if math.isinf(float(word)):
            raise InputError("This number is too large.", span=token.span)
        return Node("number", token.span, words=[word])

    def expect(self, kind: str, opening: Token) -> None:
        found, start = self.next, self.last.span[0]
        if found.kind == kind:
            self.take()
        elif (
            self.last.kind == "number"
            and (match := _GROUPED.match(self.text, start))
            and match.end() > found.span[0]
        ):
            decimal = match[0].startswith("0")
            raise tokens.instead(match[0], re.sub("[.,]", "." * decimal, match[0]), match.span())
        elif match := _DECIMAL_COMMA.match(self.text, start):
            raise tokens.instead(match[0], match[0].replace(",", "."), match.span())
        elif found.text == "x" and self.waiting[-2].kind in ("number", "name", "("):
            raise tokens.instead("x", "*", found.span)
        elif found.kind in ("number", "name", "("):
            a, b = self.last.text, found.text
            raise InputError(
                "An operator is missing. To multiply, write {a} * {b}.",
                a=a,
                b=b,
                fix=f"{a} * {b}",
                span=(start, found.span[1]),
            )
        elif kind == ":":
            raise InputError(
                "This ? needs a : with the points otherwise, as in f == 1 ? 50 : 10.", span=opening.span
            )
        elif found.kind == "end":
            raise InputError("This bracket is never closed.", span=opening.span)
        else:
            raise InputError("“{text}” does not belong here.", text=found.text, span=found.span)
