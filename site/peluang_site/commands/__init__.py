"""The commands that run the engine in a terminal."""

from pathlib import Path


def read_file(path: Path, limit: int) -> bytes:
    """Return a file's bytes, up to one more than `limit`: enough for its reader to refuse a larger file."""
    with path.open("rb") as file:
        return file.read(limit + 1)


class CommandError(Exception):
    """A failure that is reported only in a terminal, and so only in English."""
