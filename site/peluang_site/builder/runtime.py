"""The files of PyScript and Pyodide that the site ships, and their licences."""

import json
import re
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from importlib import metadata
from pathlib import Path

from peluang_site.builder import glue, npm, wasm_exports
from peluang_site.builder.common import (
    SITE,
    BuildError,
    Files,
    fingerprint,
    is_left_out,
    read_files,
    write_files,
)

IN_PYODIDE = SITE / "builder/in_pyodide"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
# PyScript runs these even when they are switched off, for its MicroPython tag. Then `error` would put English
# tracebacks on the page, and `py-editor` would search the document after every render.
PYSCRIPT_PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
# The features that Pyodide's wasm uses. With more, wasm-opt would emit code that some browsers reject.
WASM_FEATURES = (
    "bulk-memory",
    "exception-handling",
    "multivalue",
    "nontrapping-float-to-int",
    "reference-types",
)
BUILD_TOOLS = re.compile("binaryen|esbuild")  # We run these, and ship no part of them.
LINE_BETWEEN_NOTICES = "\n" + "-" * 78 + "\n"


def _without_source_map(script: bytes) -> bytes:
    """Return a script without its last line, if that points to a source map. We ship none."""
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", script)


def _run(command: list[str], job: str) -> None:
    run = subprocess.run([npm.node(), *command], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        raise BuildError(f"Could not {job} ({npm.first_error(run.stderr)}).")


def _without_cjk_tables(wasm: bytes, scratch: Path) -> bytes:
    """Return a wasm with zeros for the tables of the CJK codecs, whose Python side we do not ship.

    The codecs say where their tables are. Guessing from the bytes once damaged `unicodedata` and `math`.
    """
    stock = npm.shipped_packages() / "pyodide"
    write_files(
        scratch, read_files(IN_PYODIDE, "find_cjk_tables.py") | read_files(stock, "python_stdlib.zip")
    )
    arguments = [str(stock), str(scratch), "python_stdlib.zip", "find_cjk_tables.py"]
    _run([str(IN_PYODIDE / "run.mjs"), *arguments], "find the CJK tables")
    tables = [(at, bytes.fromhex(text)) for at, text in json.loads((scratch / "tables.json").read_bytes())]
    first_address, first_table = tables[0]
    shift = wasm.find(first_table) - first_address
    blanked = bytearray(wasm)
    for address, table in tables:
        place = slice(address + shift, address + shift + len(table))
        if wasm[place] != table:
            raise BuildError("This Pyodide lays out its data in a new way. Bring runtime.py up to date.")
        blanked[place] = bytes(len(table))
    return bytes(blanked)


def _without_unused_code(wasm: bytes, scratch: Path) -> bytes:
    """Return a wasm without the functions that its exports cannot reach."""
    staged = scratch / "pyodide.wasm"
    staged.write_bytes(wasm)
    command = [str(npm.shipped_packages() / "binaryen/bin/wasm-opt"), str(staged), "-o", str(staged)]
    command += ["--remove-unused-module-elements", *(f"--enable-{name}" for name in WASM_FEATURES)]
    _run(command, "shorten Pyodide's wasm")
    return staged.read_bytes()


def _cached(edit: Callable[[bytes, Path], bytes], wasm: bytes) -> bytes:
    """Return the wasm after an edit, which takes a while the first time."""
    name = fingerprint({edit.__name__: wasm, "recipe": Path(__file__).read_bytes()})
    cached = npm.shipped_packages().parent / f"{name}.wasm"
    if not cached.exists():
        with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
            staged = Path(scratch, "edited.wasm")
            staged.write_bytes(edit(wasm, Path(scratch)))
            staged.replace(cached)
    return cached.read_bytes()


@cache
def pyodide_files() -> Files:
    """Return the files of Pyodide that the site ships."""
    folder = npm.shipped_packages() / "pyodide"
    for name in PYODIDE_FILES:
        if not (folder / name).exists():
            raise BuildError(f"This Pyodide has no {name}. See Upgrading Pyodide in docs/start-up.md.")
    loader, script, wasm = (_without_source_map((folder / name).read_bytes()) for name in PYODIDE_FILES)
    if not is_left_out("exports"):
        wasm, script = wasm_exports.trim(wasm, script, loader)
    if not is_left_out("cjk"):
        wasm = _cached(_without_cjk_tables, wasm)
    if not is_left_out("wasm-opt"):
        wasm = _cached(_without_unused_code, wasm)
    if not is_left_out("glue") and not is_left_out("exports"):
        script = glue.trim(script, wasm, loader)
    return dict(zip(PYODIDE_FILES, (loader, script, wasm), strict=True))


def pyodide_facts() -> dict[str, object]:
    """Return what our loader must tell PyScript and Pyodide, in place of files that we do not ship."""
    folder = npm.shipped_packages() / "pyodide"
    package = json.loads((folder / "package.json").read_bytes())
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    return {"version": package["version"], "lockInfo": lock["info"]}


def pyscript_files() -> Files:
    """Return the files of PyScript that the site ships, with an empty module in place of each plugin."""
    found = read_files(npm.shipped_packages() / "@pyscript/core/dist", "core*.js")
    files = {name: _without_source_map(script) for name, script in found.items()}
    core = max(files, key=lambda name: len(files[name]))
    for plugin in PYSCRIPT_PLUGINS:
        pattern = rf'import\("\./{plugin}-[\w-]+\.js"\)'.encode()
        files[core], count = re.subn(pattern, b"Promise.resolve({})", files[core])
        if not count:
            raise BuildError("This PyScript loads its plugins in a new way. Bring runtime.py up to date.")
    return files


def _npm_notices() -> list[str]:
    """Return the name, version and licence of each npm package that the site ships."""
    lock = json.loads((SITE / "builder/package-lock.json").read_bytes())
    project = npm.shipped_packages().parent
    found = []
    for path, facts in lock["packages"].items():
        if not path or facts.get("dev") or BUILD_TOOLS.search(path):  # The empty path is our own package.
            continue
        name = path.rpartition("node_modules/")[2]
        licence = b"".join(read_files(project / path, "LICENSE*").values()).decode()
        found.append(f"{name} {facts['version']} ({facts['license']})\n\n{licence}")
    return found


def notices() -> bytes:
    """Return the licences of everything that the site ships."""
    texts = read_files(SITE / "builder/licenses", "*.txt")
    parts = [texts.pop("preface.txt").decode()]
    parts += [f"{name.removesuffix('.txt')}\n\n{text.decode()}" for name, text in texts.items()]
    soup = metadata.distribution("beautifulsoup4")
    parts.append(f"Beautiful Soup {soup.version}\n\n{soup.read_text('licenses/LICENSE')}")
    parts += _npm_notices()
    return LINE_BETWEEN_NOTICES.join(parts).encode()
