"""What headings and single cells mean, in English, Indonesian and Malay."""

import re
from functools import lru_cache

from peluang.errors import InputError
from peluang.league.model import FORMATS, MAX_COUNT, check_amounts
from peluang.numerals import parse_amount

_HEADINGS = {
    "player": "player|players|name|names|playername|fullname|nickname|member|nama|pemain|namapemain|namalengkap|peserta|namapeserta|anggota|ahli",
    "place": "place|placing|placement|pos|position|rank|ranking|finish|finished|finishingposition|finishposition|finishingplace|peringkat|posisi|juara|urutan|kedudukan|tempat",
    "points": "points?|pts|score|poin|skor|nilai|mata|markah",
    "date": "date|dates|gamedate|day|tanggal|tgl|tarikh",
    "title": "night|game|gameno|tournament|tourney|event|week|session|turnamen|malam|minggu|pekan|acara|permainan|kejohanan|pertandingan|perlawanan|sesi",
    "knockouts": "kos?|knockouts?|bount(y|ies)|elims?|eliminations?|kills?|hits|eliminasi|penyingkiran",
    "rebuys": "rebuys?|rb|beliulang|belisemula",
    "reentries": "reentry|reentries|masukulang|masuksemula",
    "addons": "addons?|tambahan",
    "winnings": "winnings?|won|prize|prizes|prizemoney|payout|cash|cashed|moneywon|amountwon|hadiah|kemenangan|wanghadiah|uanghadiah",
    "round": "round|roundsfromthefinal|babak|pusingan",
    "buy_in": "buyin|entryfee|entry|fee|biayamasuk|biaya|iuran|yuran|yuranmasuk|bayaranmasuk",
    "rebuy_price": "rebuy(price|cost)|(harga|biaya)rebuy",
    "addon_price": "addon(price|cost)|(harga|biaya)addon",
    "format": "format",
    "players": "headcount|entrants|field|fieldsize|(no|number|total)(of)?players|(jumlah|bilangan)(pemain|peserta)",
    "pool": "prizepool|pool|pot|totalpot|(total|jumlah)hadiah",
    "paid": "paidplaces|placespaid",
    "weight": "weight|multiplier|bobot|pemberat",
}  # fmt: skip
_ROLES = {role: re.compile(words) for role, words in _HEADINGS.items()}
_SUMMARY = re.compile(
    r"(grand|sub|season)?totals?(points?|pts|poin|mata|winnings|games|kos|hadiah|keseluruhan)?|sum|average|avg|mean|count|(games|nights)?played|games"
    r"|attendance|wins|best|jumlah(besar|poin|mata|main|hadir|keseluruhan)?|ratarata|purata|kehadiran|hadir"
)
_ABSENT = re.compile(r"|[-–—x/.]+|#?n/?a|dnp|dns|absen|absent|tidak (hadir|ikut|main)|tiada")
_PLACE = re.compile(
    r"(?:(?:juara|peringkat|tempat|posisi|pos|no)\.? ?)?(?:t-?|=|#|ke[- ]?)?([0-9]{1,6})(?:\.0*|st|nd|rd|th)?(?: ?(?:place|=|t|\(t(?:ie)?\)))?"
)
_PLACE_WORDS = (
    "johan|juara|winner|champion|first|pertama|juara i|🥇", "naib johan|naib juara|runner-up|runner up|second|kedua|juara ii|🥈",
    "third|ketiga|juara iii|🥉", "fourth|keempat", "fifth|kelima", "sixth|keenam", "seventh|ketujuh", "eighth|kedelapan|kelapan",
    "ninth|kesembilan", "tenth|kesepuluh",
)  # fmt: skip
_NAMED_PLACES = {word: place for place, words in enumerate(_PLACE_WORDS, 1) for word in words.split("|")}

OF_A_RESULT = ("knockouts", "rebuys", "reentries", "addons", "winnings", "round")
OF_A_NIGHT = ("buy_in", "rebuy_price", "addon_price", "format", "players", "pool", "paid", "weight")
_AMOUNTS = ("winnings", "buy_in", "rebuy_price", "addon_price", "pool", "weight")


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


def is_absent(text: str) -> bool:
    return bool(_ABSENT.fullmatch(text.lower()))


@lru_cache(maxsize=1024)
def place(text: str) -> int | None:
    """0 for someone who did not play, and `None` for what is no place."""
    word = text.lower()
    if match := _PLACE.fullmatch(word):
        return int(match[1]) if int(match[1]) <= MAX_COUNT else None
    return 0 if is_absent(word) else _NAMED_PLACES.get(word.removeprefix("tempat "))


def is_figure(text: str) -> bool:
    """A place, a number or a mark of absence: anything but a name or a date."""
    try:
        return place(text) is not None or parse_amount(text) is not None
    except InputError:
        return False


@lru_cache(maxsize=1024)
def value(kind: str, text: str) -> float | None:
    """A count or an amount, or `None` for a blank or a dash."""
    if is_absent(text) or re.fullmatch(r"(\$|Rp|RM) ?-", text):
        return None
    number = parse_amount(text)
    if kind in _AMOUNTS:
        check_amounts([number])
        return number
    allowed = FORMATS if kind == "format" else range(kind in ("round", "players"), MAX_COUNT + 1)
    if number % 1 or int(number) not in allowed or re.search("[^0-9., ]", text):
        raise InputError("Enter a whole number from {low} to {high}.", low=allowed[0], high=allowed[-1])
    return int(number)
