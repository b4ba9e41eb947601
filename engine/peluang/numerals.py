"""Numbers as people write them, in Indonesian, Malay or English."""

import re
import unicodedata

from peluang.errors import InputError

LIMIT = 10**18
MAX_AMOUNT = 10**13

_WHOLE = re.compile(r"[-+]? ?(?:[0-9]+|[1-9][0-9]{0,2}([., '])[0-9]{3}(?:\1[0-9]{3})*)")
_DECIMAL = re.compile(r"[-+]?[0-9., ]*[.,][0-9]+")
_CURRENCY = r"(?:rp\.?|idr|rm|myr|usd|sgd|eur|(?:us|s|a)?\$|[€£¥])"
_MULTIPLES = {"": 1, "k": 10**3, "rb": 10**3, "ribu": 10**3, "jt": 10**6, "juta": 10**6}
_AMOUNT = re.compile(
    rf"(?P<sign>[-+]?) ?{_CURRENCY}? ?(?P<late_sign>-?)"
    r"(?:(?P<grouped>[1-9][0-9]{0,2}(?P<mark>[., '])[0-9]{3}(?:(?P=mark)[0-9]{3})*)(?:(?!(?P=mark))[.,](?P<cents>[0-9]+))?"
    r"|(?P<simple>[0-9]*[.,]?[0-9]+))"
    rf"(?:[.,]-+)? ?(?P<multiple>k|rb|ribu|jt|juta|) ?{_CURRENCY}?"
)
_LONGEST = 60


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("–", "-")


def parse_whole(text: str, low: int = -LIMIT, high: int = LIMIT) -> int:
    """`1.000`, `1,000` and `1 000` are all a thousand."""
    if len(text) <= _LONGEST:
        text = _tidy(text)
        if _WHOLE.fullmatch(text):
            value = int(re.sub(r"[., ']", "", text))
            if low <= value <= high:
                return value
        elif _DECIMAL.fullmatch(text):
            raise InputError("“{text}” has a decimal part. Use a whole number.", text=text)
    raise InputError("Enter a whole number from {low} to {high}.", low=low, high=high)


def parse_amount(text: str) -> float:
    """`Rp 50.000,-`, `50rb`, `RM 1,200.50` or `7,5`. One separator before three digits marks thousands."""
    match = _AMOUNT.fullmatch(_tidy(text).lower()) if len(text) <= _LONGEST else None
    if not match:
        raise InputError("“{text}” is not a number.", text=text[:40])
    if _MULTIPLES[match["multiple"]] == 10**6 and re.fullmatch("[0-9][.,][0-9]{3}", match["grouped"] or ""):
        digits = match["grouped"].replace(",", ".")  # 1.250jt is a million and a quarter.
    elif match["grouped"]:
        digits = f"{match['grouped'].replace(match['mark'], '')}.{match['cents'] or 0}"
    else:
        digits = match["simple"].replace(",", ".")
    value = round(float(digits) * _MULTIPLES[match["multiple"]], 9)
    if value > MAX_AMOUNT:
        raise InputError("This number is too large.")
    return -value if "-" in match["sign"] + match["late_sign"] else value


def plain(value: float) -> str:
    """Digits and a point, which `parse_amount` and formulas both read back. A fourth decimal rules out thousands."""
    text = (
        f"{value + 0.0:.9f}".rstrip("0").rstrip(".")
        if abs(value) < 1e6
        else f"{value:.2f}".removesuffix(".00")
    )
    return text + "0" * (len(text.partition(".")[2]) == 3)
