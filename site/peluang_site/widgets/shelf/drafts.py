"""The fields of a thing that is not made yet. The tab keeps them, so that a reload loses nothing."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from peluang.errors import InputError
from peluang.storage import records
from peluang_site.loop.effects import Read, Write
from peluang_site.views.fields import Fields

VERSION = 1


class DraftRead(NamedTuple):
    fields: Fields


def _read(texts: Mapping[str, str]) -> DraftRead:
    try:
        return DraftRead(Fields(records.mapping(records.load(texts.get("", ""), VERSION), "fields", str)))
    except InputError:
        return DraftRead(Fields())


def recall(tool: str) -> Read:
    """The effect that answers with `DraftRead`."""
    return Read("tab", f"draft-{tool}", _read)


def keep(tool: str, fields: Fields) -> Write:
    """The effect that stores them."""
    return Write("tab", f"draft-{tool}", json.dumps({"version": VERSION, "fields": fields.texts}))
