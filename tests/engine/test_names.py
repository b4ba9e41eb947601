import json
from pathlib import Path

import pytest

from peluang import InputError, names, text
from peluang.names import entries, lines, reading
from peluang.names.model import Choices, Line, Role

CASES = Path(__file__).parent.parent / "cases"
FROM_FILES = [
    (case["text"], case["names"])
    for name in ("names.json", "rosters.json")
    for case in json.loads((CASES / name).read_text())
]
THREE = ["Ani", "Budi", "Citra"]
SHAPES_OF_THREE = [
    "No\tNama\n1\tAni\n2\tBudi\n3\tCitra\n4\t",
    "1 Ani\n2 Budi\n3 Citra",
    "Kelas 7A\n1 Ani\n2 Budi\n3 Citra",
    "1. Ani, 2. Budi, 3. Citra",
    "Ani, Budi, dan Citra",
    "Hadir: Ani, Budi, Citra",
    "(1) Ani\r2 - Budi\u2028* Citra",
    "1. Ani 2. Budi 3) Citra",
    "*Kelas 7A*\nSenin\n1. Ani\n2️⃣ Budi\n3. *Citra*",
    "Hadir:\n- Ani\n- Budi\n- Citra",
    "Ani\n2. Budi\n3. Citra",
    "1. Ani\n2. Budi\nCitra",
    "1. Ani\n2. Budi\n3. ~Eko~\n4. Citra\n5.\n6.\ndst...",
    "1. Ani\n2. Budi\n3. Citra\nTerima kasih",
    "Futsal\n- bawa sepatu\n- datang awal\n\n1. Ani\n2. Budi\n3. Citra",
    "Aturan:\n1. Bayar dulu\n2. Tepat waktu\n\nPemain:\n1. Ani\n2. Budi\n\nCadangan\n1. Citra",
    "Main:\n1. Ani\n2. Budi\nCadangan:\nCitra\n\nBatal:\n1. Eko",
    "[25/12 10.31] Ani: Ani\n[10:32, 25/12/2026] +62 812: Budi\n[10:33, 25/12/2026] C: Citra",
    "Nama Peserta Didik\nAni\nBudi\nCitra",
    "SMP Negeri 1\nKelas 8B\nNAMA SISWA\nAni\nBudi\nCitra",
    "Daftar hadir kelas 8B\nAni\nBudi\nCitra",
    "Ani\nBudi\nCitra\n\nYang belum bayar hubungi bendahara ya",
    "Nama Anggota;L/P\nAni;P\nBudi;L\nCitra;P",
    "1,Ani\n2,Budi\n3,Citra",
    '"Player_Name","Level"\n"Ani","3"\n"Budi","1"\n"Citra","2"',
    "Nama Guru\tBu Sri\nMapel\tIPA\nNo\tN A M A\tNama Ayah\n1\tAni\tJoko\n2\tBudi\tAgus\n3\tCitra\tHadi",
    'No\t"Nama\nPeserta Didik"\tL/P\n1\tAni\tP\n2\tBudi\tL\n3\tCitra\tP',
    "No\tNama\tJenis Kelamin\t\n\t\tL\tP\n1\t2\t3\t4\n1\tAni\t\tP\n2\tBudi\tL\t\n3\tCitra\t\tP",
    "No\tNama\tNilai\n1\tAni\t80\n2\tBudi\t70\n3\tCitra\t60\n\tRata-rata\t70"
    "\n\nMengetahui,\t\t\n\tSri, S.Pd.\t",
    "No\tNama\tNilai\n1\tAni\t80\n2\tBudi\t70\nCitra",
    "No\tNIS\tNama\tL/P\n1\t101\tAni\tP\n2\t102\tBudi\tL\n3\tCitra",
    "No\tNama\n1\tAni\n2\tBudi\nNo\tNama\n3\tCitra",
    "7A\t\nNo\tNama\n1\tAni\n2\tBudi\n\nKelas 7B\t\nNo\tNama\n1\tCitra",
    "No\tNama\tNo\tNama\n1\tAni\t2\tBudi\n3\tCitra\t\t",
    "No\tPanggilan\n1\tAni\n2\tBudi\n3\tCitra",
    "Timestamp\tEmail\tNama lengkap (sesuai KTP)\n9:00\ta@b.c\tAni\n9:01\tb@b.c\tBudi\nx\ty\tCitra",
    "5\tAni\n1\tBudi\n2\tCitra",
    "Cap waktu\tSiapa nama kamu?\tNama sekolah\n8:01\tAni\tSMP 1\n8:02\tBudi\tSMP 2\n8:03\tCitra\tSMP 2",
    "[25/12 08.01] Ani: ikut\n[25/12 08.02] Budi: gas\n[25/12 08.05] Eko: ga bisa\n[25/12 08.06] Citra: +1",
    "1. Ani\n2. Eko (gak jadi)\n3. ~Fani~ Budi\n4. Eka ❌\n5. Citra\n6. kosong\n7. ...",
    "Yang ikut:\n1. Ani\n2. Budi\n3. Citra\nYang berhalangan:\n1. Eko",
    "No\tNama\n1\tAni\n2\tBudi\n3\tCitra\nMengetahui,\nKepala Sekolah\nDrs. Bambang\nNIP. 1965",
    "Ani, Budi dan Citra",
    "No\nNama\nL/P\n1\nAni\nP\n2\nBudi\nL\n3\nCitra\nP",
    "# Players\n- [x] Ani\n- [ ] Budi\n## Reserves\n- Citra",
    "| **Name** | Age |\n|:--|--:|\n| Ani | 9 |\n| Budi | 8 |\n| Citra | 9 |",
]
OTHERS = [
    ("Budi, S.Pd.\tAni, M.Kom.", ["Budi, S.Pd.", "Ani, M.Kom."]),
    ("Hana Putri, S.Pd.", ["Hana Putri, S.Pd."]),
    ("Ani, SE, M. Ali, Ma", ["Ani, SE", "M. Ali", "Ma"]),
    ("No,Nama,Kelas\n1,Budi, S.Pd.,7A", ["Budi, S.Pd."]),
    ("First name\tLast name\tClass\nAni\tWijaya\t7A", ["Ani Wijaya"]),
    ("Ani\tAnggota\nBudi\tKetua", ["Ani Anggota", "Budi Ketua"]),
    ("Kelas 7A\nKelas 7B\nGuru", ["Kelas 7A", "Kelas 7B", "Guru"]),
    ("1 juta\n2 juta\n3 juta", ["1 juta", "2 juta", "3 juta"]),
    ("Truth?\n\nDare?\n\nSing a song!", ["Truth?", "Dare?", "Sing a song!"]),
    ("-5\n10:30", ["-5", "10:30"]),
    ("Ani *3\nBudi", ["Ani *3", "Budi"]),
    ("1-300", ["1-300"]),
    (" \n\u200b", []),
]


