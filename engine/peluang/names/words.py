"""The words that say what a heading or a line is, in Indonesian, Malay and English.

Headings are matched without spaces or punctuation, so `Player_Name` and `N A M A` are known too.
"""

import re
from enum import IntEnum

from peluang.text import comparable

_PEOPLE = (
    "siswa|siswi|murid|pelajar|peserta|didik|anggota|ahli|mahasiswa|karyawan|pegawai|pemain|guru|santri|warga"
    "|tamu|tetamu|pekerja|staf|kakitangan|anak|calon|penerima|pembeli|student|pupil|member|participant"
    "|player|employee|guest|attendee|person|people|child|staff|learner|candidate|teacher|entrant"
)
_AROUND_NAME = (
    f"(?:{_PEOPLE}|lengkap|penuh|full|of|the|your|anda|daftar|senarai|list|nama|siapa|kamu|what|s|i)"
)
_WHOLE_NAME = re.compile(f"{_AROUND_NAME}{{0,4}}(?:nama|name){_AROUND_NAME}{{0,4}}")
_PART_OF_NAME = re.compile(
    "(?:first|given|fore|middle|last|sur|family)name|nama(?:depan|pertama|tengah|belakang|keluarga|akhir)"
)
_WHO = re.compile(f"(?:(?:{_PEOPLE})s?){{1,2}}")
_SOME_NAME = re.compile(r"(?i)nama [\w ]{1,24}|[\w ]{1,16} name|nickname|username")

_NUMBER = "(?:no|nomor|nomer|nombor|number|num|nr|kode|kod|code|id)"
_COUPON = "(?:tickets?|tiket|kupon|coupons?|undian|cabutan)"
_ROW_NUMBER = re.compile("(?:no|nomor|nomer|nombor|number|bil|bilangan|#|№)(?:urut|absen|presensi)?|absen")
_TICKET_NUMBER = re.compile(f"{_NUMBER}{_COUPON}|{_COUPON}(?:{_NUMBER}|#)")
_WEIGHT = re.compile(
    f"(?:jumlah|jml|bilangan|bil|numberof|noof)?"
    f"(?:{_COUPON}|bobot|pemberat|weights?|chances|entries|shares|saham|slots?)"
)
_IDENTIFIER = "nisn?|nim|nip|nik|npm|id|no(?:induk|kp|ic|hp|wa|tel|telepon|telefon|matrik)"
_OTHER = re.compile(
    f"{_IDENTIFIER}|kelas|class|tingkatan|darjah"
    "|lp|jk|jeniskelamin|jantina|gender|sex|mf|nilai|markah|marks?|score|skor|grade|rating|level|skill"
    "|keterangan|ket|catatan|notes?|alamat|address|hp|phone|telefon|email|emel|umur|usia|age|peran|role"
    "|nama(?:sekolah|ayah|ibu|bapa|wali|orangtua|penjaga|kelas|tim|kelompok|instansi)"
    "|(?:school|parents?|fathers?|mothers?|team|company|class)name"
    "|posisi|position|divisi|jabatan|bahagian|department|timestamp|capwaktu|tanggallahir|tandatangan|ttd"
)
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
_COMING = re.compile(r"(?i)\b(?:ikut|hadir|gas+|join|saya|aku|siap|ok(?:e|ay)?|on|yes|me|i.?m in)\b|^\+1$")
_SEVERAL_PEOPLE = re.compile(r"(?i)\w (?:&|dan|and) \w|\+ ?\w")
_REMARK = re.compile(
    r"(?i)https?:|[?!…]|\.\.|: |\b(?:terima ?kasih|makasih|thanks?|tq|mohon|tolong|harap|silah?kan|sila"
    r"|please|pls|jangan|dst|dll|lanjut\w*|yuk|ayo|jom|kuota|slot|admin|transfer|bayar|bawa|bring|see you)\b"
    r"|\b(?-i:yang|yg|ya)\b"
)
_MOST_WORDS_IN_A_NAME = 7


class NameHeading(IntEnum):
    """How surely a heading names the name column. "Nama Ayah" is only `SOME` name."""

    NONE = 0
    SOME = 1
    WHO = 2
    PART = 3
    WHOLE = 4


def _joined(heading: str) -> str:
    """The heading's letters alone, without any remark in brackets."""
    return re.sub(r"\(.*?\)|[^\w#]|_", "", comparable(heading[:60]))


def name_heading(cell: str) -> NameHeading:
    """What this cell says of names, if it is a heading."""
    joined = _joined(cell)
    if _WHOLE_NAME.fullmatch(joined):
        return NameHeading.WHOLE
    if _PART_OF_NAME.fullmatch(joined):
        return NameHeading.PART
    if _WHO.fullmatch(joined):
        return NameHeading.WHO
    if _SOME_NAME.fullmatch(cell) and not _OTHER.fullmatch(joined):
        return NameHeading.SOME
    return NameHeading.NONE


def heads_an_identifier(cell: str) -> bool:
    """Whether it is a heading such as "No" or "NIS", whose numbers measure nothing."""
    return bool(_ROW_NUMBER.fullmatch(_joined(cell)) or re.fullmatch(_IDENTIFIER, _joined(cell)))


def heads_ticket_numbers(cell: str) -> bool:
    """Whether it is a heading such as "No. Kupon"."""
    return bool(_TICKET_NUMBER.fullmatch(_joined(cell)))


def heads_weights(cell: str) -> bool:
    """Whether it is a heading such as "Tickets" or "Bobot"."""
    return bool(_WEIGHT.fullmatch(_joined(cell)))


def heads_something_else(cell: str) -> bool:
    """Whether it is a known heading of a column that holds no names."""
    joined = _joined(cell)
    return any(known.fullmatch(joined) for known in (_ROW_NUMBER, _TICKET_NUMBER, _WEIGHT, _OTHER))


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


def says_coming(text: str) -> bool:
    """Whether it is a reply such as "ikut" or "I'm in"."""
    return bool(_COMING.search(text))


def may_be_several_people(name: str) -> bool:
    """Whether it reads like "Budi & Sari" or "Cici (+1)"."""
    return bool(_SEVERAL_PEOPLE.search(name)) and not name.startswith("+")


def could_be_a_name(text: str) -> bool:
    """Whether the text is short, has a letter, and has nothing of a sentence about it."""
    if len(text.split()) > _MOST_WORDS_IN_A_NAME or _REMARK.search(text):
        return False
    return any(character.isalpha() for character in text)
