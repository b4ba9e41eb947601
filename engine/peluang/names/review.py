"""A paste as its own rows, with a reading marked on them. The user changes it by tapping."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from peluang.errors import InputError
from peluang.names import columns, entries, lines, marks, ranges
from peluang.names.model import NOTE, Column, Person, Role
from peluang.names.rows import Row
from peluang.names.ticks import Section
from peluang.slicing.work import Work, each


class Review(NamedTuple):
    """Rows and columns are known by their positions.

    `flagged` rows have a word such as "batal". `range_sizes` are for rows such as "1-300", which count as
    that many entries while `counts_ranges` is on. `drops_notes` makes "Doni (lunas)" Doni.
    """

    rows: tuple[Row, ...]
    columns: tuple[Column, ...]
    heading: int | None
    sections: tuple[Section, ...]
    ticked: frozenset[int]
    flagged: frozenset[int] = frozenset()
    range_sizes: Mapping[int, int] = {}
    counts_ranges: bool = False
    drops_notes: bool = False

    @property
    def size(self) -> int:
        """How many people it gives."""
        if not self.counts_ranges:
            return len(self.ticked)
        return sum(self.range_sizes.get(at, 1) for at in self.ticked)

    @property
    def kept_columns(self) -> tuple[Column, ...]:
        """Those that the list keeps. A list of names alone has none."""
        kept = [each for each in self.columns if each.heading or each.example or each.role != Role.OTHER]
        return tuple(kept) if len(kept) > 1 else ()

    def with_ticks(self, rows: Collection[int], are_on: bool) -> "Review":
        """Tick or untick these rows. An empty one is nobody."""
        filled = {at for at in rows if 0 <= at < len(self.rows) and self.rows[at].text}
        return self._replace(ticked=self.ticked | filled if are_on else self.ticked - filled)

    def with_role(self, at: int, role: Role, is_added: bool = False) -> "Review":
        """Give a column a role, which it takes from any other, unless it `is_added` to the name."""
        changed = []
        for position, column in enumerate(self.columns):
            if position == at:
                column = column._replace(role=role)
            elif column.role == role and not is_added:
                column = column._replace(role=Role.OTHER)
            changed.append(column)
        return self._replace(columns=tuple(changed))

    def person(self, at: int, id_prefix: str = "") -> Person:
        """The person in a row. A row with nothing in the name's column is a name but for its numbers."""
        row = self.rows[at]
        person_id = f"{id_prefix}{at:x}"
        found = None
        if len(self.columns) > 1:
            cells = {column.key: cell for column, cell in zip(self.columns, row.cells, strict=False) if cell}
            found = columns.person(person_id, cells, self.columns)
        words = [cell for cell in row.filled if row.number is None or not cell.strip("().").isdecimal()]
        person = found or columns.named(person_id, " ".join(words) or row.text)
        if self.drops_notes and person.name == person.written:
            name = marks.without_note(person.name)
            note = {NOTE: person.name.removeprefix(name).strip()} if name != person.name else {}
            return person._replace(name=name, written=name, cells={**person.cells, **note})
        return person

    def people(self, id_prefix: str, most_names: int) -> Work[list[Person]]:
        """The ticked rows as people, within the limits."""
        if self.size > most_names:
            raise lines.too_many_names(self.size, most_names)
        if self.ticked and all(column.role != Role.NAME for column in self.columns):
            raise InputError("Choose the column that has the names.")
        people = yield from each(lambda at: self.person(at, id_prefix), sorted(self.ticked))
        if self.counts_ranges:
            people = yield from ranges.spelt_out(people, most_names)
        entries.check_lengths(people)
        return people
