"""PyScript and Pyodide, installed from npm into the user's cache."""

import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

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
# We switch these plugins off. PyScript fetches them all the same, for its MicroPython tag.
PYSCRIPT_PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")


def node() -> str:
    path = shutil.which("node")
    if not path:
        raise BuildError(f"Node.js was not found. Install version {OLDEST_NODE} or newer, and try again.")
    version = subprocess.run([path, "--version"], capture_output=True, text=True, check=False).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < OLDEST_NODE:
        raise BuildError(f"Node.js {OLDEST_NODE} or newer is needed, but this one is {version or 'broken'}.")
    return path


def packages() -> Path:
    """The `node_modules` folder for our lock file."""
    manifests = read_files(SITE / "builder", "package*.json")
    folder = cache_folder() / f"npm-{fingerprint(manifests)}"
    if not folder.is_dir():
        _install(manifests, folder)
    return folder / "node_modules"


def _install(manifests: Files, folder: Path) -> None:
    node()
    npm = shutil.which("npm")
    if not npm:
        raise BuildError("npm was not found. It comes with Node.js; install it, and try again.")
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        staged = Path(scratch) / "npm"
        write_files(staged, manifests)
        command = [npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        run = subprocess.run(command, cwd=staged, capture_output=True, text=True, check=False)
        if run.returncode:
            cause = next(
                (line for line in run.stderr.splitlines() if "error" in line.lower()), "no reason given"
            )
            raise BuildError(f"Could not download PyScript and Pyodide ({cause}). Check the connection.")
        try:
            staged.rename(folder)
        except OSError:
            if not folder.is_dir():  # Otherwise another build got there first.
                raise


def _without_source_map(script: bytes) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", script)


def pyodide_files() -> Files:
    return {name: _without_source_map((packages() / "pyodide" / name).read_bytes()) for name in PYODIDE_FILES}


def pyodide_facts() -> dict[str, object]:
    folder = packages() / "pyodide"
    return {
        "version": json.loads((folder / "package.json").read_bytes())["version"],
        "lockInfo": json.loads((folder / "pyodide-lock.json").read_bytes())["info"],
    }


def pyscript_files() -> Files:
    dist = packages() / "@pyscript/core/dist"
    found = read_files(dist, "core*.js")
    for plugin in PYSCRIPT_PLUGINS:
        found |= read_files(dist, f"{plugin}-*.js")
    return {name: _without_source_map(script) for name, script in found.items()}


def notices() -> bytes:
    """The licences of everything that the site ships."""
    texts = read_files(SITE / "builder/licenses", "*.txt")
    parts = [texts.pop("preface.txt").decode()]
    parts += [f"{name.removesuffix('.txt')}\n\n{text.decode()}" for name, text in texts.items()]
    locked = json.loads((SITE / "builder/package-lock.json").read_bytes())["packages"]
    for path, facts in locked.items():
        if path and not facts.get("dev"):
            licence = b"".join(read_files(packages().parent / path, "LICENSE*").values()).decode()
            parts.append(
                f"{path.rpartition('node_modules/')[2]} {facts['version']} ({facts['license']})\n\n{licence}"
            )
    return ("\n" + "-" * 78 + "\n").join(parts).encode()
