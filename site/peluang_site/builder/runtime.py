"""PyScript, Pyodide and the tools that check our work, installed from npm into the user's cache."""

import json
import re
import shutil
import subprocess
import tempfile
from functools import cache
from importlib import metadata
from pathlib import Path

from peluang_site.builder import wasm_exports
from peluang_site.builder.common import (
    SITE,
    BuildError,
    Files,
    cache_folder,
    fingerprint,
    read_files,
    write_files,
)

OLDEST_NODE = 20
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
# PyScript would fetch and run these even when they are switched off, for its MicroPython tag.
PYSCRIPT_PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
# Those that Pyodide's wasm uses. Given more, wasm-opt would write what some browsers cannot read.
WASM_FEATURES = (
    "bulk-memory",
    "exception-handling",
    "multivalue",
    "nontrapping-float-to-int",
    "reference-types",
)
BUILD_TOOLS = re.compile("binaryen|esbuild")  # We run these, and ship no part of them.
LINE_BETWEEN_NOTICES = "\n" + "-" * 78 + "\n"


def node() -> str:
    """Return the path of Node.js, having checked that it is new enough."""
    path = shutil.which("node")
    if not path:
        raise BuildError(f"Node.js was not found. Install version {OLDEST_NODE} or newer, and try again.")
    version = subprocess.run([path, "--version"], capture_output=True, text=True, check=False).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise BuildError(f"Node.js {OLDEST_NODE} or newer is needed, but this one is {version or 'broken'}.")
    return path


def shipped_packages() -> Path:
    """Return a `node_modules` folder with only what a build needs: what the site ships, and BUILD_TOOLS."""
    return _node_modules("npm-shipped", "--omit=dev")


def packages() -> Path:
    """Return a `node_modules` folder with all of our lock file: TypeScript and axe-core too."""
    return _node_modules("npm", "--include=dev")


def _node_modules(name: str, npm_option: str) -> Path:
    """Return the cached `node_modules` of this name for our lock file, installing it the first time."""
    manifests = read_files(SITE / "builder", "package*.json")
    folder = cache_folder() / f"{name}-{fingerprint(manifests)}"
    if not folder.is_dir():
        _install(manifests, folder, npm_option)
    return folder / "node_modules"


def _first_error(log: str) -> str:
    for line in log.splitlines():
        if "error" in line.lower():
            return line
    return "no reason given"


def _install(manifests: Files, folder: Path, npm_option: str) -> None:
    """Run `npm ci` elsewhere and move the result to `folder`, so that it is never there half done."""
    node()  # A missing or old Node.js is the more useful thing to report.
    npm = shutil.which("npm")
    if not npm:
        raise BuildError("npm was not found. It comes with Node.js; install it, and try again.")
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        staged = Path(scratch) / "npm"
        write_files(staged, manifests)
        command = [npm, "ci", npm_option, "--ignore-scripts", "--no-audit", "--no-fund"]
        run = subprocess.run(command, cwd=staged, capture_output=True, text=True, check=False)
        if run.returncode != 0:
            cause = _first_error(run.stderr)
            raise BuildError(f"Could not download PyScript and Pyodide ({cause}). Check the connection.")
        try:
            staged.rename(folder)
        except OSError:
            if not folder.is_dir():  # Otherwise another build got there first.
                raise


def _without_source_map(script: bytes) -> bytes:
    """Return a script without its last line, if that points to a source map. We ship none."""
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", script)


def _without_unused_code(wasm: bytes) -> bytes:
    """Return a wasm without the functions that its exports cannot reach.

    This takes a while, so it is cached.
    """
    packages = shipped_packages()
    cached = packages.parent / f"{fingerprint({'wasm': wasm})}.wasm"
    if not cached.exists():
        with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
            staged = Path(scratch, "pyodide.wasm")
            staged.write_bytes(wasm)
            command = [node(), str(packages / "binaryen/bin/wasm-opt"), str(staged), "-o", str(staged)]
            command += ["--remove-unused-module-elements", *(f"--enable-{name}" for name in WASM_FEATURES)]
            run = subprocess.run(command, capture_output=True, text=True, check=False)
            if run.returncode != 0:
                raise BuildError(f"Could not shorten Pyodide's wasm ({_first_error(run.stderr)}).")
            staged.replace(cached)
    return cached.read_bytes()


@cache
def pyodide_files() -> Files:
    """Return the files of Pyodide that the site ships."""
    folder = shipped_packages() / "pyodide"
    loader, glue, wasm = (_without_source_map((folder / name).read_bytes()) for name in PYODIDE_FILES)
    wasm, glue = wasm_exports.trim(wasm, glue, loader)
    return dict(zip(PYODIDE_FILES, (loader, glue, _without_unused_code(wasm)), strict=True))


def pyodide_facts() -> dict[str, object]:
    """Return what our loader must tell PyScript and Pyodide, in place of files that we do not ship."""
    folder = shipped_packages() / "pyodide"
    package = json.loads((folder / "package.json").read_bytes())
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    return {"version": package["version"], "lockInfo": lock["info"]}


def pyscript_files() -> Files:
    """Return the files of PyScript that the site ships, with an empty module in place of each plugin."""
    found = read_files(shipped_packages() / "@pyscript/core/dist", "core*.js")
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
    project = shipped_packages().parent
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
