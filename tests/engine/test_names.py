import json
from pathlib import Path

import pytest

from peluang import InputError, name_lists, names, text
from peluang.name_lists import NameList

TESTS = Path(__file__).parent.parent
CASES = json.loads((TESTS / "cases/names.json").read_text())
MORE = [
    ("No\tNama\n1\tAni\n2\tBudi\n3\t", ["Ani", "Budi"]),
    ("1 Ani\n2 Budi\n3 Citra", ["Ani", "Budi", "Citra"]),
    ("1. Ani, 2. Budi", ["Ani", "Budi"]),
    ("Budi, S.Pd.\tAni, M.Kom.", ["Budi, S.Pd.", "Ani, M.Kom."]),
    ("(1) Ani\r2 - Budi\u2028* Citra", ["Ani", "Budi", "Citra"]),
    ("-5\n10:30", ["-5", "10:30"]),
    (" \n\u200b", []),
    ("1. Ani 2. Budi 3) Citra", ["Ani", "Budi", "Citra"]),
    ("*Kelas 7A*\nSenin\n1. Ani\n2️⃣ Budi", ["Ani", "Budi"]),
    ("Hadir:\n- Ani\n- Budi", ["Ani", "Budi"]),
    ("Ani\n2. Budi\n3. Citra", ["Ani", "Budi", "Citra"]),
    ("1. Ani\n2. Budi\nCitra", ["Ani", "Budi", "Citra"]),
    ("[25/12 10.31] Ani: Ani\n[10:32, 25/12/2026] +62 812: Budi", ["Ani", "Budi"]),
]


@pytest.mark.parametrize(("pasted", "expected"), [(case["text"], case["names"]) for case in CASES] + MORE)
def test_pasted_lists(pasted, expected):
    assert names.parse(pasted) == expected


def test_names_match_however_they_are_typed():
    assert set(map(text.comparable, ["Siti Nur", "SITI  nur.", "ＳｉｔｉNur"])) == {"sitinur"}


def test_columns_and_weights():
    table = names.rows("1\tAni\t7A\t3\n2\tBudi\t7B\t")
    assert names.filled_columns(table) == {1: "Ani", 2: "7A", 3: "3"}
    assert names.entries(table, [2], 3) == [("Ani", 3), ("Budi", 1)]
    weighted = names.entries(names.rows("Ani *3\nBudi×2\nCitra X1"))
    assert weighted == [("Ani", 3), ("Budi", 2), ("Citra X1", 1)]
    assert names.entries(names.rows(names.written(weighted))) == weighted


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("a\n" * 1001, "1001 names"),
        ("a," * 99_999, "limit is 1000"),
        ("a" * 201, "line of its own"),
        ("a *0", "weight"),
        ("a *1.5", "weight"),
    ],
    ids=lambda value: value[:12],
)
def test_refusals(pasted, cause):
    with pytest.raises(InputError, match=cause):
        names.entries(names.rows(pasted))


def test_duplicates_are_found_whatever_their_case():
    assert names.duplicates(["Siti Nur", "Budi", "siti  nur"]) == ["Siti Nur"]


@pytest.mark.parametrize("one", ["👩‍🍳", "👍🏽", "🇮🇩", "☕️", "1️⃣", "e\u0301", "👨‍👩‍👧‍👦"])
def test_an_emoji_is_one_character(one):
    assert text.characters(one * 2 + "a") == [one, one, "a"]


def test_a_version_1_list_opens_whole():
    kept, used = name_lists.loads((TESTS / "samples/list-1.json").read_text())
    assert kept == NameList("Ani\t7A\t2\nAni\t7B\t1", (1,), 2, ("2 Ani",), ("1 Ani",), ("1 Ani",))
    assert kept.people(names.rows(kept.text)) == [("1 Ani", "Ani", 2), ("2 Ani", "Ani", 1)]
    assert name_lists.loads(name_lists.dumps(kept, used)) == (kept, used)
    with pytest.raises(InputError, match="damaged"):
        name_lists.loads(name_lists.dumps(kept._replace(absent=(1,)), used))
