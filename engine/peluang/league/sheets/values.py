"""What single cells hold."""

import re
from collections.abc import Sequence
from functools import lru_cache

from peluang.errors import InputError
from peluang.league.model import FORMATS, MAX_COUNT, check_amounts
from peluang.league.places import did_not_finish, is_absent, place
from peluang.league.sheets import dates, headings, roles
from peluang.tables.grid import Line
from peluang.text.numerals import parse_amount

_YES_OR_NO = dict.fromkeys(("y", "yes", "ya", "✓", "✔"), 1) | dict.fromkeys(("n", "no", "tidak", "t"), 0)
_MONEY = re.compile(r"(?i)[$€£]|\b(rp|rm|usd|idr)|[0-9] ?(rb|ribu|jt|juta)\b")
_PLACE_AND_PRIZE = re.compile(r"(.{1,20}?) ?(?:\((.{1,30})\)|[-–/] (.{1,30}))")
_POINTS_UNIT = re.compile(r"(?i)(?<=[0-9]) ?(?:points?|pts?\.?|poin|mata)$")
_TIME = re.compile(r"(?:([0-9]{1,2}):)?([0-9]{1,3}):([0-5][0-9](?:[.,][0-9]{1,4})?)")
_SURELY_MONEY = 5000
DITTO = ('"', "''", "〃", "”", "-do-", "idem", "sda")


def place_and_prize(text: str) -> tuple[str, str]:
    """The two parts of a cell such as "1st ($40)". Most cells have no prize."""
    match = _PLACE_AND_PRIZE.fullmatch(text)
    if match and _MONEY.search(match[2] or match[3]) and place(match[1]):
        return match[1], match[2] or match[3]
    return text, ""


@lru_cache(maxsize=2048)
def number(text: str) -> float | None:
    """The cell's number, if it is one. Accountants write a loss in brackets."""
    text = _POINTS_UNIT.sub("", text)
    is_loss = text.startswith("(") and text.endswith(")")
    try:
        return -parse_amount(text[1:-1]) if is_loss else parse_amount(text)
    except InputError:
        return None


@lru_cache(maxsize=2048)
def is_figure(text: str) -> bool:
    """Whether it is a place, a number, a time, or a mark such as "-" or "DNF"."""
    is_place = place(place_and_prize(text)[0]) is not None or did_not_finish(text)
    return is_place or number(text) is not None or seconds(text) is not None


def seconds(text: str) -> float | None:
    """A time such as 1:34.250, in seconds."""
    match = _TIME.fullmatch(text)
    if not match:
        return None
    return 3600 * int(match[1] or 0) + 60 * int(match[2]) + float(match[3].replace(",", "."))


def is_a_stopwatch_time(text: str) -> bool:
    """Whether it is a time with a fraction of a second, which no time of day has."""
    return seconds(text) is not None and re.search("[.,]", text) is not None


@lru_cache(maxsize=2048)
def quantity(text: str) -> float | None:
    """The cell's number, place or time, whichever it holds."""
    for value in (number(text), seconds(text)):
        if value is not None:
            return value
    return place(text) or None


def says_points(text: str) -> bool:
    """Whether it is such as "9 points"."""
    return bool(_POINTS_UNIT.search(text))


def is_money(text: str) -> bool:
    """Whether it has a currency."""
    return bool(_MONEY.search(text))


@lru_cache(maxsize=2048)
def is_name(text: str) -> bool:
    """Whether it is neither a figure nor a night. Johan is a name as well as a place."""
    if text.lower() == "johan":
        return True
    return not is_figure(text) and not dates.names_a_night(text)


def forms_a_ranking(texts: Sequence[str]) -> bool:
    """Whether these run like 1, 2, 2, 4 once they are sorted. Absences are passed over."""
    places = [place(text) for text in texts if not did_not_finish(text)]
    if None in places:
        return False
    ranks = sorted(rank for rank in places if rank)
    return all(rank == at + 1 or (at > 0 and rank == ranks[at - 1]) for at, rank in enumerate(ranks))


def look_like_money(texts: Sequence[str]) -> bool:
    """Whether a column that is headed as a count holds amounts: with a currency, huge, or all round."""
    amounts = [amount for amount in map(number, texts) if amount]
    if any(_MONEY.search(text) for text in texts) or any(amount >= _SURELY_MONEY for amount in amounts):
        return True
    return max(amounts, default=0) >= 10 and all(amount % 5 == 0 for amount in amounts)


def stated_fact(line: Line) -> tuple[str, str]:
    """The role and the value in a row that is only a label and a figure, such as "Buy-in: 20"."""
    if len(line.cells) > 2:
        return "", ""
    parts = line.filled if len(line.cells) == 2 else line.filled[0].split(":")
    if len(parts) == 2 and is_figure(parts[1].strip()):
        return headings.fact_role(parts[0]), parts[1].strip()
    return "", ""


@lru_cache(maxsize=1024)
def count_or_amount(role: str, text: str) -> float | None:
    """The value of a cell in a column of this role, or None for a blank or a dash."""
    if is_absent(text) or re.fullmatch(r"(\$|Rp|RM) ?-", text):
        return None
    if role in ("rebuys", "reentries", "addons") and text.lower() in _YES_OR_NO:
        return _YES_OR_NO[text.lower()]
    value = parse_amount(text)
    if role in roles.AMOUNTS:
        check_amounts([value])
        return value
    if _MONEY.search(text):
        raise InputError("“{text}” is money, but this column is read as a count.", text=text[:40])
    least = 1 if role in ("round", "players") else 0
    allowed = FORMATS if role == "format" else range(least, MAX_COUNT + 1)
    if value % 1 or int(value) not in allowed or re.search("[^0-9., ]", text):
        raise InputError("Enter a whole number from {low} to {high}.", low=allowed[0], high=allowed[-1])
    return int(value)
