"""The guide's tables, calculators and experiments."""

from collections.abc import Callable
from fractions import Fraction

from peluang import coins, dice
from peluang.dice.counting import at_least_once
from peluang.experiments import AfterStreaks, Runs
from peluang_site.views.language import _, number, percent, short
from peluang_site.views.markup import Node, disclosure, facts, h, table
from peluang_site.views.odds import odds_chart, odds_table, one_in, precise_percent


def _d20s() -> dict[str, str]:
    return {_("One d20"): "d20", _("Advantage"): "2d20kh1", _("Disadvantage"): "2d20kl1"}


def heads_table() -> Node:
    rows = [(number(n), percent(p := coins.heads_in_a_row(n), 3), one_in(p)) for n in (1, 2, 3, 4, 5, 7, 10)]
    return table(_("Heads in a row"), [_("Heads in a row"), _("Chance"), _("That is")], rows)


def sixes_table() -> Node:
    rows = [(number(rolls), percent(at_least_once(6, rolls))) for rolls in (1, 2, 3, 4, 6, 8)]
    return table(_("At least one six"), [_("Rolls"), _("At least one six")], rows)


def two_dice() -> list[Node]:
    named = {text: dice.odds(text) for text in ("2d6", "d12")}
    rows = [(number(total), f"{chance * 36}/36", percent(chance)) for total, chance in named["2d6"].items()]
    ways = table("2d6", [_("Total"), _("Ways"), _("Chance")], rows)
    return [
        odds_chart(named),
        disclosure(_("The 2d6 table"), ways),
        disclosure(_("As a table"), odds_table(named)),
    ]


def advantage_table() -> Node:
    every = [dice.odds(text) for text in _d20s().values()]
    rows = [
        [_("{value} or more", value=n), *(precise_percent(odds.at_least(n)) for odds in every)]
        for n in (11, 15)
    ]
    rows += [
        ["20", *(precise_percent(odds[20]) for odds in every)],
        [_("Mean"), *(short(odds.mean(), 3) for odds in every)],
    ]
    return table(_("Advantage"), [_("Result"), *_d20s()], rows)


def _answer(label: str, chance: Fraction) -> Node:
    return facts((label, precise_percent(chance)), (_("That is"), one_in(chance)))


def _between(tosses: int, least: int, most: int) -> Node:
    return facts((_("Chance"), precise_percent(coins.heads_between(tosses, least, most))))


def _total(count: int, sides: int, least: int) -> Node:
    odds = dice.odds(f"{count}d{sides}")
    return facts((_("Chance"), precise_percent(odds.at_least(least))), (_("Mean"), short(odds.mean())))


# Each takes the numbers in its steppers.
CALCULATORS: dict[str, Callable[..., Node]] = {
    "heads": lambda count: _answer(_("Chance"), coins.heads_in_a_row(count)),
    "run": lambda tosses, length: facts((_("Chance"), precise_percent(coins.run_chance(tosses, length)))),
    "between": _between,
    "once": lambda sides, rolls: facts(
        (_("At least once"), precise_percent(at_least_once(sides, rolls))),
        (_("Never"), precise_percent(1 - at_least_once(sides, rolls))),
    ),
    "total": _total,
    "target": lambda need: facts(
        *((name, precise_percent(dice.odds(text).at_least(need))) for name, text in _d20s().items())
    ),
}


def after_streaks(found: AfterStreaks) -> Node:
    """What followed three heads in a row, in words."""
    text = _(
        "Three heads in a row came up {count} times. The next toss was heads in {share} of them.",
        count=found.streaks,
        share=percent(found.share_of_heads),
    )
    return h("p", text)


def longest_run(found: Runs) -> list[Node]:
    """A dot for each toss, with the longest run marked, and the chance of such a run."""
    dots = []
    for at, run in enumerate(found.runs):
        selector = "span.heads" if run[0] else "span"
        if at == found.longest_at:
            selector += ".longest"
        dots += [h(selector) for _toss in run]
    text = _(
        "The longest run was {length}. One at least that long has a chance of {chance}.",
        length=len(found.runs[found.longest_at]),
        chance=percent(found.chance),
    )
    return [h("div.tosses", dots, aria_hidden="true"), h("p", text)]


def picked_option(option: int) -> Node:
    """The option that was drawn."""
    return h("p.headline", _("Option {number}. The first result stands.", number=option))


def face_counts(counts: dict[int, int]) -> Node:
    """Each face of a die, with how often it came up."""
    return facts(*((number(face), number(count)) for face, count in counts.items()))
