"""The fields about a night as a whole: its date, prices and head count."""

from peluang.league import model
from peluang.league.model import Night
from peluang.text import clean
from peluang.text.numerals import parse_whole, plain
from peluang_site.browser import fields

NUMBERS = ("buy_in", "rebuy_price", "addon_price", "pool", "weight", "players", "paid")


def put(night: Night) -> None:
    """Fill the fields. A number that is at its default is left blank."""
    fields.put("#night-date", night.date)
    fields.put("#night-title", night.title)
    fields.put("#night-format", night.format)
    for name in NUMBERS:
        value = getattr(night, name)
        is_default = value == getattr(Night(), name)
        fields.put(f"#night-{name}", "" if is_default else plain(value))


def read(night: Night) -> Night:
    """The night with what the fields now say."""
    buy_in = read_amount("#night-buy_in")
    rebuy_price = read_amount("#night-rebuy_price")
    addon_price = read_amount("#night-addon_price")
    pool = read_amount("#night-pool")
    weight = read_amount("#night-weight")
    return night._replace(
        date=fields.text("#night-date"),
        title=clean(fields.text("#night-title")),
        format=int(fields.text("#night-format")),
        buy_in=buy_in or 0,
        rebuy_price=rebuy_price,
        addon_price=addon_price,
        pool=pool,
        weight=1 if weight is None else weight,
        players=_read_count("#night-players"),
        paid=_read_count("#night-paid"),
    )


def read_amount(selector: str) -> float | None:
    """An amount that a league can hold, or None if the field is blank."""
    value = fields.amount(selector)
    with fields.about(selector):
        model.check_amounts([value])
    return value


def _read_count(selector: str) -> int | None:
    typed = fields.text(selector).strip()
    with fields.about(selector):
        return parse_whole(typed, 0, model.MAX_COUNT) if typed else None
