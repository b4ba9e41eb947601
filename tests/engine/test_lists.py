"""A list's edits and its stored formats."""

import json
from pathlib import Path

import pytest

from peluang import InputError
from peluang.lists import formats, matching, steps, team_steps, version_1
from peluang.lists.model import NameList, Split, lines_of
from peluang.names import entries
from peluang.names.model import Role
from peluang.slicing.work import finish

SAMPLES = Path(__file__).parent.parent / "samples"


def listed(text):
    return NameList(lines=lines_of(text))


def former_names(before, after):
    """For each person after the edit, the name that their id had before it."""
    old = listed(before)
    was = {person.id: person.name for person in old.people}
    match = finish(matching.match(old, lines_of(after)))
    assert not match.is_other_people
    return [was.get(person.id) for person in old._replace(lines=match.lines).people]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("Ani\nMuhamad\nCitra", "Ani\nMuhammad\nCitra", ["Ani", "Muhamad", "Citra"]),
        ("Ani\nBudi\nCitra", "Ani\nBudi Santoso\nCitra", ["Ani", "Budi", "Citra"]),
        ("Ani\nBudi\nCitra", "Ani\nZaki\nCitra", ["Ani", None, "Citra"]),
        ("Ani\nBudi\nCitra", "Citra\nani\nBudi *2", ["Citra", "Ani", "Budi"]),
        ("1. Ani\n2. Budi", "1. Zaki\n2. Ani\n3. Budi", [None, "Ani", "Budi"]),
        ("Ani\nBudi", "No\tNama\tL/P\n1\tBudi\tL\n2\tAni\tP", ["Budi", "Ani"]),
        ("Ani, Budi, Citra", "Ani, Citra", ["Ani", "Citra"]),
        ("Budi", "Budy", ["Budi"]),
    ],
)
def test_people_keep_their_ids_through_an_edit(before, after, expected):
    assert former_names(before, after) == expected


def test_namesakes_are_told_apart_by_their_other_cells():
    old = listed("No\tNama\tKelas\n1\tAni\t7A\n2\tAni\t7B\n3\tBudi\t7B")
    match = finish(matching.match(old, lines_of("No\tNama\tKelas\n1\tAni\t7B\n2\tBudi\t7B")))
    assert match.lines[1].id == old.lines[2].id


@pytest.mark.parametrize(
    ("after", "is_other"),
    [
        ("Ani\nEko\nFarid\nGita", True),
        ("", True),
        ("Ani", False),
        ("Ani\nBudi\nCitra\nDewi" + "\nx" * 9, False),
    ],
)
def test_mostly_other_people_are_another_list(after, is_other):
    assert (
        finish(matching.match(listed("Ani\nBudi\nCitra\nDewi"), lines_of(after))).is_other_people == is_other
    )


def test_edits_made_from_one_version_all_hold():
    start = listed("Ani\nBudi\nCitra")
    merged = start
    for text in ("Ani\nBudi\nCitra\nZaki", "Ani\nBudy\nCitra", "Citra\nBudi"):
        merged = steps.edit(start.lines, finish(matching.match(start, lines_of(text))).lines)(merged)
    assert merged.text == "Citra\nZaki\nBudy"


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
    ("text", "expected", "keeps_its_text"),
    [
        ("Kelas:\n1. Ani\n2. Budi *2", ["Ani", "Budi"], True),
        ("Nama Anggota\nAni\nBudi", ["Nama Anggota", "Ani", "Budi"], False),
        ("No\tNama\tKupon\n1\tAni\t2\n2\tBudi\t3", ["Ani 2", "Budi 3"], True),
        ("1. Ani\n2. Budi\n\nKabari ya", ["Ani", "Budi", "Kabari ya"], False),
    ],
)
def test_a_version_1_list_keeps_the_people_that_it_had(text, expected, keeps_its_text):
    record = json.loads((SAMPLES / "list-1.json").read_text())
    record |= {"text": text, "skipped_columns": [], "weight_column": None, "absent": [f"1 {expected[1]}"]}
    names = version_1.migrate("7A", json.dumps(record))
    assert ([person.name for person in names.people], marks(names)[0]) == (expected, [1])
    assert (names.text == text) == keeps_its_text


def test_the_sample_of_version_2_opens_whole():
    names = finish(formats.loads((SAMPLES / "list-2.json").read_text()))
    assert entries.weighted(names.people) == [("Ani", 2), ("Budi", 1), ("Citra", 3)]
    assert (marks(names), names.choices.roles) == ([[1], [0], [0, 2]], {"poin": Role.WEIGHT})
    assert finish(formats.loads(formats.dumps(names))) == names


@pytest.mark.parametrize(
    "damage", [{"lines": [["a"]]}, {"absent": {"a": 1}}, {"removed": ["a"]}, {"title": None}]
)
def test_a_damaged_list_is_refused(damage):
    with pytest.raises(InputError, match="damaged"):
        formats.from_record(formats.to_record(listed("Ani")) | damage)


@pytest.mark.parametrize(("today", "in_history"), [("2026-07-13", 3), ("2026-07-20", 4)])
def test_updating_teams_leaves_an_earlier_day_as_it_was(today, in_history):
    names = listed("Ani\nBudi\nCitra\nDewi")
    ids = tuple(person.id for person in names.people)
    split = Split("first", "2026-07-13", (ids[:2], ids[2:]))
    names = team_steps.use(split)(names._replace(split=split, absent=frozenset(ids[:1])))
    updated = team_steps.fit_in("first", today)(names)
    assert updated.split.teams == (ids[1:2], ids[2:])
    assert (updated.split.date, updated.split.is_adjusted) == (today, False)
    assert [sum(map(len, used.teams)) for used in updated.history] == [in_history]
