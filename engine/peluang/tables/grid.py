"""A sheet as rows of cleaned text. Only filled cells are held, so an empty one costs nothing."""

from typing import NamedTuple

from peluang.errors import InputError, Message

MAX_FILE_BYTES = 10_000_000
MAX_ROWS = 60_000
MAX_CELLS = 1_000_000


class Cell(NamedTuple):
    """A cell's text, with where it stands."""

    text: str
    row: int
    column: int


class Line(NamedTuple):
    """A row that is not empty, with its number as a spreadsheet shows it.

    `width` counts the empty cells at the end of a row of text too.
    """

    number: int
    cells: dict[int, str]
    width: int = 0

    def text(self, column: int | None) -> str:
        """What this column holds, or "" if it is empty or there is no such column."""
        return "" if column is None else self.cells.get(column, "")

    def cell(self, column: int) -> Cell:
        """This column's cell."""
        return Cell(self.text(column), self.number, column)

    @property
    def filled(self) -> list[str]:
        """The texts, from left to right."""
        return list(self.cells.values())


NO_LINE = Line(0, {})


class Grid(NamedTuple):
    """`name` is a workbook's tab. It is empty for text, where a separator may have cut a cell in two."""

    name: str
    lines: list[Line]
    hidden: bool = False
    hidden_rows: tuple[int, ...] = ()

    @property
    def prefix(self) -> str:
        """What goes before a message about this tab."""
        return f"{self.name}: " if self.name else ""

    def at(self, cell: Cell, reason: Message) -> Message:
        """The reason, after the place of the cell that it is about."""
        return Message(
            "{tab}Row {row}, column {column}: {reason}",
            tab=self.prefix,
            row=str(cell.row),
            column=letter(cell.column),
            reason=reason,
        )


def letter(column: int) -> str:
    """A column's name in a spreadsheet: A, B … Z, AA."""
    rounds, last = divmod(column, 26)
    return (letter(rounds - 1) if rounds else "") + chr(ord("A") + last)


def column_of(letters: str) -> int:
    """The column that has this name."""
    column = 0
    for each in letters.upper():
        column = 26 * column + ord(each) - ord("A") + 1
    return column - 1


def check_file_size(size: int) -> None:
    """Refuse a file or a paste of too many bytes."""
    if size > MAX_FILE_BYTES:
        raise InputError("This file is larger than {limit} MB.", limit=MAX_FILE_BYTES // 1_000_000)


def check_size(rows: int, cells: int) -> None:
    """Refuse a sheet with too many filled rows or cells."""
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise InputError(
            "This sheet is too large. The limits are {rows} rows and {cells} filled cells.",
            rows=MAX_ROWS,
            cells=MAX_CELLS,
        )
