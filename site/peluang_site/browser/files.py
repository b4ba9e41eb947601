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


def download(name: str, text: str, media_type: str) -> None:
    """Have the browser save this text as a file."""
    content = js.Blob.new(dom.to_javascript([text]), dom.to_javascript({"type": media_type}))
    link = document.createElement("a")
    link.href = js.URL.createObjectURL(content)
    link.download = name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, _KEEP_MILLISECONDS, link.href)


def download_csv(title: str, csv: str, date: str = "") -> None:
    """Have the browser save a CSV file, named after this title and a date: today, unless one is given."""
    name = "-".join(re.findall(r"\w+", title))
    download(f"{name}-{date or clock.today()}.csv", _UTF8_MARK + csv, "text/csv")
