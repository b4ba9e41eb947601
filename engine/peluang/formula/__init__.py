"""League points formulas, in the part of math.js's syntax that Blind Valet uses."""

import re

from peluang.formula.evaluation import Formula
from peluang.formula.parser import read_tree

__all__ = ["parse"]

# "Points =", as a formula is quoted in a club's rules, or a spreadsheet's "=".
_LABEL = re.compile(r"(?i)\s*(?:points?|pts|score|poin|skor|nilai|mata|markah)?\s*=(?!=)\s*")


def parse(text: str) -> Formula:
    """A formula that is ready to evaluate, or an `InputError` that marks what is wrong.

    `text` is a formula of up to 4,000 characters, such as "p - f + 1". It may start with "Points =".
    docs/formula.md describes the language.
    """
    # Spaces take the label's place, so that a fault is marked where it was typed.
    return Formula(text, read_tree(without_label(text).rjust(len(text))))


def without_label(text: str) -> str:
    """The text without a "Points =" at its start."""
    label = _LABEL.match(text[:100])
    return text[label.end() :] if label else text
