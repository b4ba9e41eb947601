"""Text compressed to fit in a link."""

import base64
import zlib

from peluang.errors import InputError

VERSION = "1."
# Chats take underscores for italics, so the base64 alphabet ends in - and ~.
_LAST_LETTERS = b"-~"


def pack(text: str) -> str:
    """The version, then the text compressed and in base64."""
    return VERSION + to_base64(zlib.compress(text.encode(), zlib.Z_BEST_COMPRESSION))


def to_base64(data: bytes) -> str:
    """The bytes as base64 without padding."""
    return base64.b64encode(data, _LAST_LETTERS).decode().rstrip("=")


def from_base64(body: str) -> bytes:
    """The bytes of unpadded base64, which may be cut off anywhere."""
    if len(body) % 4 == 1:
        body = body[:-1]  # One letter alone holds less than a byte.
    return base64.b64decode(body + "==", _LAST_LETTERS)


def body_of(packed: str, known: str) -> str:
    """What follows the version and its dot, which must not be another than the `known` one."""
    version, dot, body = packed.partition(".")
    if dot and version.isdecimal() and version + dot != known:
        raise InputError("This link comes from a newer version of Peluang. Reload the page.")
    return body


def unpack(packed: str, limit: int) -> str:
    """The text that `pack` was given. More than `limit` bytes is refused, without unpacking the rest."""
    body = body_of(packed, VERSION)
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(from_base64(body), limit + 1)
        if len(data) <= limit and inflater.eof:
            return data.decode()
    except (ValueError, zlib.error):
        raise InputError("This link is damaged or has been edited. Ask for it again.") from None
    if len(data) > limit:
        raise InputError("This link holds more than Peluang can open.")
    raise InputError("This link is cut off. Copy all of it, or ask for the file.")
