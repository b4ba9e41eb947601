"""What headings and single cells mean, in English, Indonesian and Malay."""

import re
from functools import lru_cache

from peluang.errors import InputError
from peluang.league.model import FORMATS, MAX_COUNT, check_amounts
from peluang.league.places import is_absent, place
from peluang.numerals import parse_amount

_HEADINGS = {
    "player": (
        "(first|last|sur)name|nama(depan|belakang)|player|players|name|names|playername|fullname|nickname"
        "|member|nama|pemain|namapemain|namalengkap|peserta|namapeserta|anggota|ahli"
    ),
    "place": (
        "place|placing|placement|pos|position|rank|ranking|finish|finished|finishingposition"
        "|finishposition|finishingplace|peringkat|posisi|juara|urutan|kedudukan|tempat"
    ),
    "points": "points?|pts|score|poin|skor|nilai|mata|markah",
    "date": "date|dates|gamedate|day|tanggal|tgl|tarikh",
    "title": (
        "night|game|gameno|tournament|tourney|event|week|session|turnamen|malam|minggu|pekan|acara"
        "|permainan|kejohanan|pertandingan|perlawanan|sesi"
    ),
    "knockouts": "kos?|knockouts?|bount(y|ies)|elims?|eliminations?|kills?|hits|eliminasi|penyingkiran",
    "rebuys": "rebuys?|rb|beliulang|belisemula",
    "reentries": "reentry|reentries|masukulang|masuksemula",
    "addons": "addons?|tambahan",
    "winnings": (
        "winnings?|won|prize|prizes|prizemoney|payout|cash|cashed|cashout|moneywon|amountwon|hadiah"
        "|kemenangan|wanghadiah|uanghadiah"
    ),
    "round": "round|roundsfromthefinal|babak|pusingan",
    "buy_in": "buyin|entryfee|entry|fee|biayamasuk|biaya|iuran|yuran|yuranmasuk|bayaranmasuk",
    "rebuy_price": "rebuy(price|cost)|(harga|biaya)rebuy",
    "addon_price": "addon(price|cost)|(harga|biaya)addon",
    "format": "format",
    "players": (
        "headcount|entrants|field|fieldsize|(no|number|total)(of)?players|ofplayers|(jumlah"
        "|bilangan)(pemain|peserta)"
    ),
    "pool": "prizepool|pool|pot|totalpot|(total|jumlah)hadiah",
    "paid": "paidplaces|placespaid",
    "weight": "weight|multiplier|bobot|pemberat",
}
_ROLES = {role: re.compile(words) for role, words in _HEADINGS.items()}
_SUMMARY = re.compile(
    r"(grand|sub|season)?totals?(points?|pts|poin|mata|winnings|games|kos|hadiah|keseluruhan)?|sum|average"
    r"|avg|mean|count|(games|nights)?played|games|attendance|wins|best|jumlah(besar|poin|mata|main|hadir"
    r"|keseluruhan)?|ratarata|purata|kehadiran|hadir|guests?|tamu|bonus|penalty|penalti"
)
_ANSWERS = dict.fromkeys(("y", "yes", "ya", "✓", "✔"), 1) | dict.fromkeys(("n", "no", "tidak", "t"), 0)
_SURELY_MONEY = 5000
_MONEY = re.compile(r"[$€£]|\b(rp|rm|usd|idr)|[0-9] ?(rb|ribu|jt|juta)\b", re.IGNORECASE)

OF_A_RESULT = ("knockouts", "rebuys", "reentries", "addons", "winnings", "round")
OF_A_NIGHT = ("buy_in", "rebuy_price", "addon_price", "format", "players", "pool", "paid", "weight")
PRICES = ("buy_in", "rebuy_price", "addon_price")
_AMOUNTS = ("winnings", *PRICES, "pool", "weight")


def _letters(heading: str) -> str:
    """Without a unit such as (Rp), and without punctuation."""
    return re.sub(r"\(.*?\)|[\W_]|\b(?:rp|rm|usd|idr)\b", "", heading[:80].lower())


@lru_cache(maxsize=1024)
def role(heading: str) -> str:
    word = _letters(heading)
    for candidate in (word, re.sub("^(total|numberof|noof|jumlah|bilangan)(?=k|r|add|elim|peny)", "", word)):
        for name, words in _ROLES.items():
            if words.fullmatch(candidate):
                return name
    return ""


@lru_cache(maxsize=1024)
def is_summary(label: str) -> bool:
    return bool(_SUMMARY.fullmatch(_letters(label)))


def fact_role(label: str) -> str:
    """What a row with this label says about a night."""
    found = "players" if _letters(label) == "players" else role(label)
    return found * (found in OF_A_NIGHT)


def stated_fact(filled: list[str]) -> tuple[str, str]:
    """The role and value in a row that is only a label and a figure."""
    parts = filled if filled[1:] else filled[0].split(":")
    stated = len(parts) == 2 and is_figure(parts[1].strip())
    return (fact_role(parts[0]), parts[1].strip()) if stated else ("", "")


def is_surname(heading: str) -> bool:
    return _letters(heading) in ("lastname", "surname", "namabelakang")


def stem_and_role(heading: str) -> tuple[str, str]:
    """Headings such as "Week 1 Prize" and "Ani $" end in what their column holds."""
    stem, _space, last = heading.rpartition(" ")
    ending = role(last) or "winnings" * (last.strip("()").lower() in ("$", "rp", "rm"))
    return (
        (stem.rstrip(" -–:"), ending)
        if stem and ending in ("place", "points", *OF_A_RESULT)
        else (heading, "")
    )


def place_and_prize(text: str) -> tuple[str, str]:
    """A cell such as "1st ($40)" holds both."""
    match = re.fullmatch(r"(.{1,20}?) ?(?:\((.{1,30})\)|[-–/] (.{1,30}))", text)
    prize = (match[2] or match[3]) if match else ""
    return (match[1], prize) if match and _MONEY.search(prize) and place(match[1]) else (text, "")


@lru_cache(maxsize=2048)
def is_figure(text: str) -> bool:
    """A place, a number or a mark of absence: anything but a name or a date."""
    try:
        return place(place_and_prize(text)[0]) is not None or parse_amount(text) is not None
    except InputError:
        return False


@lru_cache(maxsize=1024)
def value(kind: str, text: str) -> float | None:
    """A count or an amount, or `None` for a blank or a dash."""
    if is_absent(text) or re.fullmatch(r"(\$|Rp|RM) ?-", text):
        return None
    if kind in ("rebuys", "reentries", "addons") and text.lower() in _ANSWERS:
        return _ANSWERS[text.lower()]
    number = parse_amount(text)
    if kind in _AMOUNTS:
        check_amounts([number])
        return number
    if _MONEY.search(text) or (kind in OF_A_RESULT and number >= _SURELY_MONEY):
        raise InputError("“{text}” is money, but this column is read as a count.", text=text[:40])
    allowed = FORMATS if kind == "format" else range(kind in ("round", "players"), MAX_COUNT + 1)
    if number % 1 or int(number) not in allowed or re.search("[^0-9., ]", text):
        raise InputError("Enter a whole number from {low} to {high}.", low=allowed[0], high=allowed[-1])
    return int(number)
