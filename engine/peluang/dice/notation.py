"""Reads dice notation into a tree.

    sum        = product { ("+" | "-") product }
    product    = factor { ("*" | "/") factor }
    factor     = "-" factor | "(" sum ")" | group | number
    group      = dice [reroll] ["!" | "!!"] [keep] [comparison]
    dice       = [number] "d" (number | "%" | "f")
    reroll     = ("r" | "ro") (comparison | ["-"] number)
    keep       = ("kh" | "kl" | "dh" | "dl") [number]
    comparison = ("<" | "<=" | "=" | ">=" | ">") ["-"] number

Letter case does not matter, nor do spaces between the parts.
"""

import re

from peluang.dice import bounds
from peluang.dice.tree import Condition, Expression, Group, Keep, Negation, Operation
from peluang.errors import InputError, Span

MAX_LENGTH = 500
MAX_DICE = 1000
MAX_SIDES = 1_000_000
MAX_DEPTH = 50
FUDGE = range(-1, 2)
PERCENTILE = range(1, 101)

# The pattern of the `3d6` that opens a group. Sides are optional so that `3d` gets a message of its own.
DICE = r"(?P<count>[0-9]*)\s*d\s*(?P<sides>[0-9]+|%|f)?"
_KEEP = r"(?P<action>[kd])(?P<end>[hl])\s*(?P<amount>[0-9]*)"
_SYMBOL = r"(?P<symbol><=|>=|[<>=≤≥])"
_TARGET = r"\s*(?P<target>-?[0-9]+)"
_COMPARISON = _SYMBOL + _TARGET
_REROLLED_FACES = _SYMBOL + "?" + _TARGET
_END = r"\Z"

_PLAIN = str.maketrans("DFRKHLOX−–×x÷", "dfrkhlo*--**/")
_LONG_FORMS = {"≤": "<=", "≥": ">="}
_OPTION_STARTS = "r!k<>="


def parse(text: str) -> Expression:
    """The tree of `text`, which is safe to roll, or an `InputError` that marks what is wrong."""
    if len(text) > MAX_LENGTH:
        raise InputError(
            "This is longer than {limit} characters.", limit=MAX_LENGTH, span=(MAX_LENGTH, len(text))
        )
    if not text.strip():
        raise InputError("Type some dice, such as 2d6+1.", span=(0, len(text)))
    parser = _Parser(text)
    expression = parser.sum(depth=0)
    if not parser.take(_END):
        raise parser.unexpected()
    bounds.check(expression, (0, len(text)))
    return expression


def plain(text: str) -> str:
    """`text` as the parser sees it: in lower case, and with `-`, `*` and `/` for their look-alikes.

    Each character stands for one, so places in the text stay as they were typed.
    """
    return text.translate(_PLAIN)


class _Parser:
    """A method for each rule of the grammar. `depth` counts the brackets and minus signs around a part."""

    def __init__(self, text: str) -> None:
        self.typed = text
        self.text = plain(text)
        self.at = 0
        self.dice_so_far = 0

    def next_place(self) -> int:
        """Where the next character is that is not a space."""
        return len(self.text) - len(self.text[self.at :].lstrip())

    def take(self, pattern: str) -> re.Match[str] | None:
        """Moves past `pattern` if it comes next, and returns its match."""
        match = re.compile(pattern).match(self.text, self.next_place())
        if match:
            self.at = match.end()
        return match

    def unexpected(self) -> InputError:
        """The error for whatever comes next, when no rule can use it."""
        at = self.next_place()
        if at == len(self.text):
            return InputError("Something is missing at the end.", span=(at - 1, at))
        if self.text[at] in _OPTION_STARTS and "d" in self.text[:at]:
            return InputError(
                "After the dice come a reroll (r1), ! or !!, a keep (kh3) and a count (>=7), once each and in that order.",  # noqa: E501
                span=(at, at + 1),
            )
        return InputError("“{text}” does not belong here.", text=self.typed[at], span=(at, at + 1))

    def sum(self, depth: int) -> Expression:
        left = self.product(depth)
        while symbol := self.take("[+-]"):
            start = self.next_place()
            right = self.product(depth)
            left = Operation(symbol[0], left, right, (start, self.at))
        return left

    def product(self, depth: int) -> Expression:
        left = self.factor(depth)
        while symbol := self.take("[*/]"):
            start = self.next_place()
            right = self.factor(depth)
            left = Operation(symbol[0], left, right, (start, self.at))
        return left

    def factor(self, depth: int) -> Expression:
        if depth > MAX_DEPTH:
            raise InputError(
                "This is nested more than {limit} deep.", limit=MAX_DEPTH, span=(self.at - 1, self.at)
            )
        if self.take("-"):
            return Negation(self.factor(depth + 1))
        if opening := self.take(r"\("):
            return self.bracketed(opening, depth + 1)
        if dice := self.take(DICE):
            return self.group(dice)
        if number := self.take("[0-9]+"):
            return int(number[0])
        raise self.unexpected()

    def bracketed(self, opening: re.Match[str], depth: int) -> Expression:
        inner = self.sum(depth)
        if self.take(r"\)"):
            return inner
        if self.take(_END):
            raise InputError("This bracket is never closed.", span=opening.span())
        raise self.unexpected()

    def group(self, dice: re.Match[str]) -> Group:
        count = int(dice["count"] or 1)
        self.dice_so_far += count
        if count == 0 or self.dice_so_far > MAX_DICE:
            raise InputError("A roll takes 1 to {limit} dice.", limit=MAX_DICE, span=dice.span())
        faces = _faces(dice)
        reroll, once = self.reroll()
        explode = self.explode()
        keep = self.keep()
        success = self.success()
        group = Group(count, faces, reroll, once, explode, keep, success)
        _check_options(group, (dice.start(), self.at))
        return group

    def reroll(self) -> tuple[Condition | None, bool]:
        """Which faces are rerolled, and whether only once."""
        letters = self.take("ro?")
        if not letters:
            return None, False
        faces = self.take(_REROLLED_FACES)
        if not faces:
            raise InputError("Say which faces to reroll, as in r1 or r<3.", span=letters.span())
        return _condition(faces), letters[0] == "ro"

    def explode(self) -> str:
        marks = self.take("!!?")
        return marks[0] if marks else ""

    def keep(self) -> Keep | None:
        if keep := self.take(_KEEP):
            amount = int(keep["amount"] or 1)
            return Keep(keeping=keep["action"] == "k", highest=keep["end"] == "h", amount=amount)
        if letter := self.take("[kd]"):
            raise InputError("Write kh or kl to keep dice, and dh or dl to drop them.", span=letter.span())
        return None

    def success(self) -> Condition | None:
        if comparison := self.take(_COMPARISON):
            return _condition(comparison)
        if symbol := self.take(_SYMBOL):
            raise InputError("A count needs a number, as in 8d10>=7.", span=symbol.span())
        return None


def _faces(dice: re.Match[str]) -> range:
    if dice["sides"] == "f":
        return FUDGE
    if dice["sides"] == "%":
        return PERCENTILE
    sides = int(dice["sides"] or 0)
    if not 1 <= sides <= MAX_SIDES:
        raise InputError("A die has 1 to {limit} sides, as in d6.", limit=MAX_SIDES, span=dice.span())
    return range(1, sides + 1)


def _condition(match: re.Match[str]) -> Condition:
    symbol = match["symbol"] or "="
    return Condition(_LONG_FORMS.get(symbol, symbol), int(match["target"]))


def _check_options(group: Group, span: Span) -> None:
    """Refuses options that would never end, or that do not go together."""
    if group.total_weight == 0:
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
