"""The messages that any tool may get from its page. A tool ignores those that it has no use for."""

from collections.abc import Mapping
from typing import NamedTuple


class Opened(NamedTuple):
    """The page has come on screen, or its link has changed.

    `link` has the fields after the #, and `parcel` is what another tool sent along, if anything.
    """

    link: Mapping[str, str]
    parcel: object = None


class Left(NamedTuple):
    """The page is going off screen. A change of language is a `Left` and then an `Opened`."""


class StorageChanged(NamedTuple):
    """Another tab has written to localStorage."""
