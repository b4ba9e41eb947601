"""Text as people paste it. The modules beside this read numerals and files, and write spreadsheets."""

import re
import unicodedata

# Joiners are invisible too, but they shape emoji, so they stay.
_INVISIBLE = re.compile(
    "["
    r"\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f"  # Controls that are not white space
    r"\xad"  # The soft hyphen
    r"\u200b\u2060-\u2065\ufeff"  # Zero-width spaces and operators
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # Direction marks
    r"\ud800-\udfff"  # Halves of characters
    "]"
)
_JOINER = "\u200d"
_NON_JOINER = "\u200c"
# Skin tones, the tags that spell a region's flag, and joiners.
_MODIFIER = re.compile("[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\u200c\u200d]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")  # A country's flag is two regional letters.
_MAX_POINTS_IN_A_CHARACTER = 12


def clean(text: str) -> str:
    """The text as one line in composed form, with single spaces and nothing invisible."""
    words = _INVISIBLE.sub("", text).split()
    return unicodedata.normalize("NFC", " ".join(words)).strip(" " + _JOINER + _NON_JOINER)


def comparable(text: str) -> str:
    """A key that is equal for names that differ only in case, spacing, letter width or a last full stop."""
    folded = unicodedata.normalize("NFKC", clean(text)).casefold()
    return folded.replace(" ", "").replace("’", "'").rstrip(".")


def _continues(character: str, point: str) -> bool:
    """Whether this code point belongs to the character before it."""
    is_accent = unicodedata.category(point).startswith("M")
    if is_accent or _MODIFIER.match(point) or character.endswith(_JOINER):
        return True
    return _FLAG.fullmatch(character + point) is not None


def characters(text: str) -> list[str]:
    """The characters as a reader counts them: an emoji is one, however many code points it takes."""
    found: list[str] = []
    for point in text:
        if found and _continues(found[-1], point):
            found[-1] += point
        else:
            found.append(point)
    return found


def shortened(text: str, length: int) -> str:
    """The text, cut to `length` characters with an ellipsis if it is longer."""
    kept = characters(text[: _MAX_POINTS_IN_A_CHARACTER * length])
    if len(kept) <= length:
        return text
    return "".join(kept[: length - 1]).rstrip() + "…"


def spelling_distance(first: str, second: str) -> int:
    """How many letters must be added, dropped or changed to turn one text into the other."""
    distances = list(range(len(second) + 1))  # From the start of `first` so far, to each start of `second`.
    for done, letter in enumerate(first, 1):
        earlier, distances = distances, [done]
        for at, other in enumerate(second):
            changing = earlier[at] if letter == other else earlier[at] + 1
            distances.append(min(changing, earlier[at + 1] + 1, distances[at] + 1))
    return distances[-1]
