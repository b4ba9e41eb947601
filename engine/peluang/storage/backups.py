"""One file that holds all that a device keeps."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from peluang.errors import InputError, Message
from peluang.slicing import json_slices
from peluang.slicing.work import Work
from peluang.storage import lineage, records
from peluang.storage.kinds import Keeper, Kept, Kind, Label, read_label

FORMAT = "peluang-backup"
VERSION = 4
MAX_BYTES = 50_000_000
# Before version 4: the file, its leagues, a league and its nights. A night is small enough to parse at once.
_LEVELS_ABOVE_A_NIGHT = 4

# Each kind, with the owner of its records on this device.
Keepers = Mapping[Kind[Any], Keeper]


class Found(NamedTuple):
    """A thing in a backup. One from before version 4 has no key."""

    kind: Kind[Any]
    kept: Kept[Any]


class Backup(NamedTuple):
    """What could be read, a word on each thing that could not, and the kinds that it was made without."""

    things: list[Found]
    unread: list[Message]
    missing: list[Kind[Any]]


def missing(keepers: Keepers) -> list[Kind[Any]]:
    """The kinds that a backup made now might not have all of."""
    return [kind for kind, keeper in keepers.items() if keeper.is_reading or keeper.is_unreachable]


def write(keepers: Keepers) -> str | None:
    """The file's text, if anything is kept. Unreadable records go along, for a later version to open."""
    things = []
    for kind, keeper in keepers.items():
        for key, _thing, label in keeper.kept():
            if not label.deleted:
                things.append({"kind": kind.name, "key": key, **label._asdict(), "text": keeper.text_of(key)})
        for key, text in keeper.unread:
            things.append({"kind": kind.name, "key": key, "text": text})
    if not things:
        return None
    lacking = [kind.name for kind in missing(keepers)]
    return json.dumps({"format": FORMAT, "version": VERSION, "missing": lacking, "things": things})


def read(data: bytes, kinds: Sequence[Kind[Any]]) -> Work[Backup]:
    """What a file holds. One bad record does not keep the others from being restored."""
    text = records.text_of(data)
    yield
    if FORMAT not in text:
        raise InputError(
            "This is not a Peluang backup. To bring in a spreadsheet, open a league and choose Import."
        )
    text = text[text.find("{") : text.rfind("}") + 1]  # A chat puts the time and the sender before it.
    try:
        parsed = yield from json_slices.parse(text, _LEVELS_ABOVE_A_NIGHT)
    except ValueError:
        raise InputError("This backup is cut off or damaged. Try again with the whole of it.") from None
    record = records.versioned(parsed, VERSION)
    by_name = {kind.name: kind for kind in kinds}
    backup = Backup([], [], [])
    if record["version"] == VERSION:
        entries: Iterator[dict[str, Any]] = iter(records.items(record, "things", dict))
        backup.missing.extend(
            by_name[name] for name in records.items(record, "missing", str) if name in by_name
        )
    else:
        entries = _entries_before_version_4(record, list(by_name))
    for entry in entries:
        try:
            backup.things.append((yield from _found(entry, by_name)))
        except InputError as error:
            backup.unread.append(
                Message("“{name}” cannot be restored. {reason}", name=_name_in(entry), reason=error.message)
            )
        yield
    return backup


def _entries_before_version_4(record: dict[str, Any], kind_names: list[str]) -> Iterator[dict[str, Any]]:
    """Leagues were records, and each other kind a list of texts under its name. `unread` had leagues."""
    leagues = records.field(record, "leagues", list)
    leagues.reverse()
    while leagues:  # Letting go of them all at once, at the end, would stall the page.
        yield {"kind": "leagues", "text": json.dumps(leagues.pop(), separators=(",", ":"))}
    for name in ("unread", *kind_names):
        if name in record and name != "leagues":
            for text in records.items(record, name, str):
                yield {"kind": "leagues" if name == "unread" else name, "text": text}


def _found(entry: dict[str, Any], kinds: Mapping[str, Kind[Any]]) -> Work[Found]:
    kind = kinds.get(records.field(entry, "kind", str))
    if kind is None:
        raise InputError("The saved data comes from a newer version of Peluang.")
    text = records.field(entry, "text", str)
    thing = yield from kind.loads(text)
    if "lineage" not in entry:
        return Found(kind, Kept("", thing, Label(lineage.of_text(text))))
    return Found(kind, Kept(records.field(entry, "key", str), thing, read_label(entry)._replace(deleted=0)))


def _name_in(entry: dict[str, Any]) -> str:
    """Whatever an unreadable record still says that it is called."""
    try:
        record = records.parse_json(records.field(entry, "text", str))
    except ValueError:
        record = None
    for name in ("name", "title"):
        if isinstance(record, dict) and isinstance(record.get(name), str) and record[name]:
            return str(record[name][:80])
    return "?"
