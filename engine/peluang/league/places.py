"""Finishing places as clubs write them, in English, Indonesian and Malay."""

import re
import unicodedata
from functools import lru_cache

from peluang.league.model import MAX_COUNT

_ABSENT = re.compile(
    r"|[-–—x/.]+|#?n/?a|dnp|dns|absen|absent|t(ida|d|a)k (hadir|ikut|main)|th|tiada|izin|alpa"
)
_PLACE = re.compile(
    r"(?:(?:juara|peringkat|tempat|posisi|pos|no)\.? ?)?(?:t-?|=|#|ke[- ]?)?([0-9]{1,6})(?:\.0*|st|nd|rd|th)?(?: ?(?:place|=|t|\(t(?:ie)?\)))?"
)
_PLACE_WORDS = (
    "johan|juara|winner|champion|first|pertama|juara i|🥇", "naib johan|naib juara|runner-up|runner up|second|kedua|juara ii|🥈",
    "third|ketiga|juara iii|🥉", "fourth|keempat", "fifth|kelima", "sixth|keenam", "seventh|ketujuh", "eighth|kedelapan|kelapan",
    "ninth|kesembilan", "tenth|kesepuluh",
)  # fmt: skip
_NAMED_PLACES = {word: place for place, words in enumerate(_PLACE_WORDS, 1) for word in words.split("|")}


def is_absent(text: str) -> bool:
    return bool(_ABSENT.fullmatch(text.lower()))


@lru_cache(maxsize=1024)
def place(text: str) -> int | None:
    """0 for someone who did not play, and `None` for what is no place."""
    word = unicodedata.normalize("NFKC", text).lower()
    if match := _PLACE.fullmatch(word):
        return int(match[1]) if int(match[1]) <= MAX_COUNT else None
    return 0 if is_absent(word) else _NAMED_PLACES.get(word.removeprefix("tempat ").removesuffix(" place"))