def read(pasted, **choices):
    return reading.read(
        [Line(str(at), line) for at, line in enumerate(lines.split(pasted))], Choices(**choices)
    )


def weighted(pasted, **choices):
    return entries.weighted(read(pasted, **choices).people)


@pytest.mark.parametrize(("pasted", "expected"), FROM_FILES + OTHERS + [(t, THREE) for t in SHAPES_OF_THREE])
def test_pasted_lists(pasted, expected):
    assert names.parse(pasted) == expected


def test_other_columns_stay_with_their_headings():
    found = read("No\tNama\tL/P\tNilai\n1\tAdi Pratama\tL\t55")
    assert [column.heading for column in found.columns] == ["No", "Nama", "L/P", "Nilai"]
    assert found.people[0].cells == {"no": "1", "nama": "Adi Pratama", "l/p": "L", "nilai": "55"}


def test_weights_come_from_a_heading_or_follow_the_name():
    assert weighted("Nama\tKupon\nAni\t3\nBudi\t") == [("Ani", 3), ("Budi", 1)]
    assert weighted("Hadiah\tBobot\nPayung\t10\nKipas\t1") == [("Payung", 10), ("Kipas", 1)]
    assert weighted("Ani *3\nBudi×2\nCitra X1") == [("Ani", 3), ("Budi", 2), ("Citra X1", 1)]
    assert weighted("0812*****678\nAni") == [("0812*****678", 1), ("Ani", 1)]


@pytest.mark.parametrize("heading", ["Kupon", "No. Kupon", "Ticket number"])
def test_coupon_numbers_are_no_weights(heading):
    assert weighted(f"Nama\t{heading}\nBudi\t0457\nBudi\t0812") == [("Budi · 0457", 1), ("Budi · 0812", 1)]


