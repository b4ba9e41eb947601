"""Reading a file that the visitor has picked."""

from pyodide.ffi import JsException

from peluang import InputError
from peluang_site.browser import dom


async def picked(selector: str, limit: int) -> tuple[str, bytes]:
    """Its name and content. The field is emptied, so that the same file can be picked again."""
    field = dom.find(selector)
    file = field.files.item(0)
    field.value = ""
    if file and file.size > limit:
        raise InputError("This file is larger than {limit} MB.", limit=limit // 1_000_000)
    try:
        return file.name, (await file.arrayBuffer()).to_bytes()
    except (JsException, AttributeError):
        raise InputError("The browser could not read this file.") from None
