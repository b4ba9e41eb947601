"""Reads dice notation into a tree."""

import re

from peluang.dice import bounds
from peluang.dice.tree import Condition, Expression, Group, Keep, Negation, Operation
from peluang.errors import InputError, Span

MAX_LENGTH = 500
MAX_DICE = 1000
MAX_SIDES = 1_000_000
MAX_DEPTH = 50
FUDGE = range(-1, 2)

# Each stands for one character, so places in the text stay as they were typed.
_PLAIN = str.maketrans("DFRKHLOX−–×x÷", "dfrkhlo*--**/")
_COMPARISON = r"(<=|>=|[<>=≤≥])\s*(-?[0-9]+)"
_LONG_FORMS = {"≤": "<=", "≥": ">=", None: "="}


def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise InputError(
            "This is longer than {limit} characters.", limit=MAX_LENGTH, span=(MAX_LENGTH, len(text))
        )
    if not text.strip():
        raise InputError("Type some dice, such as 2d6+1.", span=(0, len(text)))
    parser = _Parser(text)
    expression = parser.chain("+-", 0)
    if not parser.take(r"\Z"):
        raise parser.unexpected()
    bounds.check(expression, (0, len(text)))
    return expression


def _condition(match: re.Match[str]) -> Condition:
    return Condition(_LONG_FORMS.get(match[1], match[1]), int(match[2]))


class _Parser:
    def __init__(self, text: str) -> None:
        self.typed = text
        self.text = text.translate(_PLAIN)
        self.at = 0
        self.dice = 0

    def next_place(self) -> int:
        return len(self.text) - len(self.text[self.at :].lstrip())

    def take(self, pattern: str) -> re.Match[str] | None:
        match = re.compile(pattern).match(self.text, self.next_place())
        if match:
            self.at = match.end()
        return match

    def unexpected(self) -> InputError:
        at = self.next_place()
        if at == len(self.text):
            return InputError("Something is missing at the end.", span=(at - 1, at))
        if self.text[at] in "r!k<>=" and "d" in self.text[:at]:
            return InputError(
                "After the dice come a reroll (r1), ! or !!, a keep (kh3) and a count (>=7), once each and in that order.",
                span=(at, at + 1),
            )
        return InputError("“{text}” does not belong here.", text=self.typed[at], span=(at, at + 1))

    def chain(self, symbols: str, depth: int) -> Expression:
        def operand() -> Expression:
            return self.chain("*/", depth) if symbols == "+-" else self.factor(depth)

        left = operand()
        while symbol := self.take(f"[{symbols}]"):
            start = self.next_place()
            left = Operation(symbol[0], left, operand(), (start, self.at))
        return left

    def factor(self, depth: int) -> Expression:
        if depth > MAX_DEPTH:
            raise InputError(
                "This is nested more than {limit} deep.", limit=MAX_DEPTH, span=(self.at - 1, self.at)
            )
        if self.take("-"):
            return Negation(self.factor(depth + 1))
        if opening := self.take(r"\("):
            inner = self.chain("+-", depth + 1)
            if self.take(r"\)"):
                return inner
            if self.take(r"\Z"):
                raise InputError("This bracket is never closed.", span=opening.span())
        elif dice := self.take(r"([0-9]*)\s*d\s*([0-9]+|%|f)?"):
            return self.modified(self.group(dice), dice.start())
        elif number := self.take("[0-9]+"):
            return int(number[0])
        raise self.unexpected()

    def group(self, match: re.Match[str]) -> Group:
        count, sides = int(match[1] or 1), {"%": "100", None: "0"}.get(match[2], match[2])
        self.dice += count
        if not count or self.dice > MAX_DICE:
            raise InputError("A roll takes 1 to {limit} dice.", limit=MAX_DICE, span=match.span())
        if sides != "f" and not 1 <= int(sides) <= MAX_SIDES:
            raise InputError("A die has 1 to {limit} sides, as in d6.", limit=MAX_SIDES, span=match.span())
        return Group(count, FUDGE if sides == "f" else range(1, int(sides) + 1))

    def modified(self, group: Group, start: int) -> Group:
        if reroll := self.take("ro?"):
            match = self.take(_COMPARISON.replace(")", ")?", 1))
            if not match:
                raise InputError("Say which faces to reroll, as in r1 or r<3.", span=reroll.span())
            group = group._replace(reroll=_condition(match), once=reroll[0] == "ro")
        if explode := self.take("!!?"):
            group = group._replace(explode=explode[0])
        if keep := self.take(r"([kd])([hl])\s*([0-9]*)"):
            group = group._replace(keep=Keep(keep[1] == "k", keep[2] == "h", int(keep[3] or 1)))
        elif bare := self.take("[kd]"):
            raise InputError("Write kh or kl to keep dice, and dh or dl to drop them.", span=bare.span())
        if success := self.take(_COMPARISON):
            group = group._replace(success=_condition(success))
        elif bare := self.take("[<>]=?|[=≤≥]"):
            raise InputError("A count needs a number, as in 8d10>=7.", span=bare.span())
        _check(group, (start, self.at))
        return group


def _check(group: Group, span: Span) -> None:
    if not group.total_weight:
        raise InputError("Every face would be rerolled, for ever.", span=span)
    if group.explode and group.weight(group.faces[-1]) == group.total_weight:
        raise InputError("This die always shows its top face, so it would explode for ever.", span=span)
    if group.explode == "!" and group.keep:
        raise InputError(
            "Rollers disagree on ! with keep or drop. Use !!, which adds the extra roll to the same die.",
            span=span,
        )
    if group.keep and group.keep.amount > group.dice:
        raise InputError(
            "You cannot keep or drop {amount} dice out of {dice}.",
            amount=group.keep.amount,
            dice=group.dice,
            span=span,
        )
