"""What headings and labels mean, in English, Indonesian and Malay, however their words are joined."""

import re
from functools import lru_cache

from peluang.league.sheets import roles
from peluang.tables.headings import NameHeading, name_heading

_NUMBER = "(?:no|nr|num|number|nomor|nombor|id|ke)"
_PLAYER = "(?:player|member|pemain|peserta|anggota|ahli)"
_NIGHT = (
    "(?:night|game|tournament|tourney|event|week|session|match|year|month|turnamen|malam|minggu|pekan|acara"
    "|permainan|kejohanan|pertandingan|perlawanan|sesi|seri|tahun|bulan)"
)
_WORDS = {
    "place": (
        "(?:final|finish|finishing|player)?(?:place|placing|placement|pos|position|rank|ranking)|finish"
        "|finished|(?:peringkat|posisi|juara|urutan|kedudukan|tempat)(?:akhir)?"
    ),
    "points": "(?:league)?(?:points?|pts)(?:earned)?|score|poin|skor|nilai|mata|markah",
    "profit": "(?:net)?(?:profit|profitloss|pl|pnl|winloss)|net|untung|untungrugi|labarugi|laba|keuntungan",
    "numbers": "results?|hasil|keputusan",
    "date": f"{_NIGHT}?(?:dates?|day)|(?:tanggal|tgl|tarikh)(?:main|{_NIGHT})?",
    "title": f"{_NIGHT}(?:{_NUMBER}|name|title)?|(?:{_NUMBER}|nama){_NIGHT}",
    "knockouts": "kos?|knockouts?|bount(?:y|ies)|elims?|eliminations?|kills?|hits|eliminasi|penyingkiran",
    "rebuys": "rebuys?|rb|beliulang|belisemula",
    "reentries": "reentry|reentries|masukulang|masuksemula",
    "addons": "addons?|tambahan",
    "winnings": (
        "winnings?|won|prize|prizes|prizemoney|payout|cash|cashed|cashout|moneywon|amountwon|hadiah"
        "|kemenangan|wanghadiah|uanghadiah"
    ),
    "round": "round|roundsfromthefinal|babak|pusingan",
    "buy_in": "buyin(?:amount)?|entryfee|entry|fee|biayamasuk|biaya|iuran|yuran|yuranmasuk|bayaranmasuk",
    "rebuy_price": "rebuy(?:price|cost)|(?:harga|biaya)rebuy",
    "addon_price": "addon(?:price|cost)|(?:harga|biaya)addon",
    "format": "format",
    "players": (
        "headcount|entrants|entries|field|fieldsize|(?:no|num|number|total)(?:of)?players|ofplayers"
        "|players?count|(?:jumlah|jml|bilangan|bil)(?:pemain|peserta)"
    ),
    "pool": "prize(?:pool|pot)|pool|pot|total(?:pot|pool)|(?:total|jumlah)hadiah",
    "paid": "paidplaces|placespaid",
    "weight": "weight|multiplier|bobot|pemberat",
}
_ROLES = {role: re.compile(words) for role, words in _WORDS.items()}
_BEFORE_A_COUNT = re.compile("^(?:total|numberof|noof|jumlah|bilangan)(?=k|r|add|elim|peny)")
# Known to hold neither places nor players, whatever their values look like.
_NO_RESULT = re.compile(
    f"(?:seat|table|kursi|kerusi|meja){_NUMBER}?|{_NUMBER}(?:kursi|kerusi|meja)|{_PLAYER}{_NUMBER}"
    f"|{_NUMBER}{_PLAYER}|id|.*pot.{{0,5}}|amount|balance|dues|paid|owed|buyins|chips?|stack|rake|saldo|baki|kas"
    "|bayar|nominal|phone|hp|age|umur|notes?|comments?|catatan|keterangan|nota|venue|host|location|lokasi|type"
)
_TOTAL = re.compile(
    "(?:grand|sub|season)?totals?(?:points?|pts|poin|mata|winnings|games|kos|hadiah|keseluruhan)?|sum|average"
    "|avg|mean|count|(?:games|nights)?played|games|attendance|wins|best|overall"
    "|jumlah(?:besar|poin|mata|main|hadir|keseluruhan)?|ratarata|purata|kehadiran|hadir"
)
_GUESTS = re.compile("guests?|tamu")
_BONUS = re.compile("(?:bonus(?:es)?|penalty|penalties|penalti)(?:points?|pts|poin|mata)?|(?:poin|mata)bonus")
_SEASON_TOTAL = re.compile(
    "(?:grand|season)?totals?(?:points?|pts|poin|mata|keseluruhan)?|sum|overall|jumlah(?:besar|poin|mata|keseluruhan)?"
)
_POINTS_WORD = re.compile(r"(?i)(?<![a-z])(?:points?|pts|scores?|poin|skor|nilai|mata|markah)(?![a-z])")
_ROW_NUMBER = re.compile("no|nr|bil|")


