"""One person's private link. It is scrambled and padded, not encrypted: whoever has it can open it."""

import hashlib
import json
import zlib
from typing import NamedTuple

from peluang.errors import InputError
from peluang.gifts import formats
from peluang.gifts.model import Details, Exchange
from peluang.gifts.steps import CODE_BYTES
from peluang.storage import packing, records

VERSION = "1."
MAX_LENGTH = 8000
_CHECK_BYTES = 4
_TIME_BYTES = 6


class Envelope(NamedTuple):
    """`code` is that of the giver's slip, and `sent` is in milliseconds since 1970."""

    code: str
    giver: str
    receiver: str
    details: Details
    sent: int


def _json(*values: object) -> bytes:
    return json.dumps(values, ensure_ascii=False, separators=(",", ":")).encode()


def _scrambled(data: bytes, key: bytes) -> bytes:
    """Scrambling twice gives the data back."""
    blocks = (hashlib.sha256(key + at.to_bytes(2)).digest() for at in range(len(data) // 32 + 1))
    return bytes(byte ^ mask for byte, mask in zip(data, b"".join(blocks), strict=False))


def seal(exchange: Exchange, giver: int, sent: int) -> str:
    """The text for this giver's link. All of an exchange's are equally long, so nothing is compressed.

    The time of sending scrambles it too, so comparing two links does not show whose receiver was renamed.
    """
    receiver, code = exchange.draw.slips[giver]
    longest = max(exchange.names, key=lambda name: len(_json(name)))
    length = len(_json(longest, longest, exchange.details))
    data = _json(exchange.names[giver], exchange.names[receiver], exchange.details).ljust(length)
    checked = data + zlib.crc32(data).to_bytes(_CHECK_BYTES)
    key = bytes.fromhex(code) + sent.to_bytes(_TIME_BYTES)
    return VERSION + packing.to_base64(key + _scrambled(checked, key))


def read(text: str) -> Envelope:
    """What `seal` put in the text."""
    body = packing.body_of(text, VERSION)
    try:
        sealed = packing.from_base64(body[:MAX_LENGTH])
        key = sealed[: CODE_BYTES + _TIME_BYTES]
        checked = _scrambled(sealed[len(key) :], key)
        data = checked[:-_CHECK_BYTES]
        if zlib.crc32(data).to_bytes(_CHECK_BYTES) != checked[-_CHECK_BYTES:]:
            raise ValueError("the checksum differs")
        record = records.named(records.parse_json(data.decode()), ("giver", "receiver", "details"))
        giver, receiver = records.field(record, "giver", str), records.field(record, "receiver", str)
        code, sent = key[:CODE_BYTES].hex(), int.from_bytes(key[CODE_BYTES:])
        return Envelope(code, giver, receiver, formats.details(record["details"]), sent)
    except ValueError:
        raise InputError("This link is cut off or damaged. Ask the organiser to send it again.") from None
