"""The host's draws. Each has a key of its own; where storage fails they last for the visit."""

import time
from contextlib import suppress

from peluang import InputError
from peluang.draw import receipts
from peluang.draw.sealing import Draw
from peluang_site.browser import storage

KIND = "draw."

_unsaved: dict[str, str] = {}


def _records() -> dict[str, str]:
    return storage.read_all(KIND) | _unsaved


def load(seal: str) -> Draw | None:
    text = _records().get(seal)
    return None if text is None else receipts.loads(text)[0]


def listing() -> tuple[list[Draw], int]:
    """Newest first, and how many records could not be read. Those are left as they are."""
    records, found = _records(), []
    for text in records.values():
        with suppress(InputError):
            found.append(receipts.loads(text))
    return [draw for draw, _at in sorted(found, key=lambda kept: -kept[1])], len(records) - len(found)


def is_saved(draw: Draw) -> bool:
    return draw.seal not in _unsaved


def save(draw: Draw) -> None:
    earlier = _records().get(draw.seal)
    text = receipts.dumps(draw, receipts.loads(earlier)[1] if earlier else int(time.time()))
    try:
        storage.write(KIND + draw.seal, text)
        _unsaved.pop(draw.seal, None)
    except storage.UnavailableError:
        _unsaved[draw.seal] = text


def delete(draw: Draw) -> None:
    _unsaved.pop(draw.seal, None)
    with suppress(storage.UnavailableError):
        storage.remove(KIND + draw.seal)
