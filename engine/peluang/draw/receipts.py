"""A draw as JSON, as a link and as text."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress

from peluang.draw import chat
from peluang.draw.sealing import FORMAT, Draw, Terms, check_reply
from peluang.errors import InputError
from peluang.names.model import Entry
from peluang.storage import packing, records
from peluang.storage.records import field

STORED_VERSION = 1
MAX_BYTES = 1_000_000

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


def _from_block(block: chat.Block) -> Draw:
    draw = _matching_draw(chat.read_terms(block), block.seal, block.secret or "", block.reply)
    check_reply(draw.reply)
    return draw


def _from_link(packed: str) -> Draw:
    unescaped = re.sub("(?i)%7E", "~", packed)  # Tildes are escaped so that no chat takes them for marks.
    return _from_json(packing.unpack(unescaped, MAX_BYTES))


def linked(text: str) -> list[Draw]:
    """The draws in those of the text's receipt links that can be read."""
    draws = []
    for packed in _LINK.findall(text):
        with suppress(InputError):
            draws.append(_from_link(packed))
    return draws


def read_all(text: str) -> list[Draw]:
    """Each finished draw in the text, in order, from receipts of any of the three forms.

    One that cannot be read is an error, unless it is also there in another form: a chat may drop marks
    from a receipt's text and leave its link whole, or the other way about.
    """
    if len(text) > MAX_BYTES:
        raise InputError("This is larger than any receipt can be.")
    text = text.lstrip("\ufeff").strip()
    if text.startswith("{"):
        return [_from_json(text)]
    lines = chat.split(text)
    found = [(at, draw) for at, line in enumerate(lines) for draw in linked(line)]
    for block in chat.blocks(lines):
        if block.secret is not None:
            try:
                found.append((block.start, _from_block(block)))
            except InputError:
                if not _only_lost_marks(block, found):
                    raise
    if found:
        return list(dict.fromkeys(draw for _at, draw in sorted(found, key=lambda each: each[0])))
    if link := _LINK.search(text):
        return [_from_link(link[1])]
    if "peluang-secret" in text:
        raise InputError("This message is cut off or edited: its list does not end with the whole seal.")
    raise InputError("No whole receipt was found here. Paste its text or its link, or open its file.")


def _only_lost_marks(block: chat.Block, found: list[tuple[int, Draw]]) -> bool:
    return any(chat.posted_lines(block, draw) == chat.sealed_lines(draw) for _at, draw in found)


def read(text: str) -> Draw:
    """The last finished draw in the text."""
    return read_all(text)[-1]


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
