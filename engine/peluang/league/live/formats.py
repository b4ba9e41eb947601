"""A night's live part as it is stored. Its values are plain lists, in the order of their fields."""

from peluang.league.live import blinds
from peluang.league.live.model import (
    TABLE_SIZES,
    WHOLE,
    Amounts,
    BoughtBack,
    Clock,
    Level,
    Live,
    Plan,
    Seat,
    Setup,
)
from peluang.storage import records
from peluang.storage.records import field, field_or_none, items, named

_COUNT = (0, 10**18)


def _counts(values: object, names: tuple[str, ...]) -> list[int]:
    record = named(values, names)
    return [field(record, name, int, _COUNT) for name in names]


def _plan(values: object) -> Plan:
    record = named(values, Plan._fields)
    players, stack, chip, level, total, every, rest = (
        field(record, name, int, _COUNT) for name in Plan._fields[:-1]
    )
    return Plan(players, stack, chip, level, total, every, rest, field(record, "ante", bool))


def setup(values: object) -> Setup:
    """The setup in its stored values."""
    record = named(values, Setup._fields)
    levels = tuple(Level(*_counts(level, Level._fields)) for level in field(record, "levels", list))
    blinds.check(levels)
    percentages = tuple(items(record, "percentages", int))
    if min(percentages, default=1) < 1:
        raise records.damaged()
    return Setup(
        _plan(record["plan"]),
        levels,
        field(record, "rebuy_levels", int, _COUNT),
        field(record, "table_size", int, (TABLE_SIZES[0], TABLE_SIZES[-1])),
        field(record, "unit", int, _COUNT),
        field(record, "season_share", int, (0, WHOLE)),
        percentages,
    )


def _clock(values: object) -> Clock:
    record = named(values, Clock._fields)
    elapsed = field(record, "elapsed", int, (-_COUNT[1], _COUNT[1]))
    return Clock(field(record, "row", int, _COUNT), elapsed, field_or_none(record, "since", int, _COUNT))


def _seats(record: object, name: str) -> tuple[Seat, ...]:
    seats = [named(values, Seat._fields) for values in field(record, name, list)]
    return tuple(
        Seat(
            field(seat, "player", str), field(seat, "table", int, _COUNT), field(seat, "number", int, _COUNT)
        )
        for seat in seats
    )


def _amounts(record: object, name: str) -> Amounts:
    pairs = [named(values, ("player", "amount")) for values in field(record, name, list)]
    return tuple((field(pair, "player", str), field(pair, "amount", int, _COUNT)) for pair in pairs)


def _bought_back(values: object) -> BoughtBack:
    record = named(values, BoughtBack._fields)
    return BoughtBack(
        field(record, "player", str),
        field(record, "bought", int, _COUNT),
        field(record, "outlasted", int, _COUNT),
        field(record, "was_tied", bool),
    )


def live(values: object) -> Live:
    """The live part in its stored values."""
    if isinstance(values, list) and len(values) == len(Live._fields) - 1:
        values = [*values, []]  # `bought_back` came with version 4 of the league.
    record = named(values, Live._fields)
    deal = _amounts(record, "deal")
    if deal and not any(amount for _player, amount in deal):
        raise records.damaged()
    return Live(
        setup(record["setup"]),
        _clock(record["clock"]),
        _seats(record, "seats"),
        _seats(record, "moves"),
        _amounts(record, "paid_in"),
        field(record, "holder", str),
        deal,
        tuple(map(_bought_back, field(record, "bought_back", list))),
    )
