"""Formulas that are valid, but are probably not read as their writer meant."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from peluang.errors import Message
from peluang.formula.evaluation import Formula
from peluang.formula.tree import Node

_FIRST_DIGITS = r"(?<![\w.])[1-9][0-9]{0,2}"  # The 1 to 3 digits before a thousands separator.
_NUMBER_ENDS = r"(?![\w.])"
# 1.234 and 1,234 may be thousands.
_POINT_THOUSANDS = re.compile(_FIRST_DIGITS + r"\.[0-9]{3}" + _NUMBER_ENDS)
_COMMA_THOUSANDS = re.compile(_FIRST_DIGITS + r"(?:,[0-9]{3})+" + _NUMBER_ENDS)
# 1.500 and 1,000 surely are: nobody ends three decimals with a 0, or starts a number with one.
_SURE_POINT_THOUSANDS = re.compile(_FIRST_DIGITS + r"\.[0-9]{2}0" + _NUMBER_ENDS)
_SURE_COMMA_THOUSANDS = re.compile(_FIRST_DIGITS + r"(?:,0[0-9]{2})+" + _NUMBER_ENDS)
# `* 1,5` and `+ 0,5` are decimals: nobody multiplies by 1 or adds 0.
_DECIMAL_COMMA = re.compile(r"(?<=[*×/÷]) ?[01],[0-9]+|(?<=[-+]) ?0,[0-9]+")
# Not the e of 1e3, of e^x, or of log(x, e).
_BARE_E = re.compile(r"(?<![\w.])(?<!, )(?<!,)[eE]\b(?!\s*(?:\^|\*\*))")
_SPACED_COMMA = re.compile(r",\s")

_COUNTED_IN_PLAYERS = set("fpnm")  # The place, players, entries and paid places.
_USUALLY_TESTED_ALONE = set("fpntd")  # The place, players, entries, format and round.


class Finding(NamedTuple):
    """A likely mistake in a formula.

    `fix` is the whole mended formula, and `reading` the formula with brackets that show how it is read.
    `guards` are formulas that skip the part which fails. The checker offers the first of these that holds.
    """

    message: Message
    fix: str | None = None
    reading: str | None = None
    guards: tuple[str, ...] = ()


def find(formula: Formula) -> Iterator[Finding]:
    """Each likely misreading that shows in the text, without evaluating it."""
    for node in formula.tree.walk():
        if node.kind == "if" and (finding := _swallowed_sum(formula.text, node)):
            yield finding
    for search in (_point_for_thousands, _comma_for_thousands, _comma_for_decimals, _bare_e, _r_for_rank):
        if finding := search(formula):
            yield finding


def _bare_e(formula: Formula) -> Finding | None:
    """Finds an `e` that is no base of a power. Other programs use it for what a player spent."""
    if not _BARE_E.search(formula.text):
        return None
    message = Message("Here e is the number 2.718. For what a player spent, use c.")
    return Finding(message, _BARE_E.sub("c", formula.text))


def _r_for_rank(formula: Formula) -> Finding | None:
    """Finds `r` in a formula that never looks at the place. Other programs use it for the rank."""
    if "r" not in formula.variables or "f" in formula.variables:
        return None
    message = Message("Here r is rebuys, and the formula never uses the place. For the place, use f.")
    return Finding(message, re.sub(r"\b[rR]\b", "f", formula.text))


def _swallowed_sum(text: str, choice: Node) -> Finding | None:
    """Finds `30 * k + f < 4 ? 100 : 1`, which tests the whole sum where `f` alone was meant."""
    test = choice.children[0]
    while test.kind in ("and", "or"):
        test = test.children[0]
    if test.kind != "comparison":
        return None
    total = test.children[0]
    if total.kind != "sum" or not _only_the_last_term_was_meant(total):
        return None
    last = total.children[-1]
    return Finding(
        Message(
            "The condition swallows the sum before it: it tests {tested}, not {meant}.",
            tested=total.source(text),
            meant=last.source(text),
        ),
        fix=_with_brackets(text, last.span[0], choice.span[1]),
        reading=_with_brackets(text, *total.span),
    )


def _only_the_last_term_was_meant(total: Node) -> bool:
    """Whether a sum that is being tested looks like points, followed by the thing to test."""
    *earlier_terms, last_term = total.children
    earlier: set[str] = set()
    for term in earlier_terms:
        earlier |= term.variables()
    tested = last_term.variables()
    is_added = total.words[-1] == "+"

    if not tested:
        return False
    if tested & _USUALLY_TESTED_ALONE:
        if earlier.isdisjoint(_COUNTED_IN_PLAYERS):
            return True
        # `p - f < 3` and `n - p > 0` compare like with like.
        return is_added and ("f" in earlier or "f" in tested)
    # `r + a > 0` is a sum that was meant; points for a place, or a bare number, before `k > 0` are not.
    return "f" in earlier or (is_added and not earlier)


def _with_brackets(text: str, start: int, end: int) -> str:
    return f"{text[:start]}({text[start:end]}){text[end:]}"


def _point_for_thousands(formula: Formula) -> Finding | None:
    match = _SURE_POINT_THOUSANDS.search(formula.text)
    if not match:
        return None
    message = Message(
        "{number} is read as a decimal. If you meant thousands, leave out the point.", number=match[0]
    )
    return Finding(message, _replace_within(_POINT_THOUSANDS, formula.text, ".", ""))


def _comma_for_thousands(formula: Formula) -> Finding | None:
    if table := _unevenly_spaced_table(formula):
        pattern, searched = _COMMA_THOUSANDS, table
    else:
        pattern, searched = _SURE_COMMA_THOUSANDS, formula.text
    match = pattern.search(searched)
    if not match:
        return None
    message = Message(
        "{number} is read as separate numbers. If you meant thousands, leave out the comma.", number=match[0]
    )
    return Finding(message, _replace_within(pattern, formula.text, ",", ""))


def _unevenly_spaced_table(formula: Formula) -> str | None:
    """The first table that spaces only some of its commas: `[1,500, 1,200]`, but not `[900,800,700]`."""
    for node in formula.tree.walk():
        if node.kind == "table":
            table = node.source(formula.text)
            if _SPACED_COMMA.search(table) and _COMMA_THOUSANDS.search(table):
                return table
    return None


def _comma_for_decimals(formula: Formula) -> Finding | None:
    match = _DECIMAL_COMMA.search(formula.text)
    if not match:
        return None
    message = Message(
        "{number} is read as separate numbers. If you meant a decimal, use a point.", number=match[0].strip()
    )
    return Finding(message, _replace_within(_DECIMAL_COMMA, formula.text, ",", "."))


def _replace_within(pattern: re.Pattern[str], text: str, old: str, new: str) -> str:
    """`text` with `new` for `old`, but only inside the matches of `pattern`."""
    return pattern.sub(lambda match: match[0].replace(old, new), text)
