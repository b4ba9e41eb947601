"""Runs as Python starts, and spares it needless work."""

import zipimport
from typing import Any


def _get_filename(importer: Any, name: str) -> str:
    """Left alone, zipimport reads and unmarshals each module once more, for its name."""
    path = importer.prefix + name.rpartition(".")[2]
    for suffix in ("/__init__.pyc", "/__init__.py", ".pyc", ".py"):
        if path + suffix in importer._get_files():
            return f"{importer.archive}/{path}{suffix}"
    raise zipimport.ZipImportError(f"can't find module {name!r}", name=name)


zipimport.zipimporter.get_filename = _get_filename  # type: ignore[assignment, method-assign]
