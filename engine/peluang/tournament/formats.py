"""A tournament as it is stored, and as a link holds it."""

import json
import re
from collections.abc import Sequence

from peluang.errors import InputError
from peluang.slicing.work import Work, each
from peluang.storage import packing, records
from peluang.storage.records import field, field_or_none, items
from peluang.tournament import model, scores
from peluang.tournament.model import (
    DRAWN,
    LOST,
    WON,
    Draw,
    Entrant,
    Result,
    Rules,
    Timetable,
    Tournament,
)

VERSION = 1
MAX_LINK_BYTES = 2_000_000
LAST_MINUTE = 24 * 60 - 1

_COLUMNS = ("stage", "one", "other", "ending")
# How a match ended, as its first entrant sees it. These have no score.
_PLAIN_ENDINGS = {
    "won": (WON, False),
    "drawn": (DRAWN, False),
    "lost": (LOST, False),
    "won by walkover": (WON, True),
    "lost by walkover": (LOST, True),
}
_PLAIN_TEXTS = {ending: text for text, ending in _PLAIN_ENDINGS.items()}
# "2:1", "1:1 4:5" with penalties, or "21-15 18-21 21-19" in sets.
_SCORED_ENDING = re.compile(
    r"[0-9]{1,3}:[0-9]{1,3}(?: [0-9]{1,3}:[0-9]{1,3})?|(?:[0-9]{1,3}-[0-9]{1,3}(?: |$)){1,7}"
)


def dumps(tournament: Tournament) -> str:
    """The tournament as JSON. The results are a list for each of their fields, which packs far smaller."""
    rows = [
        (result.stage, result.one, result.other, _ending(result)) for result in tournament.results.values()
    ]
    record = {
        "version": VERSION,
        **tournament._asdict(),
        "rules": tournament.rules._asdict(),
        "timetable": tournament.timetable._asdict(),
        "draw": tournament.draw._asdict(),
        "results": dict(zip(_COLUMNS, zip(*rows, strict=True), strict=False)),
    }
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def _ending(result: Result) -> str:
    if result.sets:
        return " ".join(f"{ones}-{others}" for ones, others in result.sets)
    if result.score:
        return " ".join(f"{score[0]}:{score[1]}" for score in (result.score, result.penalties) if score)
    return _PLAIN_TEXTS[result.verdict, result.is_walkover]


def packed(tournament: Tournament) -> str:
    """The tournament for a link. Results in the order of their entrants pack smallest."""
    return packing.pack(dumps(tournament._replace(results=dict(sorted(tournament.results.items())))))


def unpacked(text: str) -> Work[Tournament]:
    """The tournament in a link."""
    return (yield from loads(packing.unpack(text, MAX_LINK_BYTES)))


def loads(text: str) -> Work[Tournament]:
    """The tournament that `dumps` wrote."""
    record = yield from records.loading(text, VERSION)
    entrants = tuple(map(_entrant, field(record, "entrants", list)))
    count = len(entrants)
    columns = field(record, "results", dict)
    lists = [field(columns, name, list) for name in _COLUMNS] if columns else []
    if not 2 <= count <= model.MAX_ENTRANTS or len(set(map(len, lists))) > 1:
        raise records.damaged()
    results = yield from each(lambda values: _result(list(values), count), zip(*lists, strict=True))
    tournament = Tournament(
        title=field(record, "title", str),
        format=field(record, "format", str),
        entrants=entrants,
        seeds=_ids(field(record, "seeds", list), count),
        clubs=_groups(record, "clubs", count),
        rules=_rules(field(record, "rules", dict)),
        timetable=_timetable(field(record, "timetable", dict)),
        draw=_draw(field(record, "draw", dict), count),
        times_drawn=field(record, "times_drawn", int, within=(1, 10**6)),
        results={result.key: result for result in results},
        withdrawn=_ids(field(record, "withdrawn", list), count),
        lots=_groups(record, "lots", model.MAX_ENTRANTS),  # A lot outlasts the Undo of a late entrant.
        rulings=_groups(record, "rulings", count),
    )
    if tournament.format != _format_of(tournament.draw):
        raise records.damaged()
    return tournament


def _entrant(values: object) -> Entrant:
    record = records.named(values, Entrant._fields)
    return Entrant(field(record, "name", str), field(record, "members", str))


def _ids(values: object, count: int) -> tuple[int, ...]:
    """A list of different entrants."""
    ids = items({"ids": values}, "ids", int)
    if len(set(ids)) < len(ids) or not all(0 <= entrant < count for entrant in ids):
        raise records.damaged()
    return tuple(ids)


def _groups(record: object, name: str, count: int) -> tuple[tuple[int, ...], ...]:
    return tuple(_ids(group, count) for group in field(record, name, list))


def _rules(record: object) -> Rules:
    points = items(record, "points", int)
    tiebreaks = tuple(items(record, "tiebreaks", str))
    if len(points) != 3 or max(map(abs, points)) > model.MAX_POINTS:
        raise records.damaged()
    if sorted(tiebreaks) != sorted(model.DIFFERENCE_FIRST):
        raise records.damaged()
    return Rules(
        legs=field(record, "legs", int, within=(1, 2)),
        through=field(record, "through", int, within=(1, 2)),
        has_third_place=field(record, "has_third_place", bool),
        points=(points[0], points[1], points[2]),
        tiebreaks=tiebreaks,
    )


def _timetable(record: object) -> Timetable:
    return Timetable(
        courts=field(record, "courts", int, within=(1, model.MAX_COURTS)),
        start=field_or_none(record, "start", int, within=(0, LAST_MINUTE)),
        minutes=field(record, "minutes", int, within=(1, model.MAX_MINUTES)),
    )


def _draw(record: object, count: int) -> Draw:
    slots = tuple(field(record, "slots", list))
    groups = _groups(record, "groups", count)
    _ids([slot for slot in slots if slot is not None] + [each for group in groups for each in group], count)
    return Draw(slots, groups, field(record, "is_even", bool), _ids(field(record, "by_hand", list), count))


def _format_of(draw: Draw) -> str | None:
    """The format that such a draw is for, if it is a whole one."""
    if not draw.slots and draw.groups and min(map(len, draw.groups)) >= 2:
        return model.LEAGUE if len(draw.groups) == 1 else model.GROUPS
    pairs = zip(draw.slots[::2], draw.slots[1::2], strict=False)
    if not draw.groups and len(draw.slots) in (2, 4, 8, 16, 32, 64, 128) and (None, None) not in pairs:
        return model.KNOCKOUT if len(draw.slots) > 2 or None not in draw.slots else None
    return None


def _result(values: Sequence[object], count: int) -> Result:
    record = records.named(values, _COLUMNS)
    one, other = _ids([record["one"], record["other"]], count)
    try:
        return _ended(field(record, "stage", str), one, other, field(record, "ending", str))
    except InputError:
        raise records.damaged() from None


def _ended(stage: str, one: int, other: int, ending: str) -> Result:
    if ending in _PLAIN_ENDINGS:
        verdict, is_walkover = _PLAIN_ENDINGS[ending]
        return scores.checked(Result(stage, one, other, verdict, is_walkover=is_walkover))
    if not _SCORED_ENDING.fullmatch(ending):
        raise records.damaged()
    pairs = [(int(ones), int(others)) for ones, others in re.findall("([0-9]+)[-:]([0-9]+)", ending)]
    if "-" in ending:
        return scores.from_sets(stage, one, other, pairs)
    return scores.from_score(stage, one, other, *pairs)
