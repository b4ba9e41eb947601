"""All that the coin knows, and the messages of its own that can reach it."""

from functools import cache
from typing import NamedTuple

from peluang import coins
from peluang_site.views.fields import Fields
from peluang_site.widgets.experiment.model import Experiments, Subject
from peluang_site.widgets.undo.stack import Undos


class Coin(NamedTuple):
    """`coins` is the last valid number in the field. A toss is `True` for heads."""

    fields: Fields = Fields({"count": "1"})
    coins: int = 1
    tossed: tuple[bool, ...] = ()
    is_flying: bool = False
    experiments: Experiments = Experiments()
    undos: Undos = ()


class ReadCount(NamedTuple):
    """Take up the number in the field, or refuse it. What was typed stays either way."""


class Toss(NamedTuple):
    pass


class Land(NamedTuple):
    pass


@cache
def subject(count: int) -> Subject:
    """Tossing so many coins, and counting the heads."""
    return Subject(
        count, coins.heads_odds(count), lambda source: coins.toss(count, source).count(True), count
    )
