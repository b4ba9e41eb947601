"""The second bundle, fetched when a visit first needs it."""

import sys
import zipimport
from importlib.machinery import ModuleSpec

from pyodide.ffi import JsException
from pyscript import window

from peluang.errors import InputError

ARCHIVE = "/lib/extra.zip"


class _Finder:
    """Finds its modules. They may sit in packages of the first bundle, where `sys.path` would not look."""

    @staticmethod
    def find_spec(name: str, *_where: object) -> ModuleSpec | None:
        package = name.rpartition(".")[0].replace(".", "/")
        return zipimport.zipimporter(f"{ARCHIVE}/{package}").find_spec(name)


async def load() -> None:
    """Make the second bundle's modules importable."""
    if _Finder in sys.meta_path:
        return
    try:
        await window.peluangFetchExtra(ARCHIVE)
    except JsException:
        raise InputError(
            "This part of the site could not be loaded. Check your connection, and try again."
        ) from None
    if _Finder not in sys.meta_path:  # Two callers may have waited together.
        sys.meta_path.append(_Finder)
