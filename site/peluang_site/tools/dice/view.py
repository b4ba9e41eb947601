"""A dice expression in words, and its odds."""

from collections.abc import Mapping

from peluang import dice
from peluang.dice.distribution import Odds
from peluang.dice.notation import FUDGE, parse
from peluang.dice.tree import Condition, Expression, Group, Keep, Negation, Operation, groups
from peluang_site.views.language import _, listed, ngettext, number, short
from peluang_site.views.markup import Node, facts, h
from peluang_site.views.odds import odds_chart, precise_percent
from peluang_site.widgets.dice_faces import view as dice_faces

DEFAULT = "2d6"
SIDES = (4, 6, 8, 10, 12, 20, 100)


def _condition(condition: Condition) -> str:
    value = condition.target
    return {
        "=": number(value),
        "<": _("under {value}", value=value),
        ">": _("over {value}", value=value),
        "<=": _("{value} or less", value=value),
        ">=": _("{value} or more", value=value),
    }[condition.symbol]


def _keep(keep: Keep) -> str:
    count = keep.amount
    if keep.keeping:
        return (
            _("keep the highest {count}", count=count)
            if keep.highest
            else _("keep the lowest {count}", count=count)
        )
    return (
        _("drop the highest {count}", count=count)
        if keep.highest
        else _("drop the lowest {count}", count=count)
    )


def _group(group: Group) -> str:
    if group.faces == FUDGE:
        parts = [ngettext("{count} Fudge die (−1, 0, +1)", "{count} Fudge dice (−1, 0, +1)", group.dice)]
    else:
        parts = [
            ngettext(
                "{count} die of {sides} sides",
                "{count} dice of {sides} sides",
                group.dice,
                sides=len(group.faces),
            )
        ]
    if group.reroll:
        faces = _condition(group.reroll)
        parts.append(
            _("reroll {faces} once", faces=faces)
            if group.once
            else _("reroll {faces} every time", faces=faces)
        )
    if group.explode == "!":
        parts.append(_("the top face rolls an extra die (at most {depth} times)", depth=group.depth))
    elif group.explode:
        parts.append(
            _("the top face adds another roll to that die (at most {depth} times)", depth=group.depth)
        )
    if group.keep:
        parts.append(_keep(group.keep))
    if group.success:
        parts.append(_("count those that show {faces}", faces=_condition(group.success)))
    return listed(parts)


def _operand(part: Expression, bare: str) -> str:
    plain = (
        isinstance(part, int)
        or (isinstance(part, Group) and part == Group(part.dice, part.faces))
        or (isinstance(part, Operation) and part.symbol in bare)
    )
    return in_words(part) if plain else f"({in_words(part)})"


def in_words(expression: Expression) -> str:
    if isinstance(expression, int):
        return number(expression)
    if isinstance(expression, Group):
        return _group(expression)
    if isinstance(expression, Negation):
        return _("the negative of {value}", value=_operand(expression.operand, ""))
    symbol = expression.symbol
    a, b = _operand(expression.left, "+-" if symbol in "+-" else "*"), _operand(expression.right, "")
    if symbol in "+-":
        return _("{a} plus {b}", a=a, b=b) if symbol == "+" else _("{a} minus {b}", a=a, b=b)
    return _("{a} times {b}", a=a, b=b) if symbol == "*" else _("{a} divided by {b}, rounded down", a=a, b=b)


def at_rest(text: str) -> list[Node]:
    """The dice before a roll, with their top faces up."""
    every = [group for group in groups(parse(text)) for _ in range(group.dice)]
    return [
        dice_faces.face(group._replace(success=None), group.faces[-1])
        for group in every[: dice_faces.MAX_DRAWN]
    ]


def luck(odds: Odds | None = None, total: int | None = None) -> Node:
    if odds is None or total is None:
        return facts((_("At most"), "–"), (_("Exactly"), "–"), (_("At least"), "–"))
    return facts(
        (f"{_('At most')} {number(total)}", precise_percent(odds.at_most(total))),
        (f"{_('Exactly')} {number(total)}", precise_percent(odds[total])),
        (f"{_('At least')} {number(total)}", precise_percent(odds.at_least(total))),
    )


def overview(named: Mapping[str, Odds], marked: int | None = None) -> list[Node]:
    def both(figures: list[str]) -> str:
        return " / ".join(figures)

    every = named.values()
    parts = [
        odds_chart(named, marked),
        facts(
            (_("Mean"), both([short(odds.mean(), 3) for odds in every])),
            (_("Spread (σ)"), both([short(odds.deviation()) for odds in every])),
            (_("Range"), both([f"{number(min(odds))}…{number(max(odds))}" for odds in every])),
        ),
    ]
    if len(named) == 2:
        (a, first), (b, second) = named.items()
        wins, losses = first.beats(second), second.beats(first)
        text = _(
            "Rolled together, {a} is higher {wins} of the time and {b} {losses}. They tie {ties}.",
            a=a, b=b, wins=precise_percent(wins), losses=precise_percent(losses), ties=precise_percent(1 - wins - losses),
        )  # fmt: skip
        parts.append(h("p.hint", text))
    return parts


def first_overview() -> list[Node]:
    return overview({DEFAULT: dice.odds(DEFAULT)})