def test_a_first_column_that_does_not_count_up_is_a_question():
    assert read("1\tAni\n2\tBudi\n3\tCitra").open_numbers is None
    assert read("5\tAni\n1\tBudi").open_numbers.example == "5"
    assert read("0457\tBudi\n0458\tBudi").open_numbers.example == "0457"
    assert weighted("5\tAni\n1\tBudi") == [("Ani", 1), ("Budi", 1)]
    assert weighted("5\tAni\n1\tBudi", roles={"#0": Role.WEIGHT}) == [("Ani", 5), ("Budi", 1)]
    assert weighted("0457\tBudi\n0812\tBudi", roles={"#0": Role.TICKET})[1] == ("Budi · 0812", 1)


def test_commas_with_no_heading_are_a_question():
    assert read("Budi, S.Pd.\nAni").open_commas == ""
    assert read("Ani, P\nBudi, L").open_commas == "Ani, P"
    as_columns = read("Ani, P\nBudi, L", commas_are_columns=True, roles={"#1": Role.OTHER})
    assert [person.name for person in as_columns.people] == ["Ani", "Budi"]
    assert lines.one_name_a_line("Ani, Budi, S.H.\nCitra") == "Ani\nBudi, S.H.\nCitra"


@pytest.mark.parametrize(
    ("pasted", "size", "first", "last"),
    [("1-300", 300, "1", "300"), ("A001-A250", 250, "A001", "A250"), ("08 s/d 12\nAni", 5, "08", "Ani")],
)
def test_a_range_is_offered(pasted, size, first, last):
    assert read(pasted).range_size == size
    people = read(pasted, expand_ranges=True).people
    assert (people[0].name, people[-1].name) == (first, last)
    assert len({person.id for person in people}) == size + pasted.count("\n")


def test_sections_and_lines_follow_the_users_choice():
    pasted = "Mabar\nPemain:\n1. Ani\n2. Budi\n\nCadangan:\n1. Citra\n\nKabari admin ya"
    found = read(pasted)
    assert [(section.label, section.size) for section in found.sections] == [("Pemain", 2), ("Cadangan", 1)]
    assert [line.text for line in found.left_out] == ["Mabar", "Pemain:", "Cadangan:", "Kabari admin ya"]
    chosen = read(pasted, sections={found.sections[1].id: False}, lines={"0": True, "3": False})
    assert [person.name for person in chosen.people] == ["Mabar", "Ani"]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("a\n" * 1001, "1001 names"),
        ("a," * 99_999, "limit is 1000"),
        ("1-999999999", "999999999 names"),
        ("a" * 201, "line of its own"),
        ("a *0", "weight"),
        ("a *1.5", "weight"),
    ],
    ids=lambda value: value[:12],
)
def test_refusals(pasted, cause):
    with pytest.raises(InputError, match=cause):
        people = read(pasted, expand_ranges=True).people
        entries.check_lengths(people)
        entries.weighted(people)


def test_names_match_however_they_are_typed():
    assert set(map(text.comparable, ["Siti Nur", "SITI  nur.", "ＳｉｔｉNur"])) == {"sitinur"}
    assert entries.duplicates(["Siti Nur", "Budi", "siti  nur"]) == ["Siti Nur"]
    assert text.spelling_distance("muhamad", "mohammad") == 2


@pytest.mark.parametrize("one", ["👩‍🍳", "👍🏽", "🇮🇩", "☕️", "1️⃣", "e\u0301", "👨‍👩‍👧‍👦"])
def test_an_emoji_is_one_character(one):
    assert text.characters(one * 2 + "a") == [one, one, "a"]


@pytest.mark.parametrize(
    ("typed", "name", "mark"),
    [
        ("Rina Melati P 45", "Rina Melati", "45"),
        ("3 24135 Rina Melati P 57,5", "Rina Melati", "57,5"),
        ("3. Rina Melati 45", "Rina Melati", "45"),
        ("Rina Melati, P, 45", "Rina Melati", "45"),
        ("Rina Melati,P", "Rina Melati", None),
        ("Rina P", "Rina P", None),
        ("Rina Melati, S.Pd.", "Rina Melati, S.Pd.", None),
    ],
)
def test_a_line_typed_under_a_table_is_read_into_its_columns(typed, name, mark):
    table = "No\tNIS\tNama\tL/P\tNilai\n1\t24101\tAni\tP\t80\n2\t24102\tBudi\tL\t75\n"
    pasted = [Line(str(at), line) for at, line in enumerate((table + typed).splitlines())]
    people = reading.read(pasted, Choices()).people
    assert [person.name for person in people] == ["Ani", "Budi", name]
    assert people[-1].cells.get("nilai") == mark