def _letters(heading: str) -> str:
    """The heading without a unit such as (Rp), and without punctuation."""
    return re.sub(r"\(.*?\)|[\W_]|\b(?:rp|rm|usd|idr)\b", "", heading[:80].lower())


@lru_cache(maxsize=2048)
def role(heading: str) -> str:
    """The role that this heading settles, or "" if it is not known."""
    word = _letters(heading)
    if heading.strip() in ("+/-", "+-", "±"):
        return "profit"
    if re.fullmatch(r"(?i)players? ?#", heading):
        return ""
    for candidate in (word, _BEFORE_A_COUNT.sub("", word)):
        for name, words in _ROLES.items():
            if words.fullmatch(candidate):
                return name
    is_of_people = name_heading(heading) >= NameHeading.WHO or word in (
        "nickname",
        "driver",
        "rider",
        "pembalap",
    )
    return "player" if is_of_people and not _GUESTS.fullmatch(word) else ""


@lru_cache(maxsize=2048)
def holds_no_result(heading: str) -> bool:
    """Whether it heads seats, member numbers, amounts or notes."""
    if role(heading):
        return False
    return bool(_NO_RESULT.fullmatch(_letters(heading)) or re.fullmatch(r"(?i)players? ?#", heading))


@lru_cache(maxsize=2048)
def is_total(label: str) -> bool:
    """Whether a row or column of this label sums up others."""
    return bool(_TOTAL.fullmatch(_letters(label)))


def is_total_column(heading: str) -> bool:
    """Like `is_total`. A column of "Guests" is a count, though a row of "Guest" is a player."""
    return is_total(heading) or is_bonus(heading) or bool(_GUESTS.fullmatch(_letters(heading)))


def is_season_total(heading: str) -> bool:
    """Whether it heads what the sheet ranks its players by, such as "Total" or "Pts"."""
    return role(heading) == "points" or bool(_SEASON_TOTAL.fullmatch(_letters(heading)))


def is_penalty(heading: str) -> bool:
    """Whether it heads what is taken off."""
    return is_bonus(heading) and _letters(heading).startswith("penalt")


def is_bonus(heading: str) -> bool:
    """Whether it heads bonuses or penalties."""
    return bool(_BONUS.fullmatch(_letters(heading)))


def numbers_the_rows(heading: str) -> bool:
    """Whether it is "No" or "#"."""
    return bool(heading and _ROW_NUMBER.fullmatch(_letters(heading)))


def is_surname(heading: str) -> bool:
    """Whether it heads the second part of a name."""
    return _letters(heading) in ("lastname", "surname", "namabelakang")


def mentions_points(text: str) -> bool:
    """Whether a word for points is anywhere in it."""
    return bool(_POINTS_WORD.search(text[:300]))


def fact_role(label: str) -> str:
    """What a row of this label says about a night, or ""."""
    if _letters(label) == "players":
        return "players"
    return role(label) if role(label) in roles.OF_A_NIGHT else ""


def stem_and_ending(heading: str) -> tuple[str, str]:
    """A heading such as "Week 1 Prize" or "Ani $", cut into what it is about and the role at its end."""
    stem, _space, last = heading.replace("_", " ").rpartition(" ")
    ending = "winnings" if last.strip("()").lower() in ("$", "rp", "rm") else role(last)
    if stem and ending in ("place", "points", "profit", *roles.OF_A_RESULT):
        return stem.rstrip(" -–:"), ending
    return heading, ""
