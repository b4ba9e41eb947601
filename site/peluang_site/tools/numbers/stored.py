"""What outlasts a reload: the hat, which tabs share, and each tab's settings and last draw."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from peluang import InputError, numbers
from peluang.storage import records
from peluang.storage.stores import UnavailableError
from peluang_site.loop.running import Loop
from peluang_site.tools.numbers.model import HatRead, Result
from peluang_site.views.fields import Fields

TAB_KEY = "numbers"
TAB_VERSION = 1


class ReadHat(NamedTuple):
    """Answer at once with `HatRead`. Another tab may have drawn from the hat, or refilled it."""

    def run(self, loop: Loop[Any]) -> None:
        hat = None
        with suppress(UnavailableError, InputError):
            text = loop.browser.device.read(numbers.HAT_KEY)
            if text:
                hat = numbers.loads(text)
        loop.send(HatRead(hat))


def dumps(fields: Fields, result: Result | None) -> str:
    """A tab's record."""
    last = result._asdict() if result else None
    return json.dumps({"version": TAB_VERSION, "fields": fields.texts, "result": last})


def loads(text: str) -> tuple[Fields, Result | None]:
    """What `dumps` wrote."""
    record = records.load(text, TAB_VERSION)
    fields = Fields(records.mapping(record, "fields", str))
    last = records.field_or_none(record, "result", dict)
    if last is None:
        return fields, None
    drawn = tuple(records.items(last, "drawn", int))
    return fields, Result(records.field(last, "minimum", int), records.field(last, "maximum", int), drawn)
