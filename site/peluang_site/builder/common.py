"""What the builder's parts share."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

import peluang

SITE = Path(__file__).resolve().parent.parent
ENGINE = Path(peluang.__file__).resolve().parent
FINGERPRINT_LENGTH = 12

# Contents by relative path. The whole site is put together in memory, then written at once.
Files = dict[str, bytes]


class BuildError(Exception):
    """A failure that one line explains."""


def cache_folder() -> Path:
    """Return the folder that keeps npm packages and compiled bundles between builds, made if need be."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = Path(os.environ.get("PELUANG_CACHE") or user_cache / "peluang").resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def is_left_out(edit: str) -> bool:
    """Whether PELUANG_WITHOUT names this start-up edit: to measure it, or while Pyodide is being upgraded."""
    return edit in os.environ.get("PELUANG_WITHOUT", "").split()


def fingerprint(files: Mapping[str, bytes]) -> str:
    """Return a short hash that changes whenever a file's name or content does."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:FINGERPRINT_LENGTH]


def read_files(folder: Path, pattern: str, prefix: str = "") -> Files:
    """Return the files that match a glob pattern, each named by `prefix` and its path within `folder`."""
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files under `folder`, making the folders that they need."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
