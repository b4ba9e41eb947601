"""The cells of an xlsx workbook. Dates come out in ISO form, and numbers as plain digits."""

import io
import math
import posixpath
import re
import zipfile
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from peluang.errors import InputError
from peluang.slicing.work import Work
from peluang.tables import serial_dates
from peluang.tables.grid import Grid, Line, check_size, column_of
from peluang.text import clean
from peluang.text.numerals import plain

MAX_UNZIPPED_BYTES = 50_000_000
_CHUNK_BYTES = 8192
# The built-in number formats that show a date.
_DATE_FORMATS = {*range(14, 18), 22, *range(27, 32), 36, *range(50, 59)}
# In a format's code: quoted text, a colour or locale in brackets, and an escaped letter.
_LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.')
_MERGED_RANGE = re.compile(r"([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})")
_DAYS_FROM_1900_TO_1904 = 1462
# What a damaged zip, damaged XML, or a part that is missing or not as it should be, can raise.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    LookupError,
    ValueError,
    EOFError,
    RuntimeError,
    OSError,
)


class _Link(NamedTuple):
    """Where a part of the workbook is, and what kind it is."""

    kind: str
    path: str


def unreadable() -> InputError:
    """The error for a file that is no sheet."""
    return InputError(
        "This file is damaged, locked or of another kind. Save it as xlsx or CSV, or paste its cells."
    )


