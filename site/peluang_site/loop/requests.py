"""Effects that ask something of the page. They are done after the render, and dropped if it is not open."""

from collections.abc import Mapping
from typing import NamedTuple


class Announce(NamedTuple):
    """Have a screen reader say this."""

    text: str


class Cue(NamedTuple):
    """Have the page's `play` start an animation or a sound. Nothing may depend on it."""

    what: object


class Focus(NamedTuple):
    """Give this element the keyboard's focus."""

    selector: str


class Reveal(NamedTuple):
    """Scroll just enough to show this element. With `to_top`, scroll it to the top, on small screens only."""

    selector: str
    to_top: bool = False


class Copy(NamedTuple):
    """Put text on the clipboard. Browsers allow this only in answer to a tap.

    Set `is_exact` if a program will read the text back. Names then get no Unicode direction marks.
    """

    text: str
    is_exact: bool = False


class CopyLink(NamedTuple):
    """Copy this page's address with these fields after the #, on a line under any `text`."""

    link: Mapping[str, str]
    text: str = ""


class ShareLink(NamedTuple):
    """Offer the same to the share sheet, or copy it where there is none."""

    link: Mapping[str, str]
    text: str


class Share(NamedTuple):
    """Offer an address to the share sheet, in answer to a tap."""

    address: str


class Download(NamedTuple):
    """Save a text as a file of this name."""

    name: str
    text: str
    media_type: str


class ShareFile(NamedTuple):
    """Offer a text to the share sheet as a file, in answer to a tap."""

    name: str
    text: str


class DownloadCsv(NamedTuple):
    """Save a CSV file, named after this title and a date: today, unless one is given."""

    title: str
    text: str
    date: str = ""


class Print(NamedTuple):
    """Open the browser's dialog for printing."""


class Confirm(NamedTuple):
    """Ask before deleting, and send the message only on Delete."""

    question: str
    message: object


class WriteLink(NamedTuple):
    """Put these fields after the #. With `push`, Back returns to the link before. No `Opened` follows."""

    link: Mapping[str, str]
    push: bool = False


class OpenTool(NamedTuple):
    """Move to another tool, whose `Opened` will have this link and this parcel."""

    slug: str
    link: Mapping[str, str] = {}
    parcel: object = None


Request = (
    Announce
    | Cue
    | Focus
    | Reveal
    | Copy
    | CopyLink
    | ShareLink
    | Share
    | ShareFile
    | Download
    | DownloadCsv
    | Print
    | Confirm
    | WriteLink
    | OpenTool
)
