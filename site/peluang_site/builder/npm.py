"""PyScript, Pyodide and the tools that build and check our work, installed from npm into the user's cache."""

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
    """Return a `node_modules` folder with only what a build needs: what the site ships, and two tools."""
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


def first_error(log: str) -> str:
    """Return the first line of a program's output that tells of an error."""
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
            cause = first_error(run.stderr)
            raise BuildError(f"Could not download PyScript and Pyodide ({cause}). Check the connection.")
        try:
            staged.rename(folder)
        except OSError:
            if not folder.is_dir():  # Otherwise another build got there first.
                raise
