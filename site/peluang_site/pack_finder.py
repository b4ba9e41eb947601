"""Finds the modules that are not in the main pack. The page's scripts put each pack's zip in `FOLDER`."""

import sys
import zipimport
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec

FOLDER = "/lib/packs"
# The build writes this. A pack is named after the pages and languages that need it, with hyphens between.
PACK_OF: dict[str, str] = import_module("peluang_packs").PACK_OF
# Making an importer searches the file system.
_importer = cache(zipimport.zipimporter)


class _Finder:
    """A module may sit in a package of another pack, where `sys.path` would not look."""

    @staticmethod
    def find_spec(name: str, *_where: object) -> ModuleSpec | None:
        if name not in PACK_OF:
            return None
        package = name.rpartition(".")[0].replace(".", "/")
        return _importer(f"{FOLDER}/{PACK_OF[name]}.zip/{package}").find_spec(name)


def install() -> None:
    """Make the other packs' modules importable."""
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)
