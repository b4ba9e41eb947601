"""Joins and shortens scripts and styles with esbuild, so that a visit makes few requests, for few bytes."""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from peluang_site.builder import npm
from peluang_site.builder.common import BuildError, Files, read_files, write_files


def _run(sources: Files, entries: Sequence[str], *options: str) -> Files:
    """Return esbuild's output for each entry, under the entry's name without its folder."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_files(folder, sources)
        command = [npm.node(), str(npm.shipped_packages() / "esbuild/bin/esbuild"), *entries]
        command += ["--minify", "--outdir=out", "--entry-names=[name]", "--log-level=error", *options]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if run.returncode != 0:
            raise BuildError(f"Could not bundle the scripts and styles: {run.stderr.strip()}")
        return read_files(folder / "out", "*")


def modules(sources: Files, entries: Sequence[str]) -> Files:
    """Return each entry as one module, with all that it imports."""
    return _run(sources, entries, "--bundle", "--format=esm", "--target=es2022")


def shortened(name: str, source: bytes, target: str = "esnext") -> bytes:
    """Return a classic script or a stylesheet, minified. `target` is the newest syntax that it may use."""
    return _run({name: source}, [name], f"--target={target}")[name]


def without_unused_code(module: bytes) -> bytes:
    """Return a module, minified, without the declarations that nothing in it uses."""
    return _run({"module.js": module}, ["module.js"], "--format=esm", "--tree-shaking=true")["module.js"]
