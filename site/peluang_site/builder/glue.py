"""Takes out of pyodide.asm.js the libraries that only extension modules call: WebGL, SDL and the like.

Each start would compile and run them all.
"""

import re

from peluang_site.builder import esbuild, wasm_exports
from peluang_site.builder.common import BuildError

# Nearly all of the file is the body of one function.
_PARTS = re.compile(rb"(?s)(.*?\n)(var Module=moduleArg;.*moduleRtn=readyPromise;)(.*)")
# The functions offered to the wasm: var wasmImports={x:_x,y,…};
_OFFERED = re.compile(rb"(?<=var wasmImports=\{)[^}]+")
_SIGNATURE = re.compile(rb'(?<=[;}])([\w$]+)\.sig="\w+";')
_PUBLISHED = re.compile(rb'(?<=[;}])Module\["([\w$]+)"\]=[\w$]+;')
_PROPERTY = re.compile(rb'[."]([\w$]+)')
# We keep a third of Pyodide 0.29's file. Much more means that something new refers to the libraries.
_MOST_KEPT = 0.5


def _keep_named(statements: re.Pattern[bytes], names: set[bytes], script: bytes) -> bytes:
    """Return a script with only those of these statements whose first group is among the names."""
    return statements.sub(lambda statement: statement[0] if statement[1] in names else b"", script)


def trim(glue: bytes, wasm: bytes, loader: bytes) -> bytes:
    """Return the glue with only what this wasm and the loader, pyodide.mjs, can reach."""
    does_not_fit = BuildError("This Pyodide lays out its glue in a new way. Bring glue.py up to date.")
    parts = _PARTS.fullmatch(glue)
    offered = _OFFERED.search(glue)
    if not parts or not offered:
        raise does_not_fit
    head, body, tail = parts.groups()

    # First cut the three kinds of statement that mention every function, used or not.
    imports = wasm_exports.import_section(wasm)
    taken = [entry for entry in offered[0].split(b",") if entry.partition(b":")[0] in imports]
    body = body.replace(offered[0], b",".join(taken))
    body = _keep_named(_SIGNATURE, {entry.rpartition(b":")[2] for entry in taken}, body)
    properties = set(_PROPERTY.findall(_PUBLISHED.sub(b"", body) + loader))
    body = _keep_named(_PUBLISHED, properties, body)

    # A direct eval could use any variable, so esbuild would keep them all. Our security policy forbids it.
    body = re.sub(rb"\beval\(", b"globalThis.eval(", body)
    trimmed = head + esbuild.without_unused_code(body) + tail
    if len(trimmed) > _MOST_KEPT * len(glue):
        raise does_not_fit
    return trimmed
