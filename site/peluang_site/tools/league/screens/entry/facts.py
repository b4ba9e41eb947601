"""Reading and writing what is typed about a night: its date, prices and head count, and each result."""

import datetime
from typing import Any

from peluang.errors import InputError
from peluang.league import model
from peluang.league.model import FORMATS, MAX_COUNT, Night
from peluang.text import clean
from peluang.text.numerals import parse_amount, parse_whole, plain


def written(night: Night, fact: str) -> str:
    """What the fact's field shows. A number that is at its default is left blank."""
    value = getattr(night, fact)
    if fact in ("date", "title", "format"):
        return str(value)
    return "" if value == getattr(Night(), fact) else plain(value)


def read(fact: str, text: str) -> Any:
    """The value of a fact. A blank gives its default."""
    if not text.strip():
        return getattr(Night(), fact)
    if fact == "date":
        return _read_date(text)
    if fact == "title":
        return clean(text)
    if fact == "format":
        return parse_whole(text, FORMATS[0], FORMATS[-1])
    if fact in ("players", "paid"):
        return parse_whole(text, 0, MAX_COUNT)
    return _read_amount(text)


def least(name: str) -> int:
    """The lowest value of a result's count."""
    return 1 if name == "round" else 0


def read_result(name: str, text: str) -> Any:
    """The value of a result's field of this name."""
    if not text.strip():
        return least(name)
    if name == "winnings":
        return _read_amount(text)
    return parse_whole(text, least(name), MAX_COUNT)


def _read_amount(text: str) -> float:
    amount = parse_amount(text)
    model.check_amounts([amount])
    return amount


def _read_date(text: str) -> str:
    try:
        return datetime.date(*map(int, text.split("-"))).isoformat()
    except (ValueError, TypeError, OverflowError):
        raise InputError("“{text}” is not a date.", text=text) from None
