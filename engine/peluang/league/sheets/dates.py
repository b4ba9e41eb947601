"""Dates in English, Indonesian and Malay, in figures, and as Excel counts them."""

import datetime
import re
from collections.abc import Iterable
from functools import lru_cache

from peluang.tables.serial_dates import SERIALS, from_serial

_MONTH_NAMES = (
    "jan january januari",
    "feb february februari peb",
    "mar march maret mac",
    "apr april",
    "may mei",
    "jun june juni",
    "jul july juli julai",
    "aug august agu ags agt agus agustus ogo ogos",
    "sep sept september",
    "oct october okt oktober",
    "nov november nop",
    "dec december des desember dis disember",
)
_MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_MONTH = rf"({'|'.join(_MONTHS)})"
_WEEKDAY = (
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun|senin|isnin|selasa|rabu|kh?amis|jum|sabtu|minggu|ahad)[a-z']*[., ]+)?"
)
_TIME = r"(?:[t, ]+[0-9]{1,2}[:.][0-9]{2}[-+0-9:.z]*(?: ?[ap]m)?)?"
_DAY, _YEAR, _GAP = r"([0-9]{1,2})(?:st|nd|rd|th|hb)?", r"'?([0-9]{4}|[0-9]{2})", r"[-/., ]+"
# Each with the order of its parts. Figures alone can be read in two.
_FORMS = [
    (re.compile(rf"{_WEEKDAY}{pattern}{_TIME}"), orders)
    for pattern, orders in (
        (rf"([0-9]{{4}}){_GAP}{_DAY}{_GAP}{_DAY}", ["ymd"]),
        (r"(20[0-9]{2})([01][0-9])([0-3][0-9])", ["ymd"]),
        (rf"{_DAY}[-/. ]*{_MONTH}[-/., ]*{_YEAR}", ["dmy"]),
        (rf"{_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR}", ["mdy"]),
        (rf"{_DAY}[-/. ]{_DAY}[-/. ]{_YEAR}", ["dmy", "mdy"]),
    )
]
_FORMS_WITHIN_TEXT = [re.compile(rf"(?i)(?<![^\W_]){form.pattern}(?![^\W_])") for form, _orders in _FORMS]
_WITHOUT_YEAR = re.compile(rf"{_WEEKDAY}(?:{_DAY}[-/. ]*{_MONTH}|{_MONTH}{_GAP}{_DAY}|{_DAY}[-/]{_DAY})\.?")
_NUMBERED_NIGHT = re.compile(
    r"(?:game|night|week|wk|round|event|leg|tourn\w*|turnamen|seri|malam|minggu|pekan|ronde|pusingan|putaran|[gwre#])"
    r" ?(?:ke-?|#|no\.?)? ?[0-9]{1,4}\b.*|(?:grand )?final"
)


def _iso(parts: dict[str, str]) -> str | None:
    year = int(parts["y"])
    if year < 100:
        year += 2000
    month = _MONTHS.get(parts["m"]) or int(parts["m"])
    try:
        return datetime.date(year, month, int(parts["d"])).isoformat()
    except ValueError:
        return None


@lru_cache(maxsize=2048)
def readings(text: str) -> tuple[str | None, ...]:
    """The dates that the text can be: none, one, or for figures the day-first one and the month-first one.

    A reading that is no real date is None.
    """
    text = text[:60].lower()
    if re.fullmatch(r"[0-9]{5}(\.[0-9]+)?", text) and int(text[:5]) in SERIALS:
        return (from_serial(int(text[:5])),)
    for form, orders in _FORMS:
        if match := form.fullmatch(text):
            return tuple(_iso(dict(zip(order, match.groups(), strict=True))) for order in orders)
    return ()


@lru_cache(maxsize=2048)
def split(text: str) -> tuple[str, str]:
    """The date in a heading such as "Game 3 (3 Aug 2026)", and the rest."""
    if readings(text):
        return text, ""
    for form in _FORMS_WITHIN_TEXT if re.search("[0-9]", text) else ():
        if match := form.search(text[:300]):
            return match[0], f"{text[: match.start()]} {text[match.end() :]}".strip(" -–,:()")
    return "", text


def names_a_night(text: str) -> bool:
    """Whether it has a date, or is such as "3 Aug", "Game 3" or "Final"."""
    lowered = text[:100].lower().replace("_", " ")
    return bool(split(text)[0] or _WITHOUT_YEAR.fullmatch(lowered) or _NUMBERED_NIGHT.fullmatch(lowered))


def mentions_a_night(text: str) -> bool:
    """Whether any part of it names a night, as in "Results of Game 3"."""
    words = text[:100].replace("_", " ").split()
    return any(names_a_night(" ".join(words[start:])) for start in range(len(words)))


def is_month(text: str) -> bool:
    """Whether it is a month, with or without its year. Mei and April are also people."""
    return bool(re.fullmatch(rf"{_MONTH}(?:{_GAP}{_YEAR})?", text[:30].lower()))


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """Whether the day comes first, or None if that matters and nothing shows it.

    One date that can be read only one way settles all.
    """
    pairs = [readings(text) for text in texts if len(readings(text)) == 2]
    for day_first, month_first in pairs:
        if bool(day_first) != bool(month_first):
            return bool(day_first)
    if all(day_first == month_first for day_first, month_first in pairs):
        return True
    return None


def is_numbered(title: str) -> bool:
    """Whether a night of this title is one of a series: "3", "Game 3" or "March"."""
    return title.isdecimal() or mentions_a_night(title) or is_month(title)
