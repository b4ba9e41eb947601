"""A sheet as rows of cleaned text."""

from typing import NamedTuple

from peluang.errors import InputError, Message

MAX_FILE_BYTES = 10_000_000
MAX_ROWS = 60_000
MAX_COLUMNS = 5000
MAX_CELLS = 3_000_000


class Cell(NamedTuple):
    text: str
    row: int
    column: int


class Line(NamedTuple):
    """A row that is not empty, with its number as a spreadsheet shows it."""

    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    def located(self, column: int) -> Cell:
        return Cell(self.cell(column), self.number, column)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Grid(NamedTuple):
    """`name` is a workbook's tab, and is empty for text, where a separator may have cut a cell in two."""

    name: str
    lines: list[Line]
    hidden: bool = False

    def as_text(self) -> str:
        """The cells as a spreadsheet would copy them, with a blank line for any gap between rows."""
        texts = []
        for above, line in zip([None, *self.lines], self.lines, strict=False):
            if above and line.number > above.number + 1:
                texts.append("")
            texts.append("\t".join(line.cells))
        return "\n".join(texts)

    def at(self, row: int, column: int, reason: Message) -> Message:
        tab = f"{self.name}: " if self.name else ""
        return Message(
            "{tab}Row {row}, column {column}: {reason}",
            tab=tab,
            row=str(row),
            column=letter(column),
            reason=reason,
        )


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def column_of(letters: str) -> int:
    column = 0
    for each in letters.upper():
        column = 26 * column + ord(each) - ord("A") + 1
    return column - 1


def check_shape(rows: int, columns: int, cells: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or cells > MAX_CELLS:
        raise InputError(
            "This sheet is too large. The limits are {rows} rows, {columns} columns and {cells} cells.",
            rows=MAX_ROWS,
            columns=MAX_COLUMNS,
            cells=MAX_CELLS,
        )
