"""Finishing places as clubs write them, in English, Indonesian and Malay."""

import re
import unicodedata
from functools import lru_cache

from peluang.league.model import MAX_COUNT

_ABSENT = re.compile(
    r"|[-–—x/.]+"  # An empty cell, or one that is struck out
    r"|#?n/?a|dnp|dns|away|absen|absent|t(ida|d|a)k (hadir|ikut|main)|th|tiada|izin|alpa"
)
_PLACE = re.compile(
    r"(?:(?:juara|peringkat|tempat|posisi|pos|no)\.? ?)?"  # "Juara 2"
    r"(?:t-?|=|#|ke[- ]?)?"  # "T2", "=2", "#2" or "ke-2"
    r"([0-9]{1,6})"
    r"(?:\.0*|st|nd|rd|th)?"  # "2.", "2.0" or "2nd"
    r"(?: ?(?:place|=|t|\(t(?:ie)?\)))?"  # "2nd place", "2=" or "2 (tie)"
)
_WORDS_FOR_PLACE = {
    1: ("johan", "juara", "winner", "champion", "first", "pertama", "juara i", "🥇"),
    2: ("naib johan", "naib juara", "runner-up", "runner up", "second", "kedua", "juara ii", "🥈"),
    3: ("third", "ketiga", "juara iii", "🥉"),
    4: ("fourth", "keempat"),
    5: ("fifth", "kelima"),
    6: ("sixth", "keenam"),
    7: ("seventh", "ketujuh"),
    8: ("eighth", "kedelapan", "kelapan"),
    9: ("ninth", "kesembilan"),
    10: ("tenth", "kesepuluh"),
}
_NAMED_PLACES = {word: place for place, words in _WORDS_FOR_PLACE.items() for word in words}


def did_not_finish(text: str) -> bool:
    """Whether the text says that someone took part, but has no place."""
    return text.lower() in ("dnf", "nc", "dsq", "dq", "ret", "gugur", "tidak tamat", "tidak finis")


def is_absent(text: str) -> bool:
    """Whether the text says that someone did not play."""
    return bool(_ABSENT.fullmatch(text.lower()))


@lru_cache(maxsize=1024)
def place(text: str) -> int | None:
    """The place that the text names: 0 for someone who did not play, and `None` for what is no place."""
    word = unicodedata.normalize("NFKC", text).lower()
    if match := _PLACE.fullmatch(word):
        number = int(match[1])
        return number if number <= MAX_COUNT else None
    if is_absent(word):
        return 0
    return _NAMED_PLACES.get(word.removeprefix("tempat ").removesuffix(" place"))
