"""Words that hint at what a row of a roster or a sign-up is. They never decide for a plain line."""

import re

_TOTAL = re.compile(
    r"(?i)(?:jumlah|jml|total|rata\W*rata|purata|average|laki\W*laki|lelaki|perempuan|boys|girls|keterangan"
    r"|mengetahui|disediakan|disahkan|wali kelas|guru kelas|kepala sekolah)\b|[lpmf] ?[=:] ?[0-9]"
)
_NOTES = re.compile(
    r"(?i)\W*(?:catatan|nota|notes?|nb|aturan|peraturan|rules|syarat|ketentuan|perhatian|info"
    r"|agenda|pembayaran|bayaran|payment)\b"
)
_RESERVES = re.compile(r"(?i)\W*(?:pemain )?(?:cadangan|simpanan|reserves?|subs|wait(?:ing)? ?list|wl)\W*")
_NOT_COMING = re.compile(
    r"(?i)❌|\b(?:batal|cancell?(?:ed)?|i[zj]in|sakit|absent|berhalangan|kosong|not coming"
    r"|can.?t (?:come|make)"
    r"|(?:tidak|tak|tdk|gak?|gk|nggak|ngga) (?:jadi|hadir|bisa|dapat|boleh|ikut|datang))\b"
)
_COMING = re.compile(r"(?i)\b(?:ikut|hadir|gas+|join|saya|aku|siap|ok(?:e|ay)?|on|yes|me|i.?m in)\b|^\+1$")
_SEVERAL_PEOPLE = re.compile(r"(?i)\w (?:&|dan|and) \w|\w \(?\+ ?\w")


def starts_a_total(text: str) -> bool:
    """Whether it is a total or a signature, such as stands under a table."""
    return bool(_TOTAL.match(text))


def labels_reserves(text: str) -> bool:
    """Whether it is "Cadangan" or "Waiting list"."""
    return bool(_RESERVES.fullmatch(text))


def labels_notes(label: str) -> bool:
    """Whether a section of this label holds rules, or people who are not coming."""
    return bool(_NOTES.match(label) or _NOT_COMING.search(label))


def is_a_reply(message: str) -> bool:
    """Whether a chat's message only says yes or no, as "ikut" and "ga bisa" do."""
    return bool(_COMING.search(message) or _NOT_COMING.search(message))


def needs_a_look(text: str) -> bool:
    """Whether a row of a sign-up has a word such as "batal", or reads like "Budi & Sari"."""
    return bool(_NOT_COMING.search(text) or _SEVERAL_PEOPLE.search(text))
