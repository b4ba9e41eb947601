import json
from pathlib import Path

import pytest

from peluang import InputError, names, text
from peluang.names import entries, proposal
from peluang.names.model import MAX_NAMES, Role
from peluang.slicing.work import finish
from peluang.tables import files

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
    "(1) Ani\r2 - Budi\u20283: Citra",
    "1. Ani 2. Budi 3) Citra",
    "*Kelas 7A*\nSenin\n1. Ani\n2️⃣ Budi\n3. *Citra*",
    "Hadir:\n- Ani\n- Budi\n- Citra",
    "Ani\n2. Budi\n3. Citra",
    "1. Ani\nBudi\n2. Citra\nCadangan",
    "1. Ani\n2. Budi\n3. ~Eko~\n4. Citra\n5.\n6.\ndst...",
    "1. Ani\n2. Budi\n3. Citra\nTerima kasih",
    "Futsal\n- bawa sepatu\n- datang awal\n\n1. Ani\n2. Budi\n3. Citra",
    "Aturan:\n1. Bayar dulu\n2. Tepat waktu\n\nPemain:\n1. Ani\n2. Budi\n\nCadangan\n1. Citra",
    "Main:\n1. Ani\n2. Budi\nCadangan:\nCitra\n\nBatal:\n1. Eko",
    "[25/12 10.31] Ani: Ani\n[10:32, 25/12/2026] +62 812: Budi\n[10:33, 25/12/2026] C: Citra",
    "Nama Peserta Didik\nAni\nBudi\nCitra",
    "Regu\tPeserta\nElang\tAni\nElang\tBudi\nMawar\tCitra",
    "No\tNama\tL/P\n1\tAni\tP\n2\tBudi\tL\n3\tCitra\tP\n\tLaki - laki\t1\n\tPerempuan\t2",
    "No\tNama\tL/P\n1\tAni\tP\n2\tBudi\tL\n\tL = 1\t\nCitra",
    "Ani\tP\t80\nBudi\tL\t75\nCitra\tP\t90",
    "1. Ani - 7\n2. Budi (8,5)\n3. Citra - 9",
    'Nama,Saran\nAni,"a, b, c\nd, e"\nBudi,-\nCitra,-',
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
    "[25/12 08.01] Ani: ikut\n[25/12 08.02] Budi: gas\n[25/12 08.06] Citra: +1",
    "1. Ani\n2. ~Eko~\n3. ~Fani~ Budi\n4. Citra\n5. ...",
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
    ("1 - 100\n101 - 200", ["1 - 100", "101 - 200"]),
    ("No,Nama,Kelas", []),
    (
        "Kosong *10\nTidak dapat hadiah\nRumah Sakit Harapan",
        ["Kosong *10", "Tidak dapat hadiah", "Rumah Sakit Harapan"],
    ),
    ("Daftar hadir\nAni\n\nYang belum bayar?", ["Daftar hadir", "Ani", "Yang belum bayar?"]),
    (" \n\u200b", []),
]


def review(pasted):
    return finish(proposal.for_text(pasted, MAX_NAMES)) or finish(proposal.as_typed(pasted, MAX_NAMES))


def people(reviewed):
    return finish(reviewed.people("", MAX_NAMES))


def weighted(pasted):
    return entries.weighted(people(review(pasted)))


def named(reviewed):
    return [person.label for person in people(reviewed)]


@pytest.mark.parametrize(("pasted", "expected"), FROM_FILES + OTHERS + [(t, THREE) for t in SHAPES_OF_THREE])
def test_pasted_lists(pasted, expected):
    assert names.parse(pasted) == expected


def test_other_columns_stay_with_their_headings():
    found = review("No\tNama\tL/P\tNilai\n1\tAdi Pratama\tL\t55")
    assert [column.heading for column in found.columns] == ["No", "Nama", "L/P", "Nilai"]
    assert people(found)[0].cells == {"no": "1", "nama": "Adi Pratama", "l/p": "L", "nilai": "55"}


def test_weights_come_from_a_heading_or_follow_the_name():
    assert weighted("Nama\tKupon\nAni\t3\nBudi\t") == [("Ani", 3), ("Budi", 1)]
    assert weighted("Hadiah\tBobot\nPayung\t10\nKipas\t1") == [("Payung", 10), ("Kipas", 1)]
    assert weighted("Ani *3\nBudi×2\nCitra X1") == [("Ani", 3), ("Budi", 2), ("Citra X1", 1)]
    assert weighted("0812*****678\nAni") == [("0812*****678", 1), ("Ani", 1)]


@pytest.mark.parametrize("heading", ["Kupon", "No. Kupon", "Ticket number"])
def test_coupon_numbers_are_no_weights(heading):
    assert weighted(f"Nama\t{heading}\nBudi\t0457\nBudi\t0812") == [("Budi · 0457", 1), ("Budi · 0812", 1)]


