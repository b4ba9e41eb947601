"""Numbers as people write them, in Indonesian, Malay or English."""

import re
import unicodedata

from peluang.errors import InputError

LIMIT = 10**18
MAX_AMOUNT = 10**13

_MAX_LENGTH = 60
_MAX_QUOTED_LENGTH = 40
_MILLION = 10**6
_MULTIPLES = {"": 1, "k": 1000, "rb": 1000, "ribu": 1000, "jt": _MILLION, "juta": _MILLION}

# Every page imports this module, so the patterns are left for `re` to compile when they are first used.
# Digits in threes, with the same mark between all the groups: 1.000.000 or 1'000.
_GROUPED = r"[1-9][0-9]{0,2}(?P<mark>[., '])[0-9]{3}(?:(?P=mark)[0-9]{3})*"
_WHOLE = rf"[-+]? ?(?:[0-9]+|{_GROUPED})"
_DECIMAL = r"[-+]?[0-9., ]*[.,][0-9]+"
_THREE_DECIMALS = "[0-9][.,][0-9]{3}"
_CURRENCY = r"(?:rp\.?|idr|rm|myr|usd|sgd|eur|(?:us|s|a)?\$|[€£¥])"
_AMOUNT = (
    rf"(?P<sign>[-+]?) ?{_CURRENCY}? ?(?P<late_sign>-?)"  # -$5 or $-5
    rf"(?:(?P<grouped>{_GROUPED})"  # 1,200
    r"(?:(?!(?P=mark))[.,](?P<cents>[0-9]+))?"  # and its .50, after the other mark,
    r"|(?P<simple>[0-9]*[.,]?[0-9]+))"  # or else 1200 or 7,5
    r"(?:[.,]-+)?"  # The ,- that stands for no cents
    rf" ?(?P<multiple>k|rb|ribu|jt|juta|) ?{_CURRENCY}?"
)


def _tidy(text: str) -> str:
    """The text with ordinary digits, spaces and minus signs."""
    return unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("–", "-")


def parse_whole(text: str, low: int = -LIMIT, high: int = LIMIT) -> int:
    """The whole number in the text, from `low` to `high`. `1.000`, `1,000` and `1 000` are all a thousand."""
    if len(text) <= _MAX_LENGTH:
        text = _tidy(text)
        if re.fullmatch(_WHOLE, text):
            value = int(re.sub(r"[., ']", "", text))
            if low <= value <= high:
                return value
        elif re.fullmatch(_DECIMAL, text):
            raise InputError("“{text}” has a decimal part. Use a whole number.", text=text)
    if (low, high) == (-LIMIT, LIMIT) and len(text) <= _MAX_LENGTH and not re.fullmatch(_WHOLE, text):
        # The limits are not what is wrong, and they have 19 digits each.
        if not text:
            raise InputError("This field is empty. Enter a whole number.")
        raise InputError("“{text}” is not a whole number.", text=text)
    raise InputError("Enter a whole number from {low} to {high}.", low=low, high=high)


def _digits(amount: re.Match[str]) -> str:
    """The figures of an amount, as `float` reads them."""
    grouped = amount["grouped"]
    if not grouped:
        return amount["simple"].replace(",", ".")
    if _MULTIPLES[amount["multiple"]] == _MILLION and re.fullmatch(_THREE_DECIMALS, grouped):
        return grouped.replace(",", ".")  # 1.250jt is a million and a quarter.
    whole = grouped.replace(amount["mark"], "")
    cents = amount["cents"] or "0"
    return f"{whole}.{cents}"


def parse_amount(text: str) -> float:
    """The value of `Rp 50.000,-`, `50rb`, `RM 1,200.50` or `7,5`.

    One separator before three digits marks thousands.
    """
    amount = None
    if len(text) <= _MAX_LENGTH:
        amount = re.fullmatch(_AMOUNT, _tidy(text).lower())
    if not amount:
        raise InputError("“{text}” is not a number.", text=text[:_MAX_QUOTED_LENGTH])
    value = float(_digits(amount)) * _MULTIPLES[amount["multiple"]]
    value = round(value, 9)  # Multiplying can leave an error in the last bits.
    if value > MAX_AMOUNT:
        raise InputError("This number is too large.")
    if "-" in (amount["sign"], amount["late_sign"]):
        return -value
    return value


def plain(value: float) -> str:
    """The value as digits and a point, which `parse_amount` and formulas both read back."""
    if value == 0:
        return "0"  # Never -0.
    if abs(value) >= _MILLION:
        return f"{value:.2f}".removesuffix(".00")
    text = f"{value:.9f}".rstrip("0").rstrip(".")
    decimals = text.partition(".")[2]
    if len(decimals) == 3:
        return text + "0"  # A fourth decimal rules out thousands.
    return text
