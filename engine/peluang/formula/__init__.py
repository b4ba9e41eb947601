"""League points formulas, in the part of math.js's syntax that Blind Valet uses."""

from peluang.formula.evaluation import Formula
from peluang.formula.parser import read_tree

__all__ = ["parse"]


def parse(text: str) -> Formula:
    return Formula(text, read_tree(text))
