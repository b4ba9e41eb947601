"""A series as it is stored."""

import json

from peluang.prizes.model import MAX_QUANTITY, Event, Group, Kind, Prize, Series
from peluang.slicing.work import Work, each
from peluang.storage import records
from peluang.storage.records import field, items

VERSION = 2
MAX_NUMBER = 10**15

_KINDS = {kind.value: kind for kind in Kind}
_LEFT_OUT_WHEN_EMPTY = {"prize": "", "entries": [], "about": "", "text": "", "number": 0, "groups": []}


def dumps(series: Series) -> str:
    """The series as JSON."""
    record = {
        "version": VERSION,
        **series._asdict(),
        "prizes": [prize._asdict() for prize in series.prizes],
        "log": list(map(_event_record, series.log)),
        "groups": [group._asdict() for group in series.groups],
    }
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def _event_record(event: Event) -> dict[str, object]:
    record = {name: value for name, value in zip(Event._fields, event, strict=True) if value}
    record["kind"] = event.kind.value
    return record


def loads(text: str) -> Work[Series]:
    """The series that `dumps` wrote, in this version or an earlier one."""
    record = yield from records.loading(text, VERSION)
    yield
    names = tuple(items(record, "names", str))
    weights = tuple(items(record, "weights", int))
    prizes = tuple(map(_prize, field(record, "prizes", list)))
    is_arisan = field(record, "is_arisan", bool)
    if len(names) != len(weights) or min(weights, default=1) < 1 or (is_arisan and not prizes):
        raise records.damaged()
    listed_groups = field(record, "groups", list) if record["version"] > 1 else []
    groups = yield from each(lambda group: _group(group, len(names)), listed_groups)
    series = Series(field(record, "title", str), is_arisan, prizes, names, weights, (), tuple(groups))
    log = yield from each(lambda event: _event(event, series), field(record, "log", list))
    if is_arisan and record["version"] == 1:
        log = _with_starts(log, prizes)
    return series._replace(log=tuple(log))


def _with_starts(log: list[Event], meetings: tuple[Prize, ...]) -> list[Event]:
    """Version 1 did not log the start of a meeting. It came before the first line about that meeting."""
    waiting = [meeting.id for meeting in meetings[1:]]
    with_starts = []
    for event in log:
        while event.prize in waiting:
            with_starts.append(_start(waiting.pop(0), event.time))
        with_starts.append(event)
    last_time = log[-1].time if log else "1970-01-01T00:00"
    return with_starts + [_start(meeting_id, last_time) for meeting_id in waiting]


def _start(meeting_id: str, time: str) -> Event:
    return Event(f"{meeting_id}-start", time, Kind.STARTED, meeting_id)


def _prize(record: object) -> Prize:
    return Prize(
        id=field(record, "id", str),
        name=field(record, "name", str),
        quantity=field(record, "quantity", int, within=(1, MAX_QUANTITY)),
        batch=field(record, "batch", bool),
    )


def _places(record: object, name: str, count: int) -> tuple[int, ...]:
    """The list under this name, whose items must be places in a list of `count`."""
    places = tuple(items(record, name, int))
    if not all(0 <= place < count for place in places):
        raise records.damaged()
    return places


def _group(record: object, entry_count: int) -> Group:
    entries = _places(record, "entries", entry_count)
    return Group(field(record, "column", str), field(record, "value", str), entries)


def _event(written: object, series: Series) -> Event:
    record = _LEFT_OUT_WHEN_EMPTY | written if isinstance(written, dict) else None
    kind = _KINDS.get(field(record, "kind", str))
    if kind is None:
        raise records.damaged()
    event = Event(
        id=field(record, "id", str),
        time=field(record, "time", str),
        kind=kind,
        prize=field(record, "prize", str),
        entries=_places(record, "entries", len(series.names)),
        about=field(record, "about", str),
        text=field(record, "text", str),
        number=field(record, "number", int, within=(0, MAX_NUMBER)),
        groups=_places(record, "groups", len(series.groups)),
    )
    records.checked_date(event.day)
    if kind is Kind.DATED:
        records.checked_date(event.text)
    if kind is Kind.STARTED and not series.prize(event.prize):
        raise records.damaged()
    return event
