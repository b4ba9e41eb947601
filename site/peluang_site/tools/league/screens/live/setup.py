"""Reading and writing the fields that say how a night is run."""

from collections.abc import Callable, Mapping

from peluang import InputError
from peluang.errors import Message
from peluang.league.live import payouts
from peluang.league.live.model import MAX_CHIPS, MAX_LEVELS, MAX_MINUTES, Plan, Setup
from peluang.league.model import Night
from peluang.text.numerals import MAX_AMOUNT, parse_amount, parse_whole, plain
from peluang_site.views.faults import about
from peluang_site.views.fields import ON, Fields
from peluang_site.views.language import _

MOST_PLAYERS = 1000
MOST_HOURS = 24
MOST_PAID_PLACES = 100


def plan_labels() -> dict[str, str]:
    """The label of each typed field of a plan, by its id."""
    return {
        "plan-players": _("Players"),
        "plan-stack": _("Starting stack"),
        "plan-chip": _("Smallest chip"),
        "plan-level_minutes": _("Level length, minutes"),
        "plan-hours": _("Hours to play"),
        "plan-break_every": _("Levels between breaks"),
        "plan-break_minutes": _("Break length, minutes"),
    }


def setup_labels() -> dict[str, str]:
    """The label of each field that counts as soon as it is left, by its id."""
    return {
        "rebuy-levels": _("Rebuys until the end of level"),
        "paid-places": _("Paid places"),
        "percentages": _("Percentages"),
        "unit": _("Round prizes to"),
        "season-share": _("For the season, %"),
    }


def cell_labels() -> dict[str, str]:
    """The label of each field of a level."""
    return {"minutes": _("Minutes"), "small": _("Small blind"), "big": _("Big blind"), "ante": _("Ante")}


def expected_players(night: Night, plan: Plan) -> int:
    """How many the blinds are proposed for, unless another number is typed."""
    return len(night.results) if len(night.results) >= 2 else plan.players


def plan_texts(plan: Plan, typed: Fields) -> dict[str, str]:
    """What each field of the plan holds: what was typed, or else the stored plan."""
    stored = {
        "plan-players": "",
        "plan-hours": plain(round(plan.total_minutes / 60, 2)),
        "plan-ante": ON if plan.ante else "",
    }
    for name in ("stack", "chip", "level_minutes", "break_every", "break_minutes"):
        stored[f"plan-{name}"] = str(getattr(plan, name))
    return {field: typed.texts.get(field, text) for field, text in stored.items()}


def read_plan(texts: Mapping[str, str], players_if_blank: int) -> Plan:
    """The plan in those texts."""
    labels = plan_labels()

    def whole(field: str, least: int, most: int, blank: int | None = None) -> int:
        with about(field, label=labels[field]):
            return _whole(texts[field], least, most, blank)

    with about("plan-hours", label=labels["plan-hours"]):
        hours = parse_amount(texts["plan-hours"])
        if not 0 < hours <= MOST_HOURS:
            raise InputError("Enter a number from {low} to {high}.", low=0, high=MOST_HOURS)
    return Plan(
        players=whole("plan-players", 2, MOST_PLAYERS, blank=players_if_blank),
        stack=whole("plan-stack", 1, 10**9),
        chip=whole("plan-chip", 1, 10**7),
        level_minutes=whole("plan-level_minutes", 1, MAX_MINUTES),
        total_minutes=round(hours * 60),
        break_every=whole("plan-break_every", 0, MAX_LEVELS, blank=0),
        break_minutes=whole("plan-break_minutes", 1, MAX_MINUTES, blank=Plan().break_minutes),
        ante=bool(texts["plan-ante"]),
    )


def read_cell(name: str, text: str) -> int:
    """The value of a level's field of this name."""
    if name == "ante":
        return _whole(text, 0, MAX_CHIPS, blank=0)
    return _whole(text, 1, MAX_MINUTES if name == "minutes" else MAX_CHIPS)


def read_setup(field: str, text: str) -> tuple[Message, Callable[[Setup], Setup]]:
    """What this text in the field changes, in words and as a step."""
    if field == "rebuy-levels":
        last = _whole(text, 0, MAX_LEVELS, blank=0)
        return Message("the end of rebuys"), lambda setup: setup._replace(rebuy_levels=last)
    what = Message("the prizes")
    if field == "unit":
        unit = _hundredths(text, MAX_AMOUNT)
        return what, lambda setup: setup._replace(unit=unit)
    if field == "season-share":
        share = _hundredths(text, 100)
        return what, lambda setup: setup._replace(season_share=share)
    if field == "paid-places" and text.strip():
        shares = payouts.percentages_for(parse_whole(text, 1, MOST_PAID_PLACES))
    else:
        shares = payouts.read_percentages(text)
    return what, lambda setup: setup._replace(percentages=shares)


def _whole(text: str, least: int, most: int, blank: int | None = None) -> int:
    if blank is not None and not text.strip():
        return blank
    return parse_whole(text, least, most)


def _hundredths(text: str, most: int) -> int:
    typed = text.strip().removesuffix("%")
    amount = parse_amount(typed) if typed else 0
    if not 0 <= amount <= most:
        raise InputError("Enter a number from {low} to {high}.", low=0, high=most)
    return payouts.hundredths(amount)
