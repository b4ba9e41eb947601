"""The parts of a list, such as the players and the reserves."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peluang.lists.version_2 import words
from peluang.lists.version_2.model import Reason
from peluang.lists.version_2.rows import Row


class Part(NamedTuple):
    """The rows of people under one label. Its id is that of its first line."""

    id: str
    label: str
    rows: list[Row]

    @property
    def holds_people(self) -> bool:
        """False under a label such as "Catatan:" or "Batal:"."""
        return not words.labels_notes(self.label)


def divide(rows: Sequence[Row], reasons: Mapping[str, Reason]) -> list[Part]:
    """The parts that hold someone. One starts at a label, or where numbers start again after a gap."""
    parts: list[Part] = []
    after_gap = False
    for row in rows:
        if reasons.get(row.id) == Reason.LABEL:
            parts.append(Part(row.id, row.text.strip("#*_:： "), []))
        elif row.id in reasons:
            after_gap = True
        else:
            starts_again = row.number == 1 and (after_gap or row.after_blank)
            if not parts or (starts_again and parts[-1].rows):
                parts.append(Part(row.id, "", []))
            parts[-1].rows.append(row)
            after_gap = False
    return [part for part in parts if part.rows]
