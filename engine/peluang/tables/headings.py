"""What a heading over a column of people says, in Indonesian, Malay and English.

Headings are matched without spaces or punctuation, so `Player_Name` and `N A M A` are known too.
Lists of version 2 are opened with these words, so a change here must leave their people as they were.
"""

import re
from enum import IntEnum
from functools import lru_cache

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


class NameHeading(IntEnum):
    """How surely a heading names the name column. "Nama Ayah" is only `SOME` name."""

    NONE = 0
    SOME = 1
    WHO = 2
    PART = 3
    WHOLE = 4


@lru_cache(maxsize=512)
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


def is_known(cell: str) -> bool:
    """Whether it is any heading that we know."""
    return bool(name_heading(cell)) or heads_something_else(cell)
