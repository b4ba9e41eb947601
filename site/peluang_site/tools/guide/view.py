"""The guide's tables, calculators and experiments."""

from collections.abc import Callable
from fractions import Fraction

from peluang import coins, dice
from peluang.dice.counting import at_least_once
from peluang.numbers import Request
from peluang.randomness import Source
from peluang_site.views.language import _, number, percent, short
from peluang_site.views.markup import Child, Node, facts, folded, h, table
from peluang_site.views.odds import fine, odds_chart, odds_table, one_in

TOSSES = 100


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
    return [odds_chart(named), folded(_("The 2d6 table"), ways), folded(_("As a table"), odds_table(named))]


def advantage_table() -> Node:
    every = [dice.odds(text) for text in _d20s().values()]
    rows = [[_("{value} or more", value=n), *(fine(odds.at_least(n)) for odds in every)] for n in (11, 15)]
    rows += [
        ["20", *(fine(odds[20]) for odds in every)],
        [_("Mean"), *(short(odds.mean(), 3) for odds in every)],
    ]
    return table(_("Advantage"), [_("Result"), *_d20s()], rows)


def _answer(label: str, chance: Fraction) -> Node:
    return facts((label, fine(chance)), (_("That is"), one_in(chance)))


def _between(tosses: int, least: int, most: int) -> Node:
    return facts((_("Chance"), fine(coins.heads_between(tosses, least, most))))


def _total(count: int, sides: int, least: int) -> Node:
    odds = dice.odds(f"{count}d{sides}")
    return facts((_("Chance"), fine(odds.at_least(least))), (_("Mean"), short(odds.mean())))


# Each takes the numbers in its steppers.
CALCULATORS: dict[str, Callable[..., Node]] = {
    "heads": lambda count: _answer(_("Chance"), coins.heads_in_a_row(count)),
    "run": lambda tosses, length: facts((_("Chance"), fine(coins.run_chance(tosses, length)))),
    "between": _between,
    "once": lambda sides, rolls: facts(
        (_("At least once"), fine(at_least_once(sides, rolls))),
        (_("Never"), fine(1 - at_least_once(sides, rolls))),
    ),
    "total": _total,
    "target": lambda need: facts(
        *((name, fine(dice.odds(text).at_least(need))) for name, text in _d20s().items())
    ),
}


def _after_three_heads(source: Source) -> Child:
    following = coins.after_heads(coins.toss(4000, source), 3)
    share = percent(Fraction(sum(following), len(following) or 1))
    return h(
        "p",
        _(
            "Three heads in a row came up {count} times. The next toss was heads in {share} of them.",
            count=len(following),
            share=share,
        ),
    )


def _longest_run(source: Source) -> Child:
    runs = coins.runs(coins.toss(TOSSES, source))
    longest = max(runs, key=len)
    dots = [h("span" + ".heads" * heads + ".longest" * (run is longest)) for run in runs for heads in run]
    text = _(
        "The longest run was {length}. One at least that long has a chance of {chance}.",
        length=len(longest),
        chance=percent(coins.run_chance(TOSSES, len(longest))),
    )
    return [h("div.tosses", dots, aria_hidden="true"), h("p", text)]


def _one_of_five(source: Source) -> Child:
    (picked,) = Request(1, 5, 1, distinct=False).draw(source)
    return h("p.headline", _("Option {number}. The first result stands.", number=picked))


def _spread(source: Source) -> Child:
    rolls = Request(1, 6, 6000, distinct=False).draw(source)
    return facts(*((number(face), number(rolls.count(face))) for face in range(1, 7)))


EXPERIMENTS: dict[str, Callable[[Source], Child]] = {
    "fallacy": _after_three_heads,
    "runs": _longest_run,
    "decide": _one_of_five,
    "spread": _spread,
}
