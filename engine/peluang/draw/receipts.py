"""A draw as JSON, as a link and as text."""

import json
import re
from collections.abc import Mapping

from peluang import packing, records
from peluang.draw import chat
from peluang.draw.sealing import FORMAT, Draw, Terms, check_reply
from peluang.errors import InputError
from peluang.names import Entry

STORED_VERSION = 1
MAX_BYTES = 1_000_000


def to_record(draw: Draw) -> dict[str, object]:
    terms = draw.terms._asdict() | {"entries": [entry._asdict() for entry in draw.terms.entries]}
    return {"format": FORMAT, **terms, "seal": draw.seal, "secret": draw.secret.hex(), "reply": draw.reply}


def to_json(draw: Draw) -> str:
    return json.dumps(to_record(draw), ensure_ascii=False)


def to_text(draw: Draw) -> str:
    return f"{chat.sealed_block(draw)}\npeluang-secret {draw.secret.hex()}\npeluang-reply [{draw.reply}]"


def _field(record: object, name: str, kind: type[records.Value]) -> records.Value:
    try:
        return records.field(record, name, kind)
    except InputError:
        raise InputError("The receipt’s “{name}” is missing or damaged.", name=name) from None


def _checked(terms: Terms, seal: str, secret: str, reply: str) -> Draw:
    terms.check()
    if not chat.SEAL.fullmatch(secret):
        raise InputError("The receipt’s “{name}” is missing or damaged.", name="secret")
    draw = Draw(terms, bytes.fromhex(secret), reply)
    if draw.seal != seal:
        raise InputError(
            "This receipt does not match its seal. The list, the terms, the secret or the seal was changed."
        )
    return draw


def _unfinished(record: object) -> Draw:
    if _field(record, "format", str) != FORMAT:
        raise InputError("This is not a {format} receipt.", format=FORMAT)
    entries = tuple(
        Entry(_field(e, "name", str), _field(e, "weight", int)) for e in _field(record, "entries", list)
    )
    title, rule, witness, seal, secret, reply = (
        _field(record, name, str) for name in ("title", "rule", "witness", "seal", "secret", "reply")
    )
    return _checked(Terms(title, rule, witness, entries), seal, secret, reply)


def from_record(record: Mapping[str, object]) -> Draw:
    draw = _unfinished(dict(record) if isinstance(record, Mapping) else record)
    check_reply(draw.reply)
    return draw


def read(text: str) -> Draw:
    """A receipt in any of its three forms."""
    if len(text) > MAX_BYTES:
        raise InputError("This is larger than any receipt can be.")
    text = text.lstrip("\ufeff").strip()
    secret, reply = re.search(r"peluang-secret (\w*)", text), re.search(r"peluang-reply \[(.*?)\]", text)
    if not text.startswith("{") and secret:
        draw = _checked(*chat.read_terms(text), secret[1], reply[1] if reply else "")
        check_reply(draw.reply)
        return draw
    if not text.startswith("{"):
        link = re.search(r"#receipt=([\w.~%-]*)", text)
        if not link:
            raise InputError("No whole receipt was found here. Paste its text or its link, or open its file.")
        text = packing.unpack(link[1].replace("%7E", "~"), MAX_BYTES)
    try:
        record = records.parse_json(text)
    except ValueError:
        raise InputError("This receipt is cut off or damaged: it is not complete JSON.") from None
    return from_record(record)


def dumps(draw: Draw, sealed_at: int) -> str:
    """As the host's device keeps it, pending or finished."""
    return json.dumps(
        {"version": STORED_VERSION, "sealed_at": sealed_at, **to_record(draw)}, ensure_ascii=False
    )


def loads(text: str) -> tuple[Draw, int]:
    record = records.load(text, STORED_VERSION)
    draw = _unfinished(record)
    if draw.reply:
        check_reply(draw.reply)
    return draw, records.field(record, "sealed_at", int)
