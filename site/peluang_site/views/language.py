"""The language now shown: its words, and its way with numbers."""

import time
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from peluang.errors import Message

LANGUAGES = {"id": "Bahasa Indonesia", "ms": "Bahasa Melayu", "en": "English"}
MINUS = "−"

Real = int | float | Fraction

# Indonesian writes 1,234.5 as 1.234,5.
_SWAP_SEPARATORS = str.maketrans(",.", ".,")
_ENGLISH_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}

_LAST_SECOND = 2**33

_code = "en"
_catalog: Mapping[str, str] = {}


def use(code: str, catalog: Mapping[str, str]) -> None:
    """Switch to a language. Its `catalog` maps each English template to the translation."""
    global _code, _catalog
    _code = code
    _catalog = catalog


def current() -> str:
    """The code of the language now shown."""
    return _code


def decimal_mark() -> str:
    """What stands before the decimals in the language now shown."""
    return "," if _code == "id" else "."


def _(template: str, /, **values: object) -> str:
    """Translate a template and fill it in."""
    translated = _catalog.get(template, template)
    texts = {name: say(value) for name, value in values.items()}
    return translated.format(**texts)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate the template that suits `count`, which the template also gets as a value.

    Only English changes with the count. The other catalogs know a message by its singular.
    """
    template = plural if _code == "en" and count != 1 else singular
    return _(template, count=count, **values)


def say(value: object) -> str:
    """A message, number or text as the reader should see it."""
    if isinstance(value, Message):
        return _(value.template, **value.values)
    if isinstance(value, int | float | Fraction):
        return short(value, 6)
    return str(value)


def number(value: Real, decimals: int = 0, *, signed: bool = False) -> str:
    """A number to exactly `decimals` places, with halves rounded away from zero.

    `signed` puts a plus before a positive number. What rounds to zero never has a sign.
    """
    numerator, denominator = value.as_integer_ratio()
    scale = 10**decimals
    # Adds a half and rounds down, in whole numbers so that it is exact.
    rounded = (2 * abs(numerator) * scale + denominator) // (2 * denominator)
    whole, fraction = divmod(rounded, scale)

    text = f"{whole:,}"
    if decimals:
        text += f".{fraction:0{decimals}}"
    if decimal_mark() == ",":
        text = text.translate(_SWAP_SEPARATORS)

    if rounded == 0:
        return text
    if numerator < 0:
        return MINUS + text
    return "+" + text if signed else text


def short(value: Real, decimals: int = 2, *, signed: bool = False) -> str:
    """A number to at most `decimals` places: trailing zeros are dropped."""
    text = number(value, decimals, signed=signed)
    if not decimals:
        return text
    return text.rstrip("0").rstrip(".,")


def money(hundredths: int, signed: bool = False) -> str:
    """An amount, with decimals only if it has any."""
    return number(Fraction(hundredths, 100), 2 if hundredths % 100 else 0, signed=signed)


def percent(chance: Real, decimals: int = 1) -> str:
    """A chance as a percentage, never rounded to look impossible or certain."""
    least = Fraction(1, 10**decimals)
    if 0 < chance * 100 < least / 2:
        return f"<{short(least, decimals)}%"
    if 0 < (1 - chance) * 100 <= least / 2:
        return f">{short(100 - least, decimals)}%"
    return f"{short(chance * 100, decimals)}%"


def listed(items: Iterable[object]) -> str:
    """The items, with commas between them, or semicolons if one has a comma, as "Siti, S.E." has."""
    texts = [say(item) for item in items]
    return ("; " if ", " in "".join(texts) else ", ").join(texts)


def first_few(items: Sequence[object], most: int = 5) -> str:
    """Up to `most` of the items, then an ellipsis if there are more."""
    text = listed(items[:most])
    if len(items) > most:
        text += ", …"
    return text


def ordinal(place: int) -> str:
    """A place, such as "2nd" in English and "Ke-2" in Indonesian and Malay."""
    if _code != "en":
        return f"Ke-{place}"
    if place % 100 in (11, 12, 13):
        return f"{place}th"
    ending = _ENGLISH_ORDINAL_ENDINGS.get(place % 10, "th")
    return f"{place}{ending}"


def date_text(iso: str) -> str:
    """A date such as "2025-03-07" as people write it: "7 Mar 2025"."""
    year, month, day = map(int, iso.split("-"))
    months = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return f"{day} {months[month - 1]} {year}"


class Day(NamedTuple):
    """A date as a `Message`'s value. It is written in the language that is shown when the message is."""

    iso: str

    def __str__(self) -> str:
        return date_text(self.iso)


def local_time(milliseconds: int) -> str:
    """A time since 1970 as it was where the visitor is: 2026-08-03 20:15."""
    seconds = min(max(0, milliseconds // 1000), _LAST_SECOND)  # A damaged record may hold any number.
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