def test_a_column_takes_its_role_from_the_one_that_had_it():
    found = review("5\tAni\tWijaya\n1\tBudi\tSantoso")
    assert entries.weighted(people(found.with_role(0, Role.WEIGHT))) == [
        ("Ani Wijaya", 5),
        ("Budi Santoso", 1),
    ]
    assert named(found.with_role(2, Role.NAME)) == ["Wijaya", "Santoso"]
    assert named(found.with_role(2, Role.NAME).with_role(0, Role.NAME, is_added=True)) == [
        "5 Wijaya",
        "1 Santoso",
    ]
    with pytest.raises(InputError, match="column that has the names"):
        people(found.with_role(0, Role.NAME).with_role(0, Role.OTHER))


def test_commas_in_plain_lines_separate_only_what_the_user_says():
    assert names.parse("Ani, P\nBudi, L") == ["Ani, P", "Budi, L"]
    assert named(finish(proposal.for_commas("Ani, P\nBudi, L", "columns", 9))) == ["Ani", "Budi"]
    assert named(finish(proposal.for_commas("Ani, Budi, S.H.\nEko", "people", 9))) == [
        "Ani",
        "Budi, S.H.",
        "Eko",
    ]


@pytest.mark.parametrize(
    ("pasted", "count", "first", "last"),
    [
        *((f"1{joint}300", 300, "1", "300") for joint in ("-", " - ", " s/d ", " sampai ", " to ")),
        ("A-001 - A-300", 300, "A-001", "A-300"),
        ("1 - 100\n201 - 300", 200, "1", "300"),
        ("08 s/d 12\nAni", 6, "08", "Ani"),
    ],
)
def test_a_range_is_offered(pasted, count, first, last):
    assert review(pasted).size == 1 + pasted.count("\n")
    counted = review(pasted)._replace(counts_ranges=True)
    assert (counted.size, named(counted)[0], named(counted)[-1]) == (count, first, last)
    assert len({person.id for person in people(counted)}) == count


def test_sections_and_rows_follow_the_users_ticks():
    found = review("Mabar\nPemain:\n1. Ani\n2. Budi\nCadangan\n1. Citra\n\nKabari admin ya")
    assert [(section.label, len(section.rows)) for section in found.sections] == [
        ("Pemain", 2),
        ("Cadangan", 1),
    ]
    assert named(found.with_ticks(found.sections[1].rows, False).with_ticks([0], True)) == [
        "Mabar",
        "Ani",
        "Budi",
    ]


def test_a_word_only_flags_a_row():
    found = review("1. Ani\n2. Candra (izin telat)\n3. Eko batal\n4. Budi & Sari")
    assert (len(people(found)), sorted(found.flagged)) == (4, [1, 2, 3])


def test_ratings_in_a_chat_are_a_column():
    found = review("1. Ani - 7\n2. Budi\n3. Candra - 9")
    assert [(person.name, person.cells.get("#1")) for person in people(found)] == [
        ("Ani", "7"),
        ("Budi", None),
        ("Candra", "9"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_file_gives_what_its_paste_does(encoding, separator):
    rows = ["Kelas 8B||", "No|Nama|L/P", "1|José Ramírez|L", '2|"Budi, S.Pd."|L', "3|Zoë|P", "|L = 2|"]
    content = "\r\n".join(rows).replace("|", separator).encode(encoding)
    (grid,) = finish(files.from_file(content))
    assert named(finish(proposal.for_grid(grid, MAX_NAMES))) == ["José Ramírez", "Budi, S.Pd.", "Zoë"]


def test_namesakes_are_told_apart():
    listed = people(review("Nama\tKelas\tL/P\nAni\t7A\tP\nAni\t7B\tP\nBudi\t7A\tL\nEko\t7A\tL\nEko\t7A\tL"))
    assert list(entries.distinct_labels(listed).values()) == [
        "Ani (7A)",
        "Ani (7B)",
        "Budi",
        "Eko (1)",
        "Eko (2)",
    ]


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
        entries.weighted(people(review(pasted)._replace(counts_ranges=True)))


def test_names_match_however_they_are_typed():
    assert set(map(text.comparable, ["Siti Nur", "SITI  nur.", "ＳｉｔｉNur"])) == {"sitinur"}
    assert entries.duplicates(["Siti Nur", "Budi", "siti  nur"]) == ["Siti Nur"]
    assert text.spelling_distance("muhamad", "mohammad") == 2


@pytest.mark.parametrize("one", ["👩‍🍳", "👍🏽", "🇮🇩", "☕️", "1️⃣", "e\u0301", "👨‍👩‍👧‍👦"])
def test_an_emoji_is_one_character(one):
    assert text.characters(one * 2 + "a") == [one, one, "a"]
