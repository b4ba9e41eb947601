"""Reading a file that the visitor has picked, and giving them one."""

from __future__ import annotations

import re

import js
from pyodide.ffi import JsException
from pyscript import document

from peluang import InputError
from peluang_site.browser import clock, dom

# Time enough for any browser to have started a download.
_KEEP_MILLISECONDS = 60_000
_UTF8_MARK = "\ufeff"  # Without it, Excel misreads names with accents.


def has_picked(selector: str) -> bool:
    """Whether the field holds a file."""
    return bool(dom.find(selector).value)


async def read_picked(selector: str, limit: int) -> bytes:
    """The content of the picked file."""
    contents = await read_all_picked(selector, limit)
    return contents[0]


async def read_all_picked(selector: str, limit: int) -> list[bytes]:
    """The content of each picked file. The field is emptied, so that the same can be picked again."""
    field = dom.find(selector)
    picked = list(field.files)
    field.value = ""
    if not picked:
        raise InputError("The browser could not read this file.")
    return [await _read(file, limit) for file in picked]


async def _read(file: js.File, limit: int) -> bytes:
    if file.size > limit:
        raise InputError("This file is larger than {limit} MB.", limit=limit // 1_000_000)
    try:
        content = await file.arrayBuffer()
    except (JsException, AttributeError):
        raise InputError("The browser could not read this file.") from None
    return content.to_bytes()


def made(name: str, content: str | js.Blob, media_type: str) -> js.File:
    """A file to save or to share."""
    return js.File.new(dom.to_javascript([content]), name, dom.to_javascript({"type": media_type}))


def dated_name(title: str, extension: str, date: str = "") -> str:
    """A file's name, from a title and a date: today, unless one is given."""
    name = "-".join(re.findall(r"\w+", title))
    return f"{name}-{date or clock.today()}.{extension}"


def address_of(content: js.Blob) -> str:
    """An address that gives this content for the next minute."""
    address = js.URL.createObjectURL(content)
    js.setTimeout(js.URL.revokeObjectURL, _KEEP_MILLISECONDS, address)
    return address


def save(file: js.File) -> None:
    """Have the browser save the file."""
    link = document.createElement("a")
    link.href = address_of(file)
    link.download = file.name
    link.click()


def download(name: str, text: str, media_type: str) -> None:
    """Have the browser save this text as a file."""
    save(made(name, text, media_type))


def download_csv(title: str, csv: str, date: str = "") -> None:
    """Have the browser save a CSV file, named after this title and date."""
    download(dated_name(title, "csv", date), _UTF8_MARK + csv, "text/csv")
