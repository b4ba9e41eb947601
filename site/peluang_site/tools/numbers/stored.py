"""What outlasts a reload: the hat, which tabs share, and each tab's settings and last draw."""

import json
from typing import Any, NamedTuple

from peluang.numbers import Hat
from peluang.storage import records
from peluang_site.loop.kinds import storing
from peluang_site.loop.running import Loop
from peluang_site.tools.numbers.model import HatRead, Result
from peluang_site.views.fields import Fields
from peluang_site.widgets.kept.hats import HATS

TAB_KEY = "numbers"
TAB_VERSION = 1


class ReadHat(NamedTuple):
    """Answer at once with `HatRead`. Another tab may have drawn from the hat, or refilled it."""

    def run(self, loop: Loop[Any]) -> None:
        drawer = HATS.keeper(loop.visit)
        loop.send(HatRead(drawer.get(), drawer.is_stored(), has_unread=bool(drawer.unread)))


class KeepHat(NamedTuple):
    """Store the hat. If the browser will not, its numbers still stay out in this tab."""

    hat: Hat

    def run(self, loop: Loop[Any]) -> None:
        drawer = HATS.keeper(loop.visit)
        if not drawer.take_from_bin(self.hat):
            drawer.save(self.hat)
        ReadHat().run(loop)


class EmptyHat(NamedTuple):
    """Put every number back. The hat as it was goes to the bin."""

    def run(self, loop: Loop[Any]) -> None:
        with storing():
            HATS.keeper(loop.visit).move_to_bin()
        ReadHat().run(loop)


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
