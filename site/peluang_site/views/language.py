"""The language now shown: its words, and its way with numbers."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from peluang.errors import Message

LANGUAGES = {"id": "Bahasa Indonesia", "ms": "Bahasa Melayu", "en": "English"}
MINUS = "−"

Real = int | float | Fraction

_SWAP_SEPARATORS = str.maketrans(",.", ".,")
_code = "en"
_catalog: Mapping[str, str] = {}


def use(code: str, catalog: Mapping[str, str]) -> None:
    global _code, _catalog
    _code, _catalog = code, catalog


def current() -> str:
    return _code


def _(template: str, /, **values: object) -> str:
    """Translate a template and fill it in."""
    return _catalog.get(template, template).format(**{name: say(value) for name, value in values.items()})


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Only English changes with the count, which the template gets as `count`."""
    template = singular if count == 1 or _code != "en" else plural
    return _(template, count=count, **values)


def say(value: object) -> str:
    """A message, number or text as the reader should see it."""
    if isinstance(value, Message):
        return _(value.template, **value.values)
    if isinstance(value, int | float | Fraction):
        return short(value, 6)
    return str(value)


def number(value: Real, decimals: int = 0, *, signed: bool = False) -> str:
    """Exactly `decimals` places, with halves rounded away from zero."""
    numerator, denominator = value.as_integer_ratio()
    scaled = (2 * abs(numerator) * 10**decimals + denominator) // (2 * denominator)
    whole, part = divmod(scaled, 10**decimals)
    text = f"{whole:,}" + (f".{part:0{decimals}}" if decimals else "")
    sign = "" if not scaled else MINUS if numerator < 0 else "+" if signed else ""
    return sign + (text.translate(_SWAP_SEPARATORS) if _code == "id" else text)


def short(value: Real, decimals: int = 2, *, signed: bool = False) -> str:
    """At most `decimals` places: trailing zeros are dropped."""
    text = number(value, decimals, signed=signed)
    return text.rstrip("0").rstrip(".,") if decimals else text


def percent(chance: Real, decimals: int = 1) -> str:
    """A chance, never rounded to look impossible or certain."""
    least = Fraction(1, 10**decimals)
    if 0 < chance * 100 < least / 2:
        return f"<{short(least, decimals)}%"
    if 0 < (1 - chance) * 100 <= least / 2:
        return f">{short(100 - least, decimals)}%"
    return f"{short(chance * 100, decimals)}%"


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(say, items))


def ordinal(place: int) -> str:
    if _code != "en":
        return f"Ke-{place}"
    return (
        f"{place}{'th' if place % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"
    )


def first_few(items: Sequence[object], most: int = 5) -> str:
    return listed(items[:most]) + ", …" * (len(items) > most)


def date_text(iso: str) -> str:
    year, month, day = map(int, iso.split("-"))
    return f"{day} {_('Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec').split()[month - 1]} {year}"
