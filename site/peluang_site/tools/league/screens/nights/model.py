"""What the list of nights knows, and its messages. A night is named by its id."""

from typing import NamedTuple

from peluang.errors import InputError


class Nights(NamedTuple):
    unfolded: frozenset[str] = frozenset()
    shows_all: bool = False


class EnterNight(NamedTuple):
    """Start a new night, or go on with the one that is half entered."""


class DiscardEdit(NamedTuple):
    pass


class ShowAllNights(NamedTuple):
    pass


class UnfoldNight(NamedTuple):
    night: str
    value: str = ""


class EditNight(NamedTuple):
    night: str


class DeleteNight(NamedTuple):
    night: str


class CopyMessage(NamedTuple):
    night: str


class CopyNightLink(NamedTuple):
    night: str


class DownloadNight(NamedTuple):
    night: str


class FileRead(NamedTuple):
    """A co-organiser's file has been picked."""

    content: bytes


class FileRefused(NamedTuple):
    error: InputError
