"""The Python that visitors get: the part of the standard library we use, and our code, as bytecode."""

import gzip
import io
import json
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from peluang_site.builder import catalogs, runtime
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

IN_PYODIDE = SITE / "builder/in_pyodide"
# The standard library tries these and does without. Leaving them out of the trace leaves out their imports too.
OPTIONAL = (
    "ssl.py",
    "_ssl.py",
    "bz2.py",
    "lzma.py",
)
# Imported on first use from C or inside a function, where a trace of start-up does not see them.
LATE_IMPORTS = ("_pylong", "encodings.cp1252")
# Few visits need these. They, and what only they import, make up the second bundle.
ON_DEMAND = (
    "peluang.league.sheets",
    "peluang_site.tools.league.screens.importing.preview",
    "peluang_site.tools.league.screens.importing.view",
    "csv",
    "encodings.cp437",
    "encodings.utf_16",
    "xml.etree.ElementTree",
    "zipfile",
)
KEPT_BUILDS = 4


def zipped(files: Mapping[str, bytes], *, compressed: bool = False) -> bytes:
    """Sorted and undated, so that equal files give equal bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED if compressed else zipfile.ZIP_STORED)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def app_sources() -> Files:
    sources = read_files(ENGINE, "**/*.py", "peluang/")
    for name in ("__init__.py", "app.py", "preload.py"):
        sources |= read_files(SITE, name, "peluang_site/")
    for part in ("tools", "widgets", "browser", "views"):
        sources |= read_files(SITE, f"{part}/**/*.py", "peluang_site/")
    sources["peluang_messages/__init__.py"] = b""
    for code, messages in catalogs.for_browser().items():
        sources[f"peluang_messages/{code}.py"] = (
            f"CATALOG = {json.dumps(messages, ensure_ascii=False)!r}".encode()
        )
    return sources


def library_sources() -> Files:
    """Pyodide's standard library and PyScript's package."""
    library = unzipped((runtime.packages() / "pyodide/python_stdlib.zip").read_bytes())
    library = {name: text for name, text in library.items() if not name.startswith(OPTIONAL)}
    library["pyodide/_package_loader.py"] = (IN_PYODIDE / "package_loader.py").read_bytes()
    return library | read_files(runtime.packages() / "@pyscript/core/src/stdlib", "pyscript/*.py")


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def bundles(app: Files) -> Files:
    """`main` and `extra`, each a gzipped zip of bytecode. Unchanged sources are not compiled again."""
    ours = sorted(map(module_name, app))
    deferred = tuple(f"{name}." for name in ON_DEMAND)
    plan = {
        "main": [name for name in ours if not f"{name}.".startswith(deferred)] + list(LATE_IMPORTS),
        "extra": [name for name in ours if f"{name}.".startswith(deferred)] + list(ON_DEMAND),
        "ours": ours,
    }
    inputs = {"sources.zip": zipped(library_sources() | app), "plan.json": json.dumps(plan).encode()}
    inputs |= read_files(IN_PYODIDE, "*.*") | {"bundle.py": Path(__file__).read_bytes()}
    cached = (
        cache_folder()
        / f"bundles-{fingerprint(inputs | {'npm': runtime.packages().parent.name.encode()})}.zip"
    )
    if not cached.exists():
        with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
            _compile(Path(scratch), inputs).replace(cached)
        for old in sorted(cached.parent.glob("bundles-*.zip"), key=lambda path: path.stat().st_mtime)[
            :-KEPT_BUILDS
        ]:
            old.unlink(missing_ok=True)
    cached.touch()
    return unzipped(cached.read_bytes())


def run_in_pyodide(folder: Path, library: str, script: str) -> "subprocess.CompletedProcess[str]":
    """Run a script on Pyodide under Node, with `folder` as its working folder and `library` as its zip."""
    command = [
        runtime.node(),
        IN_PYODIDE / "run.mjs",
        runtime.packages() / "pyodide",
        folder,
        library,
        script,
    ]
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)


def _compile(folder: Path, inputs: Files) -> Path:
    def run(library: str, script: str) -> None:
        result = run_in_pyodide(folder, library, script)
        if result.returncode:
            cause = result.stderr.strip().rpartition("\n")[2]
            raise BuildError(f"Could not bundle the Python code: {cause[:300]}")

    write_files(folder, inputs)
    run("sources.zip", "trace_imports.py")
    compiled = {name: read_files(folder / name, "**/*.pyc") for name in ("main", "extra")}
    compiled["main"]["modules.txt"] = "\n".join(map(module_name, compiled["main"])).encode()
    archives = {name: zipped(files) for name, files in compiled.items()}
    write_files(folder, {"main.zip": archives["main"]})
    run("main.zip", "check_imports.py")
    packed = {name: gzip.compress(archive, 9, mtime=0) for name, archive in archives.items()}
    write_files(folder, {"bundles.zip": zipped(packed)})
    return folder / "bundles.zip"
