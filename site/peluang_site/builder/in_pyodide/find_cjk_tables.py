"""Write where each table of the CJK codecs is in memory, with its bytes. It runs on an untouched Pyodide."""

import ctypes
import json
import struct
from importlib import import_module
from pathlib import Path

ROWS = 256
# A row of an index: where its two-byte entries are, and the first and last that it has.
ROW = struct.Struct("<IBBxx")
CAPSULE_POINTER_AT = 8

tables = {}
for region in ("cn", "hk", "jp", "kr", "tw"):
    for name, capsule in vars(import_module(f"_codecs_{region}")).items():
        if not name.startswith("__map_") or name.endswith("_pair"):  # That one has rows of another shape.
            continue
        (mapping,) = struct.unpack("<I", ctypes.string_at(id(capsule) + CAPSULE_POINTER_AT, 4))
        _charset, *indexes = struct.unpack("<III", ctypes.string_at(mapping, 12))
        for index in filter(None, indexes):
            for address, first, last in ROW.iter_unpack(ctypes.string_at(index, ROWS * ROW.size)):
                if address:
                    tables[address] = ctypes.string_at(address, 2 * (last - first + 1)).hex()
Path("tables.json").write_text(json.dumps(sorted(tables.items())))
