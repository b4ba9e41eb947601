"""Dice notation. One parse tree serves both the roll and its exact odds."""

from peluang.dice import counting, rolling
from peluang.dice.attacks import Attack
from peluang.dice.distribution import Odds
from peluang.dice.readings import parse
from peluang.dice.rolling import Roll
from peluang.randomness import SYSTEM, Source

__all__ = ["attack", "odds", "roll"]


def odds(text: str, dialect: str | None = None) -> Odds:
    """The chance of each total. An `InputError` if the text is wrong or counting would take too long.

    `text` is dice notation, such as "2d6 + 3" or "4d6kh3". docs/chance.md describes it.
    `dialect` is "roll20", "foundry" or "avrae", to read the text as that roller does. With `None`, it is
    read as Peluang's notation, or else in the one way that those rollers read it.
    """
    return counting.count(parse(text, dialect))


def roll(text: str, source: Source = SYSTEM, dialect: str | None = None) -> Roll:
    """One roll, with its `total` and a record of every die. An `InputError` if the text is wrong.

    `text` is dice notation, such as "2d6 + 3" or "4d6kh3". docs/chance.md describes it.
    `source` is any object whose `below(n)` gives 0 … n − 1. The default is the system's generator.
    `dialect` is "roll20", "foundry" or "avrae", to read the text as that roller does. With `None`, it is
    read as Peluang's notation, or else in the one way that those rollers read it.
    """
    return rolling.roll(parse(text, dialect), source)


def attack(bonus: int, armour: int, damage: str, edge: int = 0, critical: int = 20) -> Odds:
    """The chance of each amount of damage, when a d20 plus `bonus` must reach `armour`. A miss deals 0.

    `bonus` and `armour` are whole numbers, and `damage` is dice notation, such as "1d8 + 3".
    `edge` is 1 for advantage, −1 for disadvantage, or 0 for neither.
    `critical` is 2 to 20. A d20 of that or more always hits, and rolls the damage dice twice.
    """
    return Attack(bonus, armour, parse(damage), edge, critical).odds()
