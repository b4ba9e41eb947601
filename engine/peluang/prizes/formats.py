"""A series as it is stored."""

import json

from peluang.prizes.model import MAX_QUANTITY, Event, Kind, Prize, Series
from peluang.slicing.work import Work, each
from peluang.storage import records
from peluang.storage.records import field, items

VERSION = 1


def dumps(series: Series) -> str:
    """The series as JSON."""
    record = {
        "version": VERSION,
        **series._asdict(),
        "prizes": [prize._asdict() for prize in series.prizes],
        "log": [event._asdict() | {"kind": event.kind.value} for event in series.log],
    }
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def loads(text: str) -> Work[Series]:
    """The series that `dumps` wrote."""
    record = yield from records.loading(text, VERSION)
    yield
    names = tuple(items(record, "names", str))
    weights = tuple(items(record, "weights", int))
    prizes = tuple(map(_prize, field(record, "prizes", list)))
    is_arisan = field(record, "is_arisan", bool)
    if len(names) != len(weights) or min(weights, default=1) < 1 or (is_arisan and not prizes):
        raise records.damaged()
    log = yield from each(lambda event: _event(event, len(names)), field(record, "log", list))
    return Series(field(record, "title", str), is_arisan, prizes, names, weights, tuple(log))


def _prize(record: object) -> Prize:
    return Prize(
        id=field(record, "id", str),
        name=field(record, "name", str),
        quantity=field(record, "quantity", int, within=(1, MAX_QUANTITY)),
        batch=field(record, "batch", bool),
    )


def _event(record: object, entry_count: int) -> Event:
    entries = tuple(items(record, "entries", int))
    kinds = {kind.value: kind for kind in Kind}
    kind = kinds.get(field(record, "kind", str))
    time = field(record, "time", str)
    records.checked_date(time[:10])
    if kind is None or not all(0 <= entry < entry_count for entry in entries):
        raise records.damaged()
    prize, about, text = (field(record, name, str) for name in ("prize", "about", "text"))
    return Event(field(record, "id", str), time, kind, prize, entries, about, text)
