"""What the draw page keeps for the visit."""

from functools import lru_cache

from peluang.draw.sealing import Draw
from peluang_site.tools.draw.saved import SavedDraws


class DrawState:
    """The host's draws, and how far each seal has got."""

    def __init__(self) -> None:
        self.saved = SavedDraws()
        self.pasted_answers: dict[str, str] = {}
        # One for each seal, so that a witness who comes back from the chat sees the same digits.
        self.witness_numbers: dict[str, str] = {}
        self.verified_seals: set[str] = set()
        self.outcome_of = lru_cache(maxsize=1)(Draw.outcome)
