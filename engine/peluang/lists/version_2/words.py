"""The words by which version 2 told people from titles and remarks."""

import re

_TOTAL = re.compile(
    r"(?i)(?:jumlah|jml|total|rata-rata|purata|average|laki-laki|lelaki|perempuan|boys|girls|keterangan"
    r"|mengetahui|disediakan|disahkan|wali kelas|guru kelas|kepala sekolah)\b"
)
_TITLE = re.compile(
    r"(?i)(?:daftar|senarai|list of|class list|absensi|presensi|kehadiran|attendance|tahun (?:pel)?ajaran"
    r"|(?:kelas|class|tingkatan|darjah|grade|semester) (?:[0-9]|[ivx]+\b))"
)
_NOTES = re.compile(
    r"(?i)\W*(?:catatan|nota|notes?|nb|aturan|peraturan|rules|syarat|ketentuan|perhatian|info"
    r"|agenda|pembayaran|bayaran|payment)\b"
)
_NOT_COMING = re.compile(
    r"(?i)❌|\b(?:batal|cancell?(?:ed)?|izin|sakit|absent|berhalangan|kosong|not coming|can.?t (?:come|make)"
    r"|(?:tidak|tak|tdk|gak?|gk|nggak|ngga) (?:jadi|hadir|bisa|dapat|boleh|ikut|datang))\b"
)
_REMARK = re.compile(
    r"(?i)https?:|[?!…]|\.\.|: |\b(?:terima ?kasih|makasih|thanks?|tq|mohon|tolong|harap|silah?kan|sila"
    r"|please|pls|jangan|dst|dll|lanjut\w*|yuk|ayo|jom|kuota|slot|admin|transfer|bayar|bawa|bring|see you)\b"
    r"|\b(?-i:yang|yg|ya)\b"
)
_MOST_WORDS_IN_A_NAME = 7


def starts_a_footer(text: str) -> bool:
    """Whether it is a total or a signature, such as stands under a table."""
    return bool(_TOTAL.match(text))


def starts_a_title(text: str) -> bool:
    """Whether it starts as "Daftar hadir" or "Class 7A" does."""
    return bool(_TITLE.match(text))


def labels_notes(label: str) -> bool:
    """Whether a section of this label holds rules, or people who are not coming."""
    return bool(_NOTES.match(label) or _NOT_COMING.search(label))


def says_not_coming(text: str) -> bool:
    """Whether it has a word such as "batal" or "gak jadi"."""
    return bool(_NOT_COMING.search(text))


def could_be_a_name(text: str) -> bool:
    """Whether the text is short, has a letter, and has nothing of a sentence about it."""
    if len(text.split()) > _MOST_WORDS_IN_A_NAME or _REMARK.search(text):
        return False
    return any(character.isalpha() for character in text)
