"""What a tool's fields hold, as part of its model."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from peluang.text.numerals import parse_amount, parse_whole
from peluang_site.views.faults import about

# The value of a box that is ticked, or a fold that is open. Otherwise it is "".
ON = "on"


class Typed(NamedTuple):
    """A field has been typed in, ticked, picked from or unfolded. The page fills in `value`."""

    field: str
    value: str = ""


class Fields(NamedTuple):
    """Each field's text as it was typed, by the field's id, or by its name for a group of radio buttons."""

    texts: Mapping[str, str] = {}

    def text(self, field: str) -> str:
        """What the field holds."""
        return self.texts.get(field, "")

    def is_on(self, field: str) -> bool:
        """Whether the box is ticked, or the fold is open."""
        return bool(self.text(field))

    def put(self, field: str, value: str) -> "Fields":
        """The fields, with this in one of them."""
        return Fields({**self.texts, field: value})

    def rows(self, field: str) -> list[list[str]]:
        """What `put_rows` put in the field."""
        return [line.split("\t") for line in self.text(field).splitlines() if line]

    def put_rows(self, field: str, rows: Iterable[Sequence[str]]) -> "Fields":
        """The fields, with these rows of ids in one of them."""
        return self.put(field, "\n".join("\t".join(row) for row in rows))

    def without(self, *fields: str) -> "Fields":
        """The fields, as if these had never been typed in."""
        return Fields({field: text for field, text in self.texts.items() if field not in fields})

    def whole(self, field: str, low: int, high: int) -> int:
        """The whole number in the field. Anything else is refused at the field."""
        with about(field):
            return parse_whole(self.text(field), low, high)

    def amount(self, field: str) -> float | None:
        """The number in the field, or None if it is blank. Anything else is refused at the field."""
        if not self.text(field).strip():
            return None
        with about(field):
            return parse_amount(self.text(field))
