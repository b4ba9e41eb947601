"""The cells of an xlsx workbook. Dates come out in ISO form, and numbers as plain digits."""

import io
import math
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from peluang.errors import InputError
from peluang.league.sheets import dates
from peluang.league.sheets.table import Grid, Line, check_shape, column_of
from peluang.numerals import plain
from peluang.text import clean
from peluang.work import Work

MAX_UNZIPPED_BYTES = 50_000_000
_CHUNK = 1 << 14
_DATE_FORMATS = {*range(14, 18), 22, *range(27, 32), 36, *range(50, 59)}
_DAYS_FROM_1900_TO_1904 = 1462


def unreadable() -> InputError:
    return InputError(
        "This file is damaged, locked or of another kind. Save it as xlsx or CSV, or paste its cells."
    )


def read(data: bytes) -> Work[list[Grid]]:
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
    except (
        zipfile.BadZipFile,
        zlib.error,
        ParseError,
        LookupError,
        ValueError,
        EOFError,
        RuntimeError,
        OSError,
    ):
        raise unreadable() from None


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _text(element: Element) -> str:
    """Without phonetic hints, and with Excel's escapes undone."""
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
        self.rows = self.cells = 0

    def elements(self, path: str, *tags: str) -> Iterator[Element]:
        """Streamed, and emptied after use, so that a large sheet is never held as a tree."""
        parser: XMLPullParser[Element] = XMLPullParser()
        with self.archive.open(self.members[path.lower()]) as file:
            while chunk := file.read(_CHUNK):
                if b"<!DOCTYPE" in chunk:
                    raise unreadable()
                parser.feed(chunk)
                for event in parser.read_events():
                    element = event[-1]
                    if isinstance(element, Element) and _local(element.tag) in tags:
                        yield element
                        element.clear()
        parser.close()

    def grids(self) -> Work[list[Grid]]:
        targets, kinds = {}, {}
        for link in self.elements("xl/_rels/workbook.xml.rels", "Relationship"):
            target = link.attrib["Target"]
            targets[link.attrib["Id"]] = target[1:] if target.startswith("/") else f"xl/{target}"
            kinds[link.attrib["Type"].rpartition("/")[2]] = targets[link.attrib["Id"]]
        if "styles" in kinds:
            self.read_styles(kinds["styles"])
        for item in self.elements(kinds["sharedStrings"], "si") if "sharedStrings" in kinds else ():
            self.strings.append(_text(item))
            yield
        grids = []
        for tab in self.elements("xl/workbook.xml", "workbookPr", "sheet"):
            named = {_local(name): value for name, value in tab.attrib.items()}
            if named.get("date1904") in ("1", "true"):
                self.day_offset = _DAYS_FROM_1900_TO_1904
            if "id" in named:
                lines = yield from self.lines(targets[named["id"]])
                grids.append(
                    Grid(
                        clean(named["name"]) or "?", lines, hidden=named.get("state", "visible") != "visible"
                    )
                )
        return grids

    def read_styles(self, path: str) -> None:
        formats = set(_DATE_FORMATS)
        for element in self.elements(path, "numFmt", "cellXfs"):
            if re.search(
                "[dy]|mmm", re.sub(r'"[^"]*"|\[[^\]]*\]|\\.', "", element.get("formatCode", "").lower())
            ):
                formats.add(int(element.attrib["numFmtId"]))
            self.date_styles |= {
                at for at, style in enumerate(element) if int(style.get("numFmtId", 0)) in formats
            }

    def lines(self, path: str) -> Work[list[Line]]:
        lines, number = [], 0
        for row in self.elements(path, "row"):
            number, column = int(row.get("r") or number + 1), -1
            cells: list[str] = []
            for cell in row:
                reference = cell.get("r", "").rstrip("0123456789")
                column = column_of(reference[:4]) if reference else column + 1
                if value := self.value(cell):
                    check_shape(self.rows, column, self.cells)
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = value
            if cells:
                lines.append(Line(number, cells))
                self.rows, self.cells = self.rows + 1, self.cells + len(cells)
            yield
        return lines

    def value(self, cell: Element) -> str:
        parts, kind = {_local(part.tag): part for part in cell}, cell.get("t", "n")
        if "is" in parts:
            return _text(parts["is"])
        stored = parts["v"].text if "v" in parts else None
        if not stored:  # A formula that was never worked out is a bad cell, not an empty one.
            return f"={parts['f'].text or ''}" if "f" in parts and kind != "str" else ""
        if kind == "s":
            return self.strings[int(stored)]
        if kind != "n" or not math.isfinite(number := float(stored)):
            return {"0": "FALSE", "1": "TRUE"}.get(stored, stored) if kind == "b" else clean(stored)
        if int(cell.get("s", 0)) in self.date_styles and int(number) + self.day_offset in dates.SERIALS:
            return dates.from_serial(int(number) + self.day_offset)
        return plain(number)
