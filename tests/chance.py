"""Sources of chance for tests."""

import random
from collections import Counter
from fractions import Fraction


class Seeded(random.Random):
    def below(self, n):
        return self.randrange(n)


class ScriptEndedError(Exception):
    pass


class Scripted:
    def __init__(self, *choices):
        self.choices = list(choices)

    def below(self, n):
        if not self.choices:
            raise ScriptEndedError(n)
        assert 0 <= self.choices[0] < n
        return self.choices.pop(0)


def every_outcome(experiment):
    """The exact chance of each result of `experiment(source)`, found by walking every choice."""
    chances = Counter()
    scripts = [((), Fraction(1))]
    while scripts:
        script, chance = scripts.pop()
        try:
            result = experiment(Scripted(*script))
        except ScriptEndedError as ended:
            (n,) = ended.args
            scripts += [((*script, choice), chance / n) for choice in range(n)]
        else:
            chances[result] += chance
    return dict(chances)
