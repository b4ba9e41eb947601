import os
from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from chance import every_outcome
from peluang.randomness import SYSTEM, shuffled


@pytest.mark.parametrize("n", [2, 3, 6, 100, 255, 256])
def test_every_value_owns_equally_many_bytes(monkeypatch, n):
    supply = iter(range(256))
    monkeypatch.setattr(os, "urandom", lambda _count: bytes([next(supply)]))
    seen = Counter()
    with pytest.raises(StopIteration):
        while True:
            seen[SYSTEM.below(n)] += 1
    assert sorted(seen) == list(range(n))
    assert len(set(seen.values())) == 1


def test_the_smallest_and_very_large_ranges():
    assert SYSTEM.below(1) == 0
    assert SYSTEM.below(1 << 800_000).bit_length() > 799_000
    with pytest.raises(ValueError, match="positive"):
        SYSTEM.below(0)


def test_every_shuffle_is_equally_likely():
    outcomes = every_outcome(lambda source: tuple(shuffled("abcd", source)))
    assert outcomes == dict.fromkeys(permutations("abcd"), Fraction(1, 24))
