"""Text compressed to fit in a link."""

import base64
import zlib

from peluang.errors import InputError

VERSION = "1."


def pack(text: str) -> str:
    packed = base64.b64encode(zlib.compress(text.encode(), 9), b"-~")
    # Chats take underscores for italics, so the alphabet ends in - and ~.
    return VERSION + packed.decode().rstrip("=")


def unpack(packed: str, limit: int) -> str:
    """Refuses, without unpacking it, whatever is larger than `limit` bytes."""
    version, dot, body = packed.partition(".")
    if dot and version.isdecimal() and version + dot != VERSION:
        raise InputError("This link comes from a newer version of Peluang. Reload the page.")
    inflater = zlib.decompressobj()
    try:
        whole = body[: len(body) - (len(body) % 4 == 1)]
        data = inflater.decompress(base64.b64decode(whole + "==", b"-~"), limit + 1)
        if len(data) <= limit and inflater.eof:
            return data.decode()
    except (ValueError, zlib.error):
        raise InputError("This link is damaged or has been edited. Ask for it again.") from None
    if len(data) > limit:
        raise InputError("This link holds more than Peluang can open.")
    raise InputError("This link is cut off. Copy all of it, or ask for the file.")
