"""The steps that change who is on a list. Marks go by id, so whoever comes back has theirs again."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import product
from typing import NamedTuple

from peluang.errors import InputError
from peluang.lists.model import NameList
from peluang.lists.steps import Step
from peluang.names import entries, lines, marks
from peluang.names.model import Column, Person
from peluang.slicing.work import Work, each, finish
from peluang.tables import headings
from peluang.text import comparable

# More namesakes than would make this many pairs are paired in order.
_MOST_PAIRS = 400


def add(people: Sequence[Person], most_names: int, before: str = "") -> Step:
    """Add these people at the end, or before the one with that id."""
    entries.check_lengths(people)

    def step(names: NameList) -> NameList:
        ids = [person.id for person in names.people]
        known = set(ids)
        new = tuple(person for person in people if person.id not in known)
        if len(ids) + len(new) > most_names:
            raise lines.too_many_names(len(ids) + len(new), most_names)
        at = ids.index(before) if before in known else len(ids)
        return names._replace(people=names.people[:at] + new + names.people[at:])

    return step


def change(person: Person) -> Step:
    """Give the person of this id this name and these cells."""
    entries.check_lengths([person])

    def step(names: NameList) -> NameList:
        if all(other.id != person.id for other in names.people):
            raise InputError("{name} is no longer on the list.", name=person.name)
        return names._replace(people=tuple(person if old.id == person.id else old for old in names.people))

    return step


def remove(ids: Collection[str]) -> Step:
    """Take these people off the list."""
    return lambda names: names._replace(people=tuple(each for each in names.people if each.id not in ids))


class Comparison(NamedTuple):
    """A new paste beside a list. `people` are the pasted ones, with the ids of those who stay.

    `renamed` pairs someone's old self with their new one.
    """

    people: list[Person]
    joining: list[Person]
    leaving: list[Person]
    renamed: Sequence[tuple[Person, Person]] = ()


def compare(listed: Sequence[Person], pasted: Sequence[Person]) -> Work[Comparison]:
    """Someone stays if the paste has their name. Namesakes pair by their other cells, and then in order."""
    waiting: dict[str, list[Person]] = {}
    for person in listed:
        waiting.setdefault(comparable(person.label), []).append(person)
        yield
    keys = yield from each(lambda person: comparable(person.label), pasted)
    pasted_by_key: dict[str, list[int]] = {}
    for at, key in enumerate(keys):
        pasted_by_key.setdefault(key, []).append(at)
    people = list(pasted)
    for key, positions in pasted_by_key.items():
        for at, earlier in _pairs(waiting.get(key, ()), positions, pasted):
            people[at] = pasted[at]._replace(id=earlier.id)
        yield
    old_ids = {person.id for person in listed}
    new_ids = {person.id for person in people}
    joining = [person for person in people if person.id not in old_ids]
    return Comparison(people, joining, [person for person in listed if person.id not in new_ids])


def compare_update(listed: Sequence[Person], pasted: Sequence[Person]) -> Comparison:
    """Like `compare`. Someone also stays if they keep their NIS, or only a note after their name differs."""
    people, joining, leaving, _none = finish(compare(listed, pasted))
    renamed = []
    for clue in (_identifier, lambda person: comparable(marks.without_note(person.label))):
        old, new = _by_clue(leaving, clue), _by_clue(joining, clue)
        pairs = [(old[key], new[key]) for key in old if key in new]
        paired = {person.id for pair in pairs for person in pair}
        joining = [person for person in joining if person.id not in paired]
        leaving = [person for person in leaving if person.id not in paired]
        renamed += pairs
    old_ids = {new.id: old.id for old, new in renamed}
    people = [person._replace(id=old_ids.get(person.id, person.id)) for person in people]
    return Comparison(people, joining, leaving, renamed)


def _identifier(person: Person) -> str:
    """A number such as a NIS. A row's number is too short to be one."""
    cells = person.cells.items()
    return next((cell for key, cell in cells if len(cell) > 3 and headings.heads_an_identifier(key)), "")


def _by_clue(people: Sequence[Person], clue: Callable[[Person], str]) -> dict[str, Person]:
    """Those whose clue nobody else has."""
    counts = Counter(map(clue, people))
    return {clue(person): person for person in people if clue(person) and counts[clue(person)] == 1}


def _pairs(
    namesakes: Sequence[Person], positions: list[int], pasted: Sequence[Person]
) -> list[tuple[int, Person]]:
    """Pair the people of one name, the most alike first. Row numbers shift, so later cells lead."""
    if not namesakes or not namesakes[0].cells or len(namesakes) * len(positions) > _MOST_PAIRS:
        return list(zip(positions, namesakes, strict=False))

    def likeness(pair: tuple[int, Person]) -> tuple[int, list[bool]]:
        at, earlier = pair
        same = [pasted[at].cells.get(key) == cell for key, cell in earlier.cells.items()]
        return sum(same), same[::-1]

    paired: dict[int, Person] = {}
    for at, earlier in sorted(product(positions, namesakes), key=likeness, reverse=True):
        if at not in paired and earlier not in paired.values():
            paired[at] = earlier
    return list(paired.items())


def update(pasted: Sequence[Person], columns: tuple[Column, ...]) -> Step:
    """Make the list these people. With names alone, those who stay keep their cells."""

    def step(names: NameList) -> NameList:
        people = compare_update(names.people, pasted).people
        if columns:
            return names._replace(people=tuple(people), columns=columns)
        with_cells = {person.id: person for person in names.people if person.cells}
        for at, person in enumerate(people):
            if old := with_cells.get(person.id):
                people[at] = old._replace(
                    name=person.name, written=old.written.replace(old.name, person.name)
                )
        return names._replace(people=tuple(people))

    return step


def restore(earlier: NameList) -> Step:
    """Give the list the people and the columns that it had."""
    return lambda names: names._replace(people=earlier.people, columns=earlier.columns)
