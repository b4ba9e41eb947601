"""The commands that run the engine in a terminal."""

from pathlib import Path


def read_file(path: Path, limit: int) -> bytes:
    """One byte more than `limit` at most, which is enough for the reader to refuse it."""
    with path.open("rb") as file:
        return file.read(limit + 1)


class CommandError(Exception):
    """Said only in a terminal, and so only in English."""
