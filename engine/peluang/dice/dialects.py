"""Where rollers read the same text differently. One parser follows any row of this table."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from peluang.errors import Message


class Option(Enum):
    """What the letters after some dice can mean."""

    REROLL = auto()
    REROLL_ONCE = auto()
    EXPLODE = auto()  # On the top face alone: a comparison that follows counts dice.
    COMPOUND = auto()
    EXPLODE_ON = auto()  # A comparison that follows says on which faces.
    COMPOUND_ON = auto()
    LEAST = auto()
    MOST = auto()
    KEEP_HIGHEST = auto()
    KEEP_LOWEST = auto()
    DROP_HIGHEST = auto()
    DROP_LOWEST = auto()
    SUCCESSES = auto()
    FAILURES = auto()
    APPEARANCE = auto()  # It sorts or colours the dice, and changes no total.


KEEPS = (Option.KEEP_HIGHEST, Option.KEEP_LOWEST, Option.DROP_HIGHEST, Option.DROP_LOWEST)


class Dialect(NamedTuple):
    """How one roller reads notation."""

    name: str
    options: Mapping[str, Option]
    counts_dice: bool = False  # A comparison straight after dice counts them, rather than test the total.
    tests_totals: bool = False  # Such a comparison tests the total. With neither, it is not understood.
    inclusive: bool = False  # `>` and `<` include the number.
    times: str = r"\*"  # The pattern of a multiplication sign.
    rounding: str = "floor"  # How to round the total after exact division. "" rounds each division down.
    only_once: tuple[Option, ...] = ()  # Repeating these means something that we do not support.
    percentile: Sequence[int] = range(1, 101)  # The faces of `d%`.
    rerolls_extra_dice: bool = True  # Rerolls apply to the dice that an explosion brings, too.
    joins_drops: bool = False  # Drops in a row all choose from the same dice, so `pl1pl1` drops one.
    adds_to_each_die: bool = False  # `{3d20+5}>21` adds 5 to each die, and counts.
    lacks: tuple[str, ...] = ()  # Patterns that its grammar refuses. It is not offered for a text with one.


_KEEP_AND_DROP = {
    "k": Option.KEEP_HIGHEST,
    "kh": Option.KEEP_HIGHEST,
    "kl": Option.KEEP_LOWEST,
    "d": Option.DROP_LOWEST,
    "dl": Option.DROP_LOWEST,
    "dh": Option.DROP_HIGHEST,
}

_OWN_FACES = r"d\{"
_TUPLE = r"(?<![a-z])\([^(){}]*,"
_NOT_ASCII = r"[≤≥]"

PELUANG = Dialect(
    "Peluang",
    {
        **_KEEP_AND_DROP,
        "r": Option.REROLL,
        "rr": Option.REROLL,
        "ro": Option.REROLL_ONCE,
        "!": Option.EXPLODE,
        "!!": Option.COMPOUND,
        "e": Option.EXPLODE_ON,
        "mi": Option.LEAST,
        "min": Option.LEAST,
        "ma": Option.MOST,
        "max": Option.MOST,
        "cs": Option.SUCCESSES,
        "f": Option.FAILURES,
    },
    counts_dice=True,
    times=r"[*x]",
    rounding="",
)
ROLL20 = Dialect(
    "Roll20",
    {
        **_KEEP_AND_DROP,
        "r": Option.REROLL,
        "ro": Option.REROLL_ONCE,
        "!": Option.EXPLODE_ON,
        "!!": Option.COMPOUND_ON,
        "f": Option.FAILURES,
        "cs": Option.APPEARANCE,
        "cf": Option.APPEARANCE,
        "s": Option.APPEARANCE,
        "sa": Option.APPEARANCE,
        "sd": Option.APPEARANCE,
    },
    counts_dice=True,
    inclusive=True,
    adds_to_each_die=True,
    lacks=(_OWN_FACES, _TUPLE, _NOT_ASCII, r"//|==|!=(?![0-9])|(?:max|min)\s*\("),
)
FOUNDRY = Dialect(
    "Foundry",
    {
        **_KEEP_AND_DROP,
        "r": Option.REROLL_ONCE,
        "rr": Option.REROLL,
        "x": Option.EXPLODE_ON,
        "min": Option.LEAST,
        "max": Option.MOST,
        "cs": Option.SUCCESSES,
        "df": Option.FAILURES,
    },
    only_once=(Option.REROLL_ONCE,),
    rerolls_extra_dice=False,
    lacks=(_OWN_FACES, _TUPLE, _NOT_ASCII, r"//|==|!="),
)
AVRAE = Dialect(
    "Avrae",
    {
        "kh": Option.KEEP_HIGHEST,
        "kl": Option.KEEP_LOWEST,
        "ph": Option.DROP_HIGHEST,
        "pl": Option.DROP_LOWEST,
        "rr": Option.REROLL,
        "ro": Option.REROLL_ONCE,
        "e": Option.EXPLODE_ON,
        "mi": Option.LEAST,
        "ma": Option.MOST,
    },
    tests_totals=True,
    rounding="trunc",
    only_once=(Option.KEEP_HIGHEST, Option.KEEP_LOWEST),
    percentile=tuple(range(0, 100, 10)),
    rerolls_extra_dice=False,
    joins_drops=True,
    lacks=(
        _NOT_ASCII,
        r"\{|\[\[|df|[a-z]\s*\(|\)d",  # Braces, inline rolls, Fudge dice, functions and computed dice.
        r"(?<![<>=!])=(?!=)",
        r"[a-z](?![a-z0-9%]|[<>][0-9])",  # An option's number must follow it directly.
        r"[0-9%)\]]\s+[a-z]",
    ),
)
DIALECTS = {"peluang": PELUANG, "roll20": ROLL20, "foundry": FOUNDRY, "avrae": AVRAE}

# What other rollers have and we lack, by the pattern that it starts with.
UNSUPPORTED_OPTIONS = {
    r"x[0-9]+[<>=]": Message("explosions with a cap, as Foundry has them (to multiply, write *)"),
    r"!p(?![hl])": Message("penetrating dice"),
    r"xo|ra(?![a-z])": Message("dice that explode only once"),
    r"mt?(?![a-z])": Message("matching dice"),
    r"ms|sf": Message("margins of success and subtracted failures"),
    r"even|odd": Message("counting even or odd dice"),
    r"cf": Message("counting failures alone"),
    r"[kp](?=[<>0-9])": Message("keeping or dropping dice by their value"),
}
UNSUPPORTED_FORMS = {
    r"[@%?&]\{[^}]*\}?|@[a-z.]+": Message("values from a character sheet or a macro"),
    r"\*\*|\^": Message("powers"),
    r"%": Message("remainders"),
    r"(?<=[0-9])[.,][0-9]+|\.[0-9]+": Message("decimal numbers"),
    r"abs(?=\()": Message("absolute values"),
    r"(?<=[0-9])t(?=\[)": Message("rollable tables"),
}
