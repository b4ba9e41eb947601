"""Reads dice notation into a tree.

    roll      = test
    test      = sum [("<" | "<=" | "=" | "!=" | ">=" | ">") sum]
    sum       = product { ("+" | "-") product }
    product   = factor { ("*" | "/" | "//") factor }
    factor    = ("-" | "+") factor | term { "[" label "]" }
    term      = [number | enclosed] "d" faces options | enclosed | selection | number
    enclosed  = "(" test ")" | "[[" test "]]" | function "(" tests ")"
    function  = "floor" | "ceil" | "round" | "max" | "min"
    selection = ("{" tests "}" | "(" tests ")") { keep } [successes [failures]]
    tests     = test { "," test }
    faces     = number | "%" | "f" | "(" sum ")" | "{" number { "," number } "}"

`options.py` has the options, and `framing.py` what may stand around a roll.
Letter case does not matter, nor do spaces between the parts.
"""

import re
from collections.abc import Sequence

from peluang.dice import bounds, framing
from peluang.dice.dialects import Dialect
from peluang.dice.die_rules import FUDGE
from peluang.dice.options import OptionReader, check_keeps
from peluang.dice.scanner import COMPARISON, END, Scanner, unsupported
from peluang.dice.tree import (
    EXACT_DIVISION,
    Comparison,
    Expression,
    Group,
    Keep,
    Labelled,
    Negation,
    Operation,
    RolledCount,
    Rounded,
    Scoring,
    Selection,
    groups,
    is_whole,
)
from peluang.errors import InputError, Message, Span

MAX_LENGTH = 500
MAX_DICE = 1000
MAX_SIDES = 1_000_000
MAX_DEPTH = 50


def parse(text: str, dialect: Dialect) -> Expression:
    """The tree of `text`, which is safe to roll, or an `InputError` that marks what is wrong."""
    if len(text) > MAX_LENGTH:
        raise InputError(
            "This is longer than {limit} characters.", limit=MAX_LENGTH, span=(MAX_LENGTH, len(text))
        )
    times = framing.read(text).times
    if times is not None and not 1 <= times <= framing.MAX_REPEATS:
        span = (0, text.index("#"))
        raise InputError("A roll can be repeated 1 to {limit} times.", limit=framing.MAX_REPEATS, span=span)
    parser = _Parser(text, dialect)
    if parser.scanner.peek(END):
        raise InputError("Type some dice, such as 2d6+1.", span=(0, len(text)))
    expression = parser.whole_number(parser.test())
    if not parser.scanner.take(END):
        raise parser.scanner.unexpected()
    bounds.check(expression, (0, len(text)))
    return expression