def read(data: bytes) -> Work[list[Grid]]:
    """A grid for each tab."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED_BYTES:
                raise InputError(
                    "This workbook is larger than {limit} MB when unzipped.",
                    limit=MAX_UNZIPPED_BYTES // 1_000_000,
                )
            return (yield from _Workbook(archive).grids())
    except InputError:
        raise
    except _DAMAGE:
        raise unreadable() from None


def _local(name: str) -> str:
    """A tag or attribute without its namespace."""
    return name.rpartition("}")[2]


def _text(element: Element) -> str:
    """A string's text, without phonetic hints, and with Excel's escapes undone."""
    runs = [element, *(child for child in element if _local(child.tag) == "r")]
    text = "".join(part.text or "" for run in runs for part in run if _local(part.tag) == "t")
    return clean(re.sub("_x([0-9A-F]{4})_", lambda escape: chr(int(escape[1], 16)), text))


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self.members = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
        self.strings: list[str] = []
        self.date_styles: set[int] = set()
        self.day_offset = 0
        self.row_count = 0
        self.cell_count = 0

    def stream(self, path: str, handlers: Mapping[str, Callable[[Element], object]]) -> Work[None]:
        """Hand each element of a part to the handler for its tag, and then empty it to save memory."""
        parser: XMLPullParser[Element] = XMLPullParser()
        with self.archive.open(self.members[path.lower()]) as file:
            while chunk := file.read(_CHUNK_BYTES):
                if b"<!DOCTYPE" in chunk:
                    raise unreadable()
                parser.feed(chunk)
                for event in parser.read_events():
                    element = event[-1]
                    if isinstance(element, Element) and _local(element.tag) in handlers:
                        handlers[_local(element.tag)](element)
                        element.clear()
                yield
        parser.close()

    def links_of(self, path: str) -> Work[dict[str, _Link]]:
        """The parts that this part refers to, by id. The path "" is the file as a whole."""
        folder, name = posixpath.split(path)
        links = {}

        def add(link: Element) -> None:
            target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            links[link.attrib["Id"]] = _Link(link.attrib["Type"].rpartition("/")[2], target)

        yield from self.stream(posixpath.join(folder, "_rels", f"{name}.rels"), {"Relationship": add})
        return links

    def grids(self) -> Work[list[Grid]]:
        path = "xl/workbook.xml"
        if "_rels/.rels" in self.members:
            path = dict((yield from self.links_of("")).values())["officeDocument"]
        links = yield from self.links_of(path)
        paths = dict(links.values())
        if "styles" in paths:
            yield from self.read_styles(paths["styles"])
        if "sharedStrings" in paths:
            yield from self.stream(
                paths["sharedStrings"], {"si": lambda item: self.strings.append(_text(item))}
            )
        tabs: list[dict[str, str]] = []

        def add_tab(tab: Element) -> None:
            tabs.append({_local(name): value for name, value in tab.attrib.items()})

        yield from self.stream(path, {"workbookPr": self.read_date_system, "sheet": add_tab})
        grids = []
        for tab in tabs:
            grid = yield from self.read_tab(links[tab["id"]].path)
            grids.append(
                grid._replace(name=clean(tab["name"]) or "?", hidden=tab.get("state", "visible") != "visible")
            )
        return grids

    def read_date_system(self, properties: Element) -> None:
        if properties.get("date1904") in ("1", "true"):
            self.day_offset = _DAYS_FROM_1900_TO_1904

    def read_styles(self, path: str) -> Work[None]:
        """Note which styles show a number as a date."""
        date_formats = set(_DATE_FORMATS)
        style_formats: list[int] = []

        def add_format(number_format: Element) -> None:
            code = _LITERAL_IN_FORMAT.sub("", number_format.get("formatCode", "").lower())
            if re.search("[dy]|mmm", code):
                date_formats.add(int(number_format.attrib["numFmtId"]))

        handlers: dict[str, Callable[[Element], object]] = {
            "numFmt": add_format,
            "xf": lambda style: style_formats.append(int(style.get("numFmtId") or 0)),
            # Named styles come first and have the same tag, but cells do not refer to them.
            "cellStyleXfs": lambda _styles: style_formats.clear(),
        }
        yield from self.stream(path, handlers)
        self.date_styles = {at for at, its_format in enumerate(style_formats) if its_format in date_formats}

    def read_tab(self, path: str) -> Work[Grid]:
        lines: list[Line] = []
        hidden_rows: list[int] = []
        merged: list[str] = []
        number = 0

        def add_row(row: Element) -> None:
            nonlocal number
            number = int(row.get("r") or number + 1)
            cells = self.cells_of(row)
            if cells:
                lines.append(Line(number, cells))
                self.count(rows=1, cells=len(cells))
                if row.get("hidden") in ("1", "true"):
                    hidden_rows.append(number)

        yield from self.stream(
            path, {"row": add_row, "mergeCell": lambda each: merged.append(each.get("ref", ""))}
        )
        yield from self.copy_merged_down(lines, merged)
        return Grid("", lines, hidden_rows=tuple(hidden_rows))

    def count(self, rows: int, cells: int) -> None:
        self.row_count += rows
        self.cell_count += cells
        check_size(self.row_count, self.cell_count)

    def copy_merged_down(self, lines: list[Line], merged: list[str]) -> Work[None]:
        """Give every row of a merged cell its value. Only the first row holds it in the file."""
        numbers = [line.number for line in lines]
        for reference in merged:
            match = _MERGED_RANGE.fullmatch(reference)
            if not match:
                continue
            column = column_of(match[1])
            first, end = bisect_left(numbers, int(match[2])), bisect_right(numbers, int(match[3]))
            value = lines[first].text(column) if first < end else ""
            for at in range(first + 1, end) if value else ():
                cells = dict(sorted((lines[at].cells | {column: value}).items()))
                lines[at] = lines[at]._replace(cells=cells)
                self.count(rows=0, cells=1)
                yield

    def cells_of(self, row: Element) -> dict[int, str]:
        cells = {}
        column = -1
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_of(letters[:3]) if letters else column + 1
            if value := self.value(cell):
                cells[column] = value
        return cells

    def value(self, cell: Element) -> str:
        parts = {_local(part.tag): part for part in cell}
        kind = cell.get("t", "n")
        if "is" in parts:
            return _text(parts["is"])
        stored = parts["v"].text if "v" in parts else None
        if not stored:
            # A formula that was never worked out is a bad cell, not an empty one.
            return f"={parts['f'].text or ''}" if "f" in parts and kind != "str" else ""
        if kind == "s":
            return self.strings[int(stored)]
        if kind == "b":
            return "FALSE" if stored == "0" else "TRUE"
        if kind != "n" or not math.isfinite(float(stored)):
            return clean(stored)
        serial = int(float(stored)) + self.day_offset
        if int(cell.get("s") or 0) in self.date_styles and serial in serial_dates.SERIALS:
            return serial_dates.from_serial(serial)
        return plain(float(stored))
