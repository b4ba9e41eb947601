"""Start on the main pack alone, and import each page from no more than the packs that it is given."""

import importlib
import json
import os
import sys
import traceback

with open("plan.json", "rb") as file:  # noqa: PTH123 - pathlib is not in the packs
    plan = json.load(file)
for name in plan["main"]:
    importlib.import_module(name)

# A file may be in any encoding that `json` can detect, with or without a byte order mark.
for encoding in ("utf-8", "utf-16-be", "utf-16-le", "utf-32-be", "utf-32-le"):
    for mark in ("", "\ufeff"):
        json.loads(f"{mark}[]".encode(encoding))

try:
    json.loads("")
except ValueError as error:
    traceback.format_exception(error)  # Reporting an error has late imports of its own.

from peluang_site import pack_finder  # noqa: E402 - after the main pack has been checked by itself

os.symlink("/job/zips", pack_finder.FOLDER)  # noqa: PTH211 - as above
pack_finder.install()
at_start = set(sys.modules)
for need, modules in plan["needs"].items():
    for name in modules:
        importlib.import_module(name)
    for name in set(sys.modules) - at_start:
        pack = pack_finder.PACK_OF.get(name, "common")
        if pack != "common" and need not in [*pack.split("-"), "extra"]:
            raise ImportError(f"{need} imports {name}, which is in the pack {pack}")
        del sys.modules[name]
        package, _dot, module = name.rpartition(".")
        if package in sys.modules:  # Or `from package import module` would find it there.
            vars(sys.modules[package]).pop(module, None)
