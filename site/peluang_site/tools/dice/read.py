"""What the fields mean: the roll, its target, the attack and the link. A wrong field is a `FieldError`."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from peluang.dice import counting, framing
from peluang.dice.attacks import LOWEST_CRITICAL, Attack
from peluang.dice.dialects import DIALECTS
from peluang.dice.distribution import Odds
from peluang.dice.framing import MAX_REPEATS
from peluang.dice.notation import MAX_DICE
from peluang.dice.readings import OURS, Reading, all_readings, meanings_we_lack, preferred
from peluang.dice.taps import MAX_MODIFIER, Notation
from peluang.dice.tree import Expression, groups
from peluang.errors import InputError
from peluang.text.numerals import parse_whole
from peluang_site.views.faults import Fault, FieldError, about
from peluang_site.views.fields import Fields

COMPARED = ("compared", "compared-2", "compared-3")
ATTACK = ("bonus", "armour", "damage", "critical", "edge")
# Each field that a link describes, by its name there. "dialect" is empty until the visitor has chosen one.
LINKED = {
    "roll": "notation",
    "vs": "compared",
    "vs2": "compared-2",
    "vs3": "compared-3",
    "target": "target",
    "times": "times",
    "dialect": "dialect",
    "attack": "attack",
    **{field: field for field in ATTACK},
}
DEFAULTS = Fields(
    {
        "notation": "2d6",
        "count": "2",
        "sides": "6",
        "modifier": "0",
        "times": "1",
        "chart": "exactly",
        "bonus": "5",
        "armour": "15",
        "damage": "1d8+3",
        "critical": "20",
        "edge": "0",
    }
)
# The least and the most in each stepper.
LIMITS = {
    "count": (1, MAX_DICE),
    "modifier": (-MAX_MODIFIER, MAX_MODIFIER),
    "times": (1, MAX_REPEATS),
    "bonus": (-99, 99),
    "armour": (0, 99),
    "critical": (LOWEST_CRITICAL, 20),
}

# What each long count came to.
Counted = Mapping[Expression, Odds | InputError]

_all_readings = lru_cache(maxsize=16)(all_readings)


class Plan(NamedTuple):
    """What a press of Roll rolls."""

    notation: Notation
    times: int

    @property
    def dice_in_a_roll(self) -> int:
        """How many dice the notation has."""
        return sum(group.dice for group in groups(self.notation.expression))


def only(fields: Fields, *names: str) -> Fields:
    """These fields alone, for a view that should not be made again when another one changes."""
    return Fields({name: fields.text(name) for name in names})


def fault_in(read: Callable[[Fields], object], fields: Fields) -> Fault | None:
    """What one of the functions here finds wrong with the fields, if anything."""
    try:
        read(fields)
    except FieldError as refusal:
        return refusal.fault
    return None


def whole(fields: Fields, field: str) -> int:
    """The number in a stepper."""
    return fields.whole(field, *LIMITS[field])


def readings(fields: Fields, field: str = "notation") -> list[Reading]:
    """Each way in which rollers read the field."""
    with about(field):
        return _all_readings(fields.text(field))


def is_ambiguous(fields: Fields, field: str = "notation") -> bool:
    """Whether rollers read the field in different ways, even if we can roll only one of them."""
    return len(readings(fields, field)) > 1 or bool(meanings_we_lack(fields.text(field)))


def waits_for_a_reading(fields: Fields, field: str = "notation") -> bool:
    """What was clearly pasted from another roller is not rolled while it matters from which."""
    is_pasted = framing.is_pasted(fields.text(field))
    return is_ambiguous(fields, field) and is_pasted and not fields.text("dialect")


def chosen_reading(fields: Fields, field: str = "notation") -> Reading:
    """What the field means in the visitor's dialect."""
    return preferred(readings(fields, field), fields.text("dialect") or OURS)


def notation(fields: Fields, field: str = "notation") -> Notation:
    """The field's text, with its tree."""
    return Notation(fields.text(field), chosen_reading(fields, field).expression)


def notation_if_valid(fields: Fields) -> Notation | None:
    """The main notation, or None if it is wrong."""
    return None if fault_in(notation, fields) else notation(fields)


def times(fields: Fields) -> int:
    """How many times to roll."""
    return written_times(fields) or whole(fields, "times")


def written_times(fields: Fields) -> int | None:
    """The 6 of `6#4d6`, which overrules the stepper."""
    return framing.read(fields.text("notation")).times if notation_if_valid(fields) else None


def plan(fields: Fields) -> Plan:
    """The notation, and how many times to roll it."""
    return Plan(notation(fields), times(fields))


def target(fields: Fields) -> int | None:
    """The total that the visitor hopes to reach, if they have given one."""
    typed = fields.text("target").strip()
    if typed in ("", "-"):
        return None
    with about("target"):
        return parse_whole(typed)


def target_if_valid(fields: Fields) -> int | None:
    """A wrong target counts as none, and stops no roll."""
    return None if fault_in(target, fields) else target(fields)


def attack(fields: Fields) -> Attack:
    """The attack that its panel describes."""
    bonus = whole(fields, "bonus")
    armour = whole(fields, "armour")
    critical = whole(fields, "critical")
    damage = notation(fields, "damage").expression
    with about("damage"):
        return Attack(bonus, armour, damage, int(fields.text("edge")), critical)


@lru_cache(maxsize=8)
def _quick_odds(expression: Expression) -> Odds | None:
    try:
        return counting.count(expression, counting.QUICK_STEPS)
    except InputError:
        return None


def odds(expression: Expression, counted: Counted) -> Odds | InputError | None:
    """The odds, or why there are none, or None while a long count has yet to end."""
    return _quick_odds(expression) or counted.get(expression)


def odds_if_known(expression: Expression, counted: Counted) -> Odds | None:
    """The odds, if there are any yet."""
    found = odds(expression, counted)
    return found if isinstance(found, Odds) else None


def link(fields: Fields) -> dict[str, str]:
    """The roll, and each other field that is neither empty nor at its default."""
    written = {}
    for name, field in LINKED.items():
        text = fields.text(field)
        if text and (name == "roll" or text != DEFAULTS.text(field)):
            written[name] = text
    return written


def with_link(fields: Fields, given: Mapping[str, str]) -> Fields:
    """The fields as the link has them. What a link leaves out is at its default, whatever it was before."""
    for name, field in LINKED.items():
        fields = fields.put(field, given.get(name) or DEFAULTS.text(field))
    if fields.text("dialect") not in DIALECTS:
        fields = fields.put("dialect", "")
    if fields.text("edge") not in ("1", "-1"):
        fields = fields.put("edge", "0")
    return fields
