"""League points formulas, in the part of math.js's syntax that Blind Valet uses."""

from peluang.formula.evaluation import Formula
from peluang.formula.parser import read_tree

__all__ = ["parse"]


def parse(text: str) -> Formula:
    """A formula that is ready to evaluate, or an `InputError` that marks what is wrong."""
    return Formula(text, read_tree(text))
