"""Dice notation. One parse tree serves both the roll and its exact odds."""

from peluang.dice import counting, rolling
from peluang.dice.distribution import Odds
from peluang.dice.notation import parse
from peluang.dice.rolling import Roll
from peluang.randomness import SYSTEM, Source

__all__ = ["odds", "roll"]


def odds(text: str) -> Odds:
    """The chance of each total. An `InputError` if the text is wrong or counting would take too long."""
    return counting.count(parse(text))


def roll(text: str, source: Source = SYSTEM) -> Roll:
    """One roll, with a record of every die. An `InputError` if the text is wrong."""
    return rolling.roll(parse(text), source)
