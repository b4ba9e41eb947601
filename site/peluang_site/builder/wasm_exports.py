"""Takes out of Pyodide the exports that only extension modules use. We load none.

Every start makes a JavaScript object for each of the wasm's exports, and nearly all are never used.
"""

import re
from collections.abc import Iterator

from peluang_site.builder.common import BuildError

_HEADER_LENGTH = 8
_IMPORT_SECTION = 2
_EXPORT_SECTION = 7
# How pyodide.asm.js hands on an export: var _x=Module["_x"]=wasmExports["x"]; or its address, for data.
_HANDED_ON = re.compile(rb'var _([\w$]+)=Module\["_\1"\]=(?:wasmExports\["\1"\]|[0-9]+);')
_WORD = re.compile(rb"[\w$]+")
_QUOTED_WORD = re.compile(rb'"([\w$]+)"')
# The counts to expect from Pyodide 0.29. Other counts mean that it has changed, and our edit could
# break it without an error.
_LEAST_HANDED_ON = 3000
_USUAL_KEPT = range(100, 600)


def _read_number(wasm: bytes, at: int) -> tuple[int, int]:
    """Return the LEB128 number that starts here, and where it ends."""
    number = shift = 0
    while wasm[at] & 0x80:
        number |= (wasm[at] & 0x7F) << shift
        at += 1
        shift += 7
    return number | wasm[at] << shift, at + 1


def _write_number(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _write_number(number >> 7)


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    at = _HEADER_LENGTH
    while at < len(wasm):
        size, start = _read_number(wasm, at + 1)
        yield wasm[at], wasm[start : start + size]
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yield each export's name, with its whole entry: the name, a byte for its kind, and its index."""
    count, at = _read_number(section, 0)
    for _ in range(count):
        length, name_at = _read_number(section, at)
        _index, end = _read_number(section, name_at + length + 1)
        yield section[name_at : name_at + length], section[at:end]
        at = end


def import_section(wasm: bytes) -> bytes:
    """Return the part of a wasm that names all that it imports."""
    return dict(_sections(wasm))[_IMPORT_SECTION]


def trim(wasm: bytes, glue: bytes, loader: bytes) -> tuple[bytes, bytes]:
    """Return the wasm and its glue, pyodide.asm.js, with only the exports that the scripts name."""
    rest_of_scripts = _HANDED_ON.sub(b"", glue) + loader
    words = set(_WORD.findall(rest_of_scripts))
    quoted = set(_QUOTED_WORD.findall(rest_of_scripts))

    imports = import_section(wasm)

    def is_used(name: bytes) -> bool:
        if _write_number(len(name)) + name in imports:  # The wasm is linked to itself through some exports.
            return True
        return b"_" + name in words or name in quoted or (name.startswith(b"_") and name in words)

    trimmed = wasm[:_HEADER_LENGTH]
    kept: list[bytes] = []
    for kind, section in _sections(wasm):
        if kind == _EXPORT_SECTION:
            kept = [entry for name, entry in _exports(section) if is_used(name)]
            section = _write_number(len(kept)) + b"".join(kept)
        trimmed += bytes([kind]) + _write_number(len(section)) + section
    if len(_HANDED_ON.findall(glue)) < _LEAST_HANDED_ON or len(kept) not in _USUAL_KEPT:
        raise BuildError("This Pyodide hands on its exports in a new way. Bring wasm_exports.py up to date.")
    return trimmed, _HANDED_ON.sub(lambda statement: statement[0] if is_used(statement[1]) else b"", glue)
