"""A wheel's entries in a link."""

import json

from peluang.names.model import MAX_NAME_LENGTH, MAX_NAMES
from peluang.storage import packing, records

VERSION = 1
# Four bytes a letter, and some room for weights.
_MOST_BYTES = MAX_NAMES * (4 * MAX_NAME_LENGTH + 20)


def pack(lines: str) -> str:
    """The entries, one on each line, as the value of a link's field."""
    return packing.pack(json.dumps({"version": VERSION, "lines": lines}, ensure_ascii=False))


def unpack(packed: str) -> str:
    """The lines that `pack` was given."""
    return records.field(records.load(packing.unpack(packed, _MOST_BYTES), VERSION), "lines", str)
