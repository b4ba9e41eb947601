"""The Avrae dialect against Avrae's own roller, `d20`, on generated texts."""

import random
from collections import Counter

import d20
import pytest

from peluang import InputError, dice
from peluang.dice import readings

# Endless rerolls and explosions are walked only this far. What is left over is the tolerance.
FAINTEST = 2e-4
OPTIONS = [
    "rr1",
    "rr<3",
    "ro1",
    "ro>2",
    "e4",
    "e3",
    "e>3",
    "mi2",
    "ma3",
    "kh1",
    "kh2",
    "kl1",
    "pl1",
    "pl2",
    "ph1",
]
FOREIGN = ["r1", "!", "kh", "k2", "d1", "e", "ro>=2", "min2", "cs>2", " kh1", ">=2f1", "=3", "x2"]


class TooFaintError(Exception):
    pass


class Walk:
    """Stands in for `random` in d20. It follows `path`, and then takes the first face of each die."""

    def __init__(self, path, waiting):
        self.path, self.waiting, self.turn, self.chance = list(path), waiting, 0, 1.0

    def randrange(self, *limits):
        faces = range(*limits)
        if self.chance < FAINTEST:
            raise TooFaintError
        if self.turn == len(self.path):
            self.waiting += [(*self.path, other) for other in range(1, len(faces))]
            self.path.append(0)
        self.chance /= len(faces)
        self.turn += 1
        return faces[self.path[self.turn - 1]]


def walked(text, monkeypatch):
    """The chance of each total that d20 gives, and the chance that was not walked."""
    chances, waiting = Counter(), [()]
    roller, tree = d20.Roller(), d20.parse(text)
    while waiting:
        walk = Walk(waiting.pop(), waiting)
        monkeypatch.setattr(d20.expression, "random", walk)
        try:
            total = roller.roll(tree).total
        except TooFaintError:
            continue
        chances[total] += walk.chance
    return chances, 1 - sum(chances.values())


def generated(source, options):
    def group(most):
        count = source.choice(["", *map(str, range(most + 1)), str(most)])
        return f"{count}d{source.choice('344')}" + "".join(source.choices(options, k=source.randrange(4)))

    forms = [
        "G",
        "G",
        "G",
        "G+2",
        "-G/2",
        "G//2-S",
        "G/2+S/2",
        "G>S",
        "G*2>=6",
        "G==3",
        "(G, S)kh1",
        "(G,S,2)pl1",
    ]
    forms += ["(G-5)/2 [fire]", "d%-S", "G != 2", "-S//2", "(S,S,3)pl1pl2", "(S>2)*G", "7/(S+1)*2"]
    if options is not OPTIONS:
        forms += [
            "{G,S}kh1",
            "{G+1}>3",
            "max(G,2)",
            "floor(G/2)",
            "[[G]]",
            "(S)d4",
            "2dF+G",
            "d{1,2}",
            "2 d4",
        ]
    return source.choice(forms).replace("G", group(3)).replace("S", group(1))


def test_what_we_read_as_avrae_has_avraes_odds(monkeypatch):
    source = random.Random(1)
    texts = ["d%", "1d4rr<3e4", "4d4pl1pl1", "2d4ro1e4", *(generated(source, OPTIONS) for _ in range(260))]
    compared = 0
    for text in texts:
        try:
            ours = dice.odds(text, "avrae")
        except InputError:
            continue
        theirs, left_over = walked(text, monkeypatch)
        for total in ours.keys() | theirs.keys():
            assert -1e-8 <= ours.get(total, 0) - theirs[total] <= left_over + 1e-8, text
        compared += left_over < 0.02
    assert compared > 100


def test_avrae_is_offered_only_what_its_grammar_accepts():
    source = random.Random(2)
    offered = 0
    for _ in range(1500):
        text = generated(source, OPTIONS + FOREIGN)
        try:
            found = readings.all_readings(text)
        except InputError:
            continue
        if any("avrae" in reading.dialects for reading in found):
            d20.diceast.parser.parse(
                text, start="expr"
            )  # It raises an error for a text that it does not accept.
            offered += 1
    assert offered > 100


@pytest.mark.parametrize(("text", "mean"), [("d%", 45), ("1d4rr<3e4", 31 / 6), ("4d6pl1pl1", 15869 / 1296)])
def test_avrae_differs_from_us(text, mean):
    assert float(dice.odds(text, "avrae").mean()) == pytest.approx(mean)
