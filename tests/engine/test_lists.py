"""A list's edits and its stored formats."""

import json
from pathlib import Path

import pytest

from peluang import InputError
from peluang.lists import editing, formats, team_steps, version_1
from peluang.lists.model import NameList, Split
from peluang.names import entries, proposal
from peluang.names.model import Role
from peluang.slicing.work import finish

SAMPLES = Path(__file__).parent.parent / "samples"
VERSION_2 = json.loads((SAMPLES.parent / "cases/lists-2.json").read_text())


def listed(text, prefix="old"):
    review = finish(proposal.for_text(text, 99)) or finish(proposal.as_typed(text, 99))
    return NameList(people=tuple(finish(review.people(prefix, 99))), columns=review.kept_columns)


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("Ani\nBudi\nCitra", "Ani\nBudy\nCitra", [0, None, 2]),
        ("Ani\nBudi\nCitra", "Citra\nani\nBudi *2", [2, 0, 1]),
        ("Ani\nBudi", "No\tNama\tL/P\n1\tBudi\tL\n2\tAni\tP", [1, 0]),
        ("Eko\nDoni (lunas)\nAni", "Doni\nEko ✅\nAni Sari", [1, 0, None]),
        ("NISN\tNama\n0071\tM. Rizky\n0072\tAni", "NISN\tNama\n0071\tMuhammad Rizky\n0073\tEko", [0, None]),
        ("Ani\nAni\nBudi", "Budi\nAni\nAni\nAni", [2, 0, 1, None]),
        (
            "No\tNama\tKelas\n1\tAni\t7A\n2\tAni\t7B\n3\tBudi\t7B",
            "No\tNama\tKelas\n1\tAni\t7B\n2\tBudi\t7B",
            [1, 2],
        ),
    ],
)
def test_those_who_stay_through_an_update_keep_their_ids(before, after, expected):
    old, new = listed(before), listed(after, "new")
    place = {person.id: at for at, person in enumerate(old.people)}
    updated = editing.update(new.people, new.columns)(old)
    assert [place.get(person.id) for person in updated.people] == expected
    assert [person.written for person in updated.people] == [person.written for person in new.people]


def test_an_update_of_names_alone_keeps_the_columns():
    old = listed("Nama\tL/P\nAni\tP\nBudi\tL")
    updated = editing.update(listed("Budi\nZaki", "new").people, ())(old)
    assert (updated.people[0], updated.columns) == (old.people[1], old.columns)


def marks(names):
    ids = [person.id for person in names.people]
    removed = [each for group in names.removed for each in group]
    return [sorted(ids.index(each) for each in marked) for marked in (names.absent, names.captains, removed)]


def test_the_released_list_opens_whole():
    names = version_1.migrate("7A", (SAMPLES / "list-1.json").read_text())
    assert (names.title, entries.weighted(names.people)) == ("7A", [("Ani", 2), ("Ani", 1)])
    assert marks(names) == [[1], [0], [0]]
    assert "7B" in names.people[1].cells.values()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Kelas:\n1. Ani\n2. Budi *2", ["Ani", "Budi"]),
        ("Nama Anggota\nAni\nBudi", ["Nama Anggota", "Ani", "Budi"]),
        ("No\tNama\tKupon\n1\tAni\t2\n2\tBudi\t3", ["Ani 2", "Budi 3"]),
        ("1. Ani\n2. Budi\n\nKabari ya", ["Ani", "Budi", "Kabari ya"]),
    ],
)
def test_a_version_1_list_keeps_the_people_that_it_had(text, expected):
    record = json.loads((SAMPLES / "list-1.json").read_text())
    record |= {"text": text, "skipped_columns": [], "weight_column": None, "absent": [f"1 {expected[1]}"]}
    names = version_1.migrate("7A", json.dumps(record))
    assert ([person.name for person in names.people], marks(names)[0]) == (expected, [1])


def test_the_sample_of_version_2_opens_whole():
    names = finish(formats.loads((SAMPLES / "list-2.json").read_text()))
    assert entries.weighted(names.people) == [("Ani", 2), ("Budi", 1), ("Citra", 3)]
    assert marks(names) == [[1], [0], [0, 2]]
    assert [(column.key, column.role) for column in names.columns] == [
        ("nama", Role.NAME),
        ("poin", Role.WEIGHT),
    ]
    assert (names.plan.apart, names.history[0].teams) == ((("a", "c"),), (("a", "b"), ("c",)))
    assert finish(formats.loads(formats.dumps(names))) == names


def test_lists_of_version_2_have_the_people_and_columns_that_its_release_found():
    sample = json.loads((SAMPLES / "list-2.json").read_text())
    for case in VERSION_2:
        names = finish(formats.from_record(sample | {"lines": case["lines"], "choices": case["choices"]}))
        assert [list(person) for person in names.people] == case["people"]
        assert [[each.key, each.heading, each.role.value] for each in names.columns] == case["columns"]
        assert finish(formats.loads(formats.dumps(names))) == names


def test_the_sample_of_version_3_is_written_as_it_was_read():
    stored = (SAMPLES / "list-3.json").read_text().strip()
    names = finish(formats.loads(stored))
    assert entries.weighted(names.people) == [("Ani", 2), ("Budi", 1), ("Citra", 3), ("Zaki", 1)]
    assert formats.dumps(names) == stored


@pytest.mark.parametrize(
    "damage", [{"people": [["a"]]}, {"absent": {"a": 1}}, {"removed": ["a"]}, {"title": None}]
)
def test_a_damaged_list_is_refused(damage):
    with pytest.raises(InputError, match="damaged"):
        finish(formats.from_record(json.loads(formats.dumps(listed("Ani"))) | damage))


@pytest.mark.parametrize(("today", "in_history"), [("2026-07-13", 3), ("2026-07-20", 4)])
def test_updating_teams_leaves_an_earlier_day_as_it_was(today, in_history):
    names = listed("Ani\nBudi\nCitra\nDewi")
    ids = tuple(person.id for person in names.people)
    split = Split("first", "2026-07-13", (ids[:2], ids[2:]))
    names = team_steps.use(split)(names._replace(split=split, absent=frozenset(ids[:1])))
    updated = team_steps.fit_in("first", today, ids)(names)
    assert updated.split.teams == (ids[1:2], ids[2:])
    assert (updated.split.date, updated.split.is_adjusted) == (today, True)
    assert [sum(map(len, used.teams)) for used in updated.history] == [in_history]


def test_updating_teams_evens_out_their_sizes_and_moves_no_captain():
    names = listed("\n".join("ABCDEFGHIJ"))
    ids = tuple(person.id for person in names.people)
    split = Split("first", "2026-07-13", (ids[:5], ids[5:]))
    names = names._replace(split=split, absent=dict.fromkeys(ids[:2], ""), captains=frozenset(ids[5:6]))
    updated = team_steps.fit_in("first", "2026-07-13", ids)(names).split
    assert updated.teams == ((*ids[2:5], ids[6]), (ids[5], *ids[7:]))
