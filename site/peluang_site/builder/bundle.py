"""The Python that visitors get: the part of the standard library we use, and our code, as bytecode.

The main pack starts Python. Every other module is in the pack of just those pages and languages that need it.
"""

import gzip
import io
import json
import re
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

import bs4

from peluang_site.builder import catalogs, library_edits, npm, runtime
from peluang_site.builder.common import (
    ENGINE,
    SITE,
    BuildError,
    Files,
    cache_folder,
    fingerprint,
    read_files,
    write_files,
)
from peluang_site.builder.runtime import IN_PYODIDE

AT_START = ("peluang_site.app", "peluang_site.pack_finder", "peluang_site.preload", "peluang_messages")
# Imported on first use from C or inside a function, where a trace of start-up does not see them.
LATE_IMPORTS = ("_pylong", "tokenize")
# Every codec that the site has. They are in the main pack, so that no page can name one that it lacks.
CODECS = (
    "cp437",
    "cp1252",
    "utf_8",
    "utf_8_sig",
    "utf_16",
    "utf_16_be",
    "utf_16_le",
    "utf_32",
    "utf_32_be",
    "utf_32_le",
)
# Few visits need the file readers, so they are in the extra pack, with the modules that they import by name.
READERS = (
    "peluang.text.decoding",
    "peluang.tables.files",
    "peluang.tables.xlsx",
    "peluang.league.sheets",
    "peluang_site.tools.league.screens.importing.sheet",
)
ON_DEMAND = ("xml.etree.ElementTree", "zipfile")
# How many compiled sets of packs stay in the cache.
KEPT_BUILDS = 4
# A zip entry names the system that made it. This is Unix's number, used on every system.
MADE_ON_UNIX = 3
LONGEST_CAUSE = 300


def zipped(files: Mapping[str, bytes], *, compressed: bool = False) -> bytes:
    """Return a zip of the files, sorted and undated so that equal files give equal bytes."""
    method = zipfile.ZIP_DEFLATED if compressed else zipfile.ZIP_STORED
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = MADE_ON_UNIX
            archive.writestr(entry, files[name], method)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    """Return the files in a zip."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def app_sources() -> Files:
    """Return our own Python that runs in the browser, with a module for each language's messages."""
    sources = read_files(ENGINE, "**/*.py", "peluang/")
    for name in ("__init__.py", "app.py", "pack_finder.py", "preload.py"):
        sources |= read_files(SITE, name, "peluang_site/")
    for part in ("tools", "widgets", "browser", "loop", "views"):
        sources |= read_files(SITE, f"{part}/**/*.py", "peluang_site/")
    sources["peluang_messages/__init__.py"] = b""
    for code, messages in catalogs.for_browser().items():
        catalog = json.dumps(messages, ensure_ascii=False)
        sources[f"peluang_messages/{code}.py"] = f"CATALOG = {catalog!r}".encode()
    return sources


def standard_library() -> Files:
    """Return Pyodide's standard library, untouched."""
    return unzipped((npm.shipped_packages() / "pyodide/python_stdlib.zip").read_bytes())


def library_sources() -> Files:
    """Return Pyodide's standard library with our edits, and the text decoder."""
    library = library_edits.edited(standard_library())
    library["peluang_packs.py"] = b"PACK_OF = {}"  # The trace writes the real one.
    return library | _decoder_sources()


def _decoder_sources() -> Files:
    """Return Beautiful Soup's UnicodeDammit, without the HTML parser that its package would import."""
    folder = Path(bs4.__file__).parent
    return {
        "bs4/__init__.py": b"",
        "bs4/dammit.py": (folder / "dammit.py").read_bytes(),
        "bs4/_typing.py": (folder / "_typing.py").read_bytes(),
        "typing_extensions.py": b"from typing import *",  # Pyodide's Python has all that these two use.
    }


def module_name(path: str) -> str:
    """Return the name that imports a `.py` or `.pyc` file: "a.b" for "a/b.py" or "a/b/__init__.py"."""
    without_suffix = path.rpartition(".")[0]
    return without_suffix.removesuffix("/__init__").replace("/", ".")


def _plan(app: Files) -> dict[str, object]:
    """Return the modules to import at the start and for each other need, and which modules are ours."""
    ours = sorted(module_name(path) for path in app)
    needs = {}
    for module in ours:
        if found := re.fullmatch(
            r"peluang_site\.tools\.(?:\w+\.)?(\w+)\.page|peluang_messages\.(\w+)", module
        ):
            needs[found[1] or found[2]] = [module]
    needs["extra"] = [*ON_DEMAND, *(module for module in ours if module.startswith(READERS))]
    at_start = [module for module in AT_START if module in ours]
    return {
        "main": [*at_start, *LATE_IMPORTS, *(f"encodings.{name}" for name in CODECS)],
        "needs": needs,
        "ours": ours,
    }


def bundles(app: Files) -> Files:
    """Return each pack, as a gzipped zip of bytecode. Unchanged sources are not compiled again."""
    inputs = read_files(IN_PYODIDE, "*.*")
    inputs["sources.zip"] = zipped(library_sources() | app)
    inputs["plan.json"] = json.dumps(_plan(app)).encode()
    # A change to this module or to the runtime's version can change the result too.
    tools = {
        "bundle.py": Path(__file__).read_bytes(),
        "wasm": runtime.pyodide_files()["pyodide.asm.wasm"],
        "npm": npm.shipped_packages().parent.name.encode(),
    }
    cached = cache_folder() / f"bundles-{fingerprint(inputs | tools)}.zip"
    if not cached.exists():
        with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
            compiled = _compile(Path(scratch), inputs)
            compiled.replace(cached)
        _delete_old_builds(cached.parent)
    cached.touch()  # The most recently used builds are the ones kept.
    return unzipped(cached.read_bytes())


def _delete_old_builds(folder: Path) -> None:
    oldest_first = sorted(folder.glob("bundles-*.zip"), key=lambda path: path.stat().st_mtime)
    for path in oldest_first[:-KEPT_BUILDS]:
        path.unlink(missing_ok=True)


def run_in_pyodide(folder: Path, library: str, script: str) -> "subprocess.CompletedProcess[str]":
    """Run a script under Node on the Pyodide that we ship, in `folder` and with `library` as its zip."""
    pyodide = folder / "runtime"
    lock = read_files(npm.shipped_packages() / "pyodide", "pyodide-lock.json")
    write_files(pyodide, runtime.pyodide_files() | lock)
    command = [npm.node(), str(IN_PYODIDE / "run.mjs"), str(pyodide), str(folder), library, script]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def _run_or_fail(folder: Path, library: str, script: str) -> None:
    result = run_in_pyodide(folder, library, script)
    if result.returncode != 0:
        cause = result.stderr.strip().rpartition("\n")[2]  # The last line of the traceback.
        raise BuildError(f"Could not bundle the Python code: {cause[:LONGEST_CAUSE]}")


def _compile(folder: Path, inputs: Files) -> Path:
    """Make the packs in an empty folder, and return the path of a zip that holds them all."""
    write_files(folder, inputs)
    _run_or_fail(folder, "sources.zip", "trace_imports.py")
    archives = {pack.name: zipped(read_files(pack, "**/*.pyc")) for pack in (folder / "packs").iterdir()}
    write_files(folder / "zips", {f"{name}.zip": archive for name, archive in archives.items()})
    _run_or_fail(folder, "zips/main.zip", "check_imports.py")

    packs = {name: gzip.compress(archive, compresslevel=9, mtime=0) for name, archive in archives.items()}
    result = folder / "bundles.zip"
    result.write_bytes(zipped(packs))
    return result