class _Parser:
    """A method for each rule of the grammar."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        self.scanner = Scanner(text)
        self.options = OptionReader(self.scanner, dialect)
        self.dialect = dialect
        self.divides_exactly = bool(dialect.rounding)
        self.dice_so_far = 0
        self.depth = 0  # How many brackets and signs are around the part being read.

    def whole_number(self, expression: Expression) -> Expression:
        """The expression, rounded as the dialect rounds a total if it might need that."""
        if is_whole(expression):
            return expression
        return Rounded(self.dialect.rounding or "floor", expression)

    def test(self) -> Expression:
        left = self.sum()
        left_end = self.scanner.at
        if symbol := self.scanner.take(f"!=|{COMPARISON}"):
            return Comparison(self.options.symbol(symbol[0]), left, self.sum(), left_end)
        return left

    def sum(self) -> Expression:
        left = self.product()
        while symbol := self.scanner.take("[+-]"):
            start = self.scanner.next_place()
            right = self.product()
            left = Operation(symbol[0], left, right, (start, self.scanner.at))
        return left

    def product(self) -> Expression:
        left = self.factor()
        while typed := self.scanner.take(rf"//?|{self.dialect.times}(?!\*)"):
            start = self.scanner.next_place()
            right = self.factor()
            by_text = {"//": "/", "/": EXACT_DIVISION if self.divides_exactly else "/"}
            left = Operation(by_text.get(typed[0], "*"), left, right, (start, self.scanner.at))
        return left

    def factor(self) -> Expression:
        if self.depth > MAX_DEPTH:
            span = (self.scanner.at - 1, self.scanner.at)
            raise InputError("This is nested more than {limit} deep.", limit=MAX_DEPTH, span=span)
        self.depth += 1
        if self.scanner.take("-"):
            factor: Expression = Negation(self.factor())
        elif self.scanner.take(r"\+"):
            factor = self.factor()
        else:
            factor = self.labelled(self.term())
        self.depth -= 1
        return factor

    def labelled(self, term: Expression) -> Expression:
        labels = []
        while label := self.scanner.take(r"\[[^][]*\]"):
            labels.append(self.scanner.typed[label.start() + 1 : label.end() - 1].strip())
        return Labelled(term, " ".join(labels)) if labels else term

    def term(self) -> Expression:
        start = self.scanner.next_place()
        if dice := self.scanner.take(r"(?P<count>[0-9]*)\s*d(?!c|[a-eg-wyz][a-z])"):
            return self.group(int(dice["count"] or 1), start)
        if number := self.scanner.take("[0-9]+"):
            return int(number[0])
        if opening := self.scanner.take(r"\{"):
            return self.selection(self.tests(opening, r"\}"), start)
        enclosed = self.enclosed()
        if self.scanner.follows_directly() and self.scanner.take("d"):
            return self.counted_group(self.whole_number(enclosed), start)
        return enclosed

    def enclosed(self) -> Expression:
        if opening := self.scanner.take(r"\[\["):
            inner = self.test()
            self.close(opening, r"\]\]")
            return inner
        if opening := self.scanner.take(r"\("):
            return self.bracketed(opening)
        if opening := self.scanner.take(r"(?P<name>floor|ceil|round)\s*\("):
            return self.rounded(opening)
        if opening := self.scanner.take(r"(?P<name>max|min)\s*\("):
            best = Keep(keeping=True, highest=opening["name"] == "max", amount=1)
            return Selection(self.tests(opening, r"\)"), (best,), Scoring())
        raise self.scanner.unexpected()

    def tests(self, opening: re.Match[str], closing: str) -> tuple[Expression, ...]:
        items = [self.test()]
        while self.scanner.take(","):
            items.append(self.test())
        self.close(opening, closing)
        return tuple(items)

    def close(self, opening: re.Match[str], closing: str) -> None:
        if self.scanner.take(closing):
            return
        if self.scanner.take(END):
            raise InputError("This bracket is never closed.", span=opening.span())
        raise self.scanner.unexpected()

    def bracketed(self, opening: re.Match[str]) -> Expression:
        items = self.tests(opening, r"\)")
        if len(items) == 1:
            return items[0]
        if not self.options.peek():  # Without a keep, `(1,5)` is more likely one and a half.
            raise unsupported(Message("decimal numbers"), (opening.start(), self.scanner.at))
        return self.selection(items, opening.start())

    def rounded(self, opening: re.Match[str]) -> Expression:
        divided_exactly = self.divides_exactly
        self.divides_exactly = True
        inner = self.test()
        self.divides_exactly = divided_exactly
        self.close(opening, r"\)")
        return Rounded(opening["name"], inner)

    def selection(self, items: tuple[Expression, ...], start: int) -> Expression:
        keeps = self.options.keeps()
        scoring = self.options.scoring()
        span = (start, self.scanner.at)
        if len(items) > 1:
            check_keeps(len(items), keeps, span)
            return Selection(items, keeps, scoring)
        # Roll20 applies the options of `{3d6+2}` to each die, rather than to the total.
        dice = sum(group.dice for group in groups(items[0]))
        if self.dialect.adds_to_each_die and not keeps and (counted := _counted_each(items[0], scoring)):
            return counted
        is_tested = self.dialect.tests_totals and dice > 1 and self.scanner.peek(COMPARISON)
        if keeps or is_tested or scoring.failure or (scoring.success and dice > 1):
            raise unsupported(Message("keeping or counting the dice of a sum in braces"), span)
        if scoring.success:
            return Comparison(scoring.success.symbol, items[0], scoring.success.target, start)
        return items[0]

    def counted_group(self, amount: Expression, start: int) -> Expression:
        totals = bounds.totals(amount, (start, self.scanner.at))
        if totals[0] < 0:
            raise _wrong_count((start, self.scanner.at))
        group = self.group(totals[-1], start)
        if not any(groups(amount)):
            return group
        return RolledCount(amount, group)

    def group(self, count: int, start: int) -> Group:
        faces = self.faces(start)
        self.dice_so_far += count
        if self.dice_so_far > MAX_DICE:
            raise _wrong_count((start, self.scanner.at))
        return self.options.group(count, faces, start)

    def faces(self, start: int) -> Sequence[int]:
        if self.scanner.take("f"):
            return FUDGE
        if self.scanner.take("%"):
            return self.dialect.percentile
        if opening := self.scanner.take(r"\{"):
            return self.listed_faces(opening)
        sides = 0
        if number := self.scanner.take("[0-9]+"):
            sides = int(number[0])
        elif self.scanner.peek(r"\(|\[\["):
            sides = self.computed_sides(start)
        if not 1 <= sides <= MAX_SIDES:
            span = (start, self.scanner.at)
            raise InputError("A die has 1 to {limit} sides, as in d6.", limit=MAX_SIDES, span=span)
        return range(1, sides + 1)

    def computed_sides(self, start: int) -> int:
        sides = self.whole_number(self.enclosed())
        span = (start, self.scanner.at)
        if any(groups(sides)):
            raise unsupported(Message("a rolled number of sides"), span)
        return bounds.totals(sides, span)[0]

    def listed_faces(self, opening: re.Match[str]) -> Sequence[int]:
        faces: list[int] = []
        while not faces or self.scanner.take(","):
            face = self.scanner.take(r"[+-]?[0-9]+")
            if not face:
                raise self.scanner.unexpected()
            if abs(int(face[0])) > MAX_SIDES:
                raise InputError("A face can be worth at most {limit}.", limit=MAX_SIDES, span=face.span())
            faces.append(int(face[0]))
        self.close(opening, r"\}")
        return tuple(sorted(faces))


def _counted_each(item: Expression, scoring: Scoring) -> Group | None:
    """Turns `{3d20+5}>21` into a plain count of dice, by subtracting each die's bonus from the target."""
    added = 0
    while isinstance(item, Operation) and item.symbol in ("+", "-") and isinstance(item.right, int):
        added += item.right if item.symbol == "+" else -item.right
        item = item.left
    if not isinstance(item, Group) or item.dice < 2 or item.scoring.success or not scoring.success:
        return None
    lowered = [each and each._replace(target=each.target - added) for each in scoring]
    return item._replace(scoring=Scoring(*lowered))


def _wrong_count(span: Span) -> InputError:
    return InputError("A roll takes 0 to {limit} dice.", limit=MAX_DICE, span=span)
