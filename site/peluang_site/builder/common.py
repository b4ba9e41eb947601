"""What the builder's parts share."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

import peluang

SITE = Path(__file__).resolve().parent.parent
ENGINE = Path(peluang.__file__).resolve().parent

# Contents by relative path. The whole site is put together in memory, then written at once.
Files = dict[str, bytes]


class BuildError(Exception):
    """A failure that one line explains."""


def cache_folder() -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = Path(os.environ.get("PELUANG_CACHE") or home / "peluang").resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def read_files(folder: Path, pattern: str, prefix: str = "") -> Files:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
