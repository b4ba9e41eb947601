"""How far the property tests and state machines search."""

import os

from hypothesis import settings

# For a longer search than the everyday one: PELUANG_DEPTH=10 make test
DEPTH = int(os.environ.get("PELUANG_DEPTH", 1))


def seeded(examples, **more):
    """Settings that give the same examples on every run."""
    return settings(max_examples=examples * DEPTH, derandomize=True, database=None, deadline=None, **more)
