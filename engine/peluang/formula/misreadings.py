"""Formulas that are valid, but are probably not read as their writer meant."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from peluang.errors import Message
from peluang.formula.evaluation import Formula
from peluang.formula.tree import Node

_START = r"(?<![\w.])[1-9][0-9]{0,2}"
# Nobody ends three decimals with a 0, or starts a number with one.
_DOTTED = re.compile(_START + r"\.[0-9]{2}0(?![\w.])")
_ZERO_LED = re.compile(_START + r"(?:,0[0-9]{2})+(?![\w.])")
_ANY_DOTTED = re.compile(_START + r"\.[0-9]{3}(?![\w.])")
_ANY_COMMA = re.compile(_START + r"(?:,[0-9]{3})+(?![\w.])")
_DECIMAL_COMMA = re.compile(
    r"(?<=[*×/÷]) ?[01],[0-9]+|(?<=[-+]) ?0,[0-9]+"
)  # Nobody adds 0 or multiplies by 1.
_ABOUT_PLACES = set("fpnm")


class Finding(NamedTuple):
    """`fix` is the whole mended formula, and `reading` the formula with brackets that show how it is read."""

    message: Message
    fix: str | None = None
    reading: str | None = None


def find(formula: Formula) -> Iterator[Finding]:
    for node in formula.tree.walk():
        if node.kind == "if" and (finding := _swallowed_sum(formula.text, node)):
            yield finding
    yield from _separators(formula)


def _swallowed_sum(text: str, choice: Node) -> Finding | None:
    test = choice.children[0]
    while test.kind in ("and", "or"):
        test = test.children[0]
    if test.kind != "comparison" or (total := test.children[0]).kind != "sum":
        return None
    *before, last = total.children
    earlier = set().union(*(term.variables() for term in before))
    tested = last.variables()
    if tested & set("fpntd"):
        # `p - f < 3` and `n - p > 0` compare like with like.
        suspect = not earlier & _ABOUT_PLACES or ("f" in earlier | tested and total.words[-1] == "+")
    else:
        # `r + a > 0` is a sum that was meant; points for a place, or a bare number, before `k > 0` are not.
        suspect = bool(tested) and ("f" in earlier or (not earlier and total.words[-1] == "+"))
    if not suspect:
        return None
    start, end = last.span[0], choice.span[1]
    return Finding(
        Message(
            "The condition swallows the sum before it: it tests {tested}, not {meant}.",
            tested=total.source(text),
            meant=last.source(text),
        ),
        fix=f"{text[:start]}({text[start:end]}){text[end:]}",
        reading=f"{text[: total.span[0]]}({total.source(text)}){text[total.span[1] :]}",
    )


def _separators(formula: Formula) -> Iterator[Finding]:
    text = formula.text
    if match := _DOTTED.search(text):
        message = Message(
            "{number} is read as a decimal. If you meant thousands, leave out the point.", number=match[0]
        )
        yield Finding(message, _ANY_DOTTED.sub(lambda found: found[0].replace(".", ""), text))
    # `[1,500, 1,200]` spaces only some of its commas, which `[900,800,700]` does not.
    tables = (node.source(text) for node in formula.tree.walk() if node.kind == "table")
    uneven = [table for table in tables if re.search(r",\s", table) and _ANY_COMMA.search(table)]
    if match := _ANY_COMMA.search(uneven[0]) if uneven else _ZERO_LED.search(text):
        message = Message(
            "{number} is read as separate numbers. If you meant thousands, leave out the comma.",
            number=match[0],
        )
        yield Finding(
            message, (_ANY_COMMA if uneven else _ZERO_LED).sub(lambda found: found[0].replace(",", ""), text)
        )
    if match := _DECIMAL_COMMA.search(text):
        message = Message(
            "{number} is read as separate numbers. If you meant a decimal, use a point.",
            number=match[0].strip(),
        )
        yield Finding(message, _DECIMAL_COMMA.sub(lambda found: found[0].replace(",", "."), text))
