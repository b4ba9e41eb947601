"""An exchange as it is stored. Its parts are plain lists, in the order of their fields in `model.py`."""

import json
import re

from peluang.gifts.model import OPENED, SENT, Details, Draw, Exchange, Pair, Rules, Showing, Slip, Telling
from peluang.slicing.work import Work, each
from peluang.storage import records
from peluang.storage.records import field, items, named

VERSION = 1
_CODE = re.compile("[0-9a-f]{12}")


def dumps(exchange: Exchange) -> str:
    """The exchange as JSON. A slip is `[giver, receiver, code]`."""
    slips = [[giver, *slip] for giver, slip in exchange.draw.slips.items()]
    record = {"version": VERSION, **exchange._asdict(), "draw": [slips, *exchange.draw[1:]]}
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def loads(text: str) -> Work[Exchange]:
    """The exchange that `dumps` wrote."""
    record = yield from records.loading(text, VERSION)
    names = tuple(items(record, "names", str))
    tellings = yield from each(_telling, field(record, "tellings", list))
    return Exchange(
        details=details(record.get("details")),
        names=names,
        rules=_rules(record.get("rules"), len(names)),
        draw=_draw(record.get("draw"), len(names)),
        times_drawn=field(record, "times_drawn", int),
        tellings=tuple(tellings),
        showings=tuple(map(_showing, field(record, "showings", list))),
    )


def details(values: object) -> Details:
    """The details in a parsed list."""
    record = named(values, Details._fields)
    found = Details(*(field(record, name, str) for name in Details._fields))
    if found.date:
        records.checked_date(found.date)
    return found


def _people(values: object, count: int) -> tuple[int, ...]:
    people = tuple(items({"people": values}, "people", int))
    if not all(0 <= person < count for person in people):
        raise records.damaged()
    return people


def _pair(values: object, count: int) -> Pair:
    people = _people(values, count)
    if len(people) != 2:
        raise records.damaged()
    return people


def _code(record: object) -> str:
    if not _CODE.fullmatch(field(record, "code", str)):
        raise records.damaged()
    return field(record, "code", str)


def _rules(values: object, count: int) -> Rules:
    record = named(values, Rules._fields)
    return Rules(
        apart=tuple(_people(group, count) for group in field(record, "apart", list)),
        never=tuple(_pair(pair, count) for pair in field(record, "never", list)),
        avoided=tuple(_pair(pair, count) for pair in field(record, "avoided", list)),
        one_circle=field(record, "one_circle", bool),
    )


def _draw(values: object, count: int) -> Draw:
    record = named(values, Draw._fields)
    slips = {}
    for listed in field(record, "slips", list):
        slip = named(listed, ("giver", "receiver", "code"))
        giver, receiver = _pair([slip["giver"], slip["receiver"]], count)
        slips[giver] = Slip(receiver, _code(slip))
    if not slips or sorted(slips) != sorted(slip.receiver for slip in slips.values()):
        raise records.damaged()
    return Draw(
        slips,
        field(record, "number", int),
        field(record, "is_even", bool),
        field(record, "breaks_a_rule", bool),
        _people(record["renewed"], count),
    )


def _telling(values: object) -> Telling:
    record = named(values, Telling._fields)
    if record["how"] not in (OPENED, SENT):
        raise records.damaged()
    return Telling(field(record, "person", int), _code(record), field(record, "how", str))


def _showing(values: object) -> Showing:
    record = named(values, Showing._fields)
    return Showing(field(record, "draw", int), records.checked_date(field(record, "date", str)))
