"""A draw as JSON, as a link and as text."""

import json
import re
from collections.abc import Mapping

from peluang import packing, records
from peluang.draw import chat
from peluang.draw.sealing import FORMAT, Draw, Terms, check_reply
from peluang.errors import InputError
from peluang.names.model import Entry
from peluang.records import field

STORED_VERSION = 1
MAX_BYTES = 1_000_000

_SECRET_LINE = re.compile(r"peluang-secret (\w*)")
_REPLY_LINE = re.compile(r"peluang-reply \[(.*?)\]")
_LINK = re.compile(r"#receipt=([\w.~%-]*)")


def to_record(draw: Draw) -> dict[str, object]:
    """The receipt, ready to be written as JSON."""
    return {
        "format": FORMAT,
        "title": draw.terms.title,
        "rule": draw.terms.rule,
        "witness": draw.terms.witness,
        "entries": [entry._asdict() for entry in draw.terms.entries],
        "seal": draw.seal,
        "secret": draw.secret.hex(),
        "reply": draw.reply,
    }


def to_json(draw: Draw) -> str:
    """The receipt as a file holds it."""
    return json.dumps(to_record(draw), ensure_ascii=False)


def to_text(draw: Draw) -> str:
    """The receipt for a chat: the sealed message, then the secret and the reply."""
    return f"{chat.sealed_block(draw)}\npeluang-secret {draw.secret.hex()}\npeluang-reply [{draw.reply}]"


def _damaged(name: str) -> InputError:
    return InputError("The receipt’s “{name}” is missing or damaged.", name=name)


def _matching_draw(terms: Terms, seal: str, secret: str, reply: str) -> Draw:
    """The draw that these parts make, which must match the seal."""
    terms.check()
    if not chat.SEAL.fullmatch(secret):
        raise _damaged("secret")
    draw = Draw(terms, bytes.fromhex(secret), reply)
    if draw.seal != seal:
        raise InputError(
            "This receipt does not match its seal. The list, the terms, the secret or the seal was changed."
        )
    return draw


def _entry(record: object) -> Entry:
    return Entry(field(record, "name", str), field(record, "weight", int))


def _pending_or_finished(record: object) -> Draw:
    """The draw in a record. Its reply is left for the caller to check."""
    try:
        if field(record, "format", str) != FORMAT:
            raise InputError("This is not a {format} receipt.", format=FORMAT)
        entries = tuple(_entry(entry) for entry in field(record, "entries", list))
        title = field(record, "title", str)
        rule = field(record, "rule", str)
        witness = field(record, "witness", str)
        seal = field(record, "seal", str)
        secret = field(record, "secret", str)
        reply = field(record, "reply", str)
    except records.DamagedError as error:
        raise _damaged(error.field_name) from None
    return _matching_draw(Terms(title, rule, witness, entries), seal, secret, reply)


def from_record(record: Mapping[str, object]) -> Draw:
    """The finished draw in a receipt's parsed JSON."""
    draw = _pending_or_finished(dict(record) if isinstance(record, Mapping) else record)
    check_reply(draw.reply)
    return draw


def _from_json(text: str) -> Draw:
    try:
        record = records.parse_json(text)
    except ValueError:
        raise InputError("This receipt is cut off or damaged: it is not complete JSON.") from None
    return from_record(record)


def _from_text(text: str, secret: str) -> Draw:
    terms, seal = chat.read_terms(text)
    reply = _REPLY_LINE.search(text)
    draw = _matching_draw(terms, seal, secret, reply[1] if reply else "")
    check_reply(draw.reply)
    return draw


def read(text: str) -> Draw:
    """The finished draw in a receipt of any of the three forms."""
    if len(text) > MAX_BYTES:
        raise InputError("This is larger than any receipt can be.")
    text = text.lstrip("\ufeff").strip()
    if text.startswith("{"):
        return _from_json(text)
    if secret := _SECRET_LINE.search(text):
        return _from_text(text, secret[1])
    if link := _LINK.search(text):
        packed = link[1].replace("%7E", "~")  # A link may arrive with its tildes escaped.
        return _from_json(packing.unpack(packed, MAX_BYTES))
    raise InputError("No whole receipt was found here. Paste its text or its link, or open its file.")


def dumps(draw: Draw, sealed_at: int) -> str:
    """The draw as the host's device keeps it, pending or finished."""
    return json.dumps(
        {"version": STORED_VERSION, "sealed_at": sealed_at, **to_record(draw)}, ensure_ascii=False
    )


def loads(text: str) -> tuple[Draw, int]:
    """The draw that `dumps` wrote, and when it was sealed."""
    record = records.load(text, STORED_VERSION)
    draw = _pending_or_finished(record)
    if draw.reply:
        check_reply(draw.reply)
    return draw, field(record, "sealed_at", int)
