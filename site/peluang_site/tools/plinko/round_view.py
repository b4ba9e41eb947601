"""A round's result and arithmetic, and the rounds of this visit."""

import math
from collections.abc import Sequence
from fractions import Fraction

from peluang.plinko import odds, rules
from peluang.plinko.history import History
from peluang.plinko.rules import ROWS, Path
from peluang.plinko.wallet import Round
from peluang_site.tools.plinko.model import Settled
from peluang_site.tools.plinko.words import NOTHING, curve_name, times
from peluang_site.views.changes import remembered
from peluang_site.views.charts import MAX_BARS, Band, Series, chart, divide_rounding_up
from peluang_site.views.language import _, ngettext, number, percent, short
from peluang_site.views.markup import Node, facts, h, table, with_classes

# A chance under this reads better as "1 in 12" than as a percentage.
RARE = Fraction(1, 10)


@remembered
def this_round(falling: Round | None, last: Settled | None) -> list[Node]:
    """The result and the arithmetic of the ball that is falling, or else of the last one."""
    bits = "".join(map(str, last.round.path)) if last else None
    if falling:
        result = [h("p.headline", _("The ball is falling…"))]
        amounts, tape = _amounts(), _tape(falling.path)
    elif last:
        result = _result(last.round, last.credited)
        amounts, tape = _settled_amounts(*last), _tape(last.round.path)
    else:
        result = [h("p.headline", _("Choose a stake and drop the ball"))]
        amounts, tape = _amounts(), _tape(None)
    is_won = not falling and last is not None and last.is_win
    return [
        h(with_classes("div.card", won=is_won), result, id="result", data_path=bits),
        h("div", amounts, id="amounts", hidden=not falling and not last),
        # While the ball falls, the tape holds the steps that are still to come.
        h("div", tape, id="tape", aria_hidden="true" if falling else None),
    ]


@remembered
def this_visit(recent: Sequence[Settled], history: History) -> list[Node]:
    """The net of all rounds so far, their chart, and the last few."""
    net = h("strong", cut_short(history.net, 2, signed=True), id="visit-net")
    visit = h("div.stack", _visit(history) if recent else None, id="visit")
    rounds = h("div", _recent([settled.round for settled in recent]), id="recent")
    return [
        h("p", _("Net this visit"), ": ", net, id="net-line", hidden=not recent),
        h("section.card", h("h2.label", _("This visit")), visit, id="this-visit", hidden=not recent),
        h("section.card", h("h2.label", _("Recent rounds")), rounds, id="recent-rounds", hidden=not recent),
    ]


def _tape_row(cells: Sequence[object]) -> Node:
    return h("tr", [h("td", str(cell)) for cell in cells])


@remembered
def _tape(path: Path | None) -> Node:
    """A table of the arithmetic of each step. With no path, its cells hold dots."""
    head = [_("bit"), "v", _("rem."), _("score")]
    if path:
        rows = [_tape_row([step.bit, step.value, step.remainder, step.score]) for step in rules.steps(path)]
    else:
        rows = [_tape_row(["·"] * len(head))] * ROWS
    return h(
        "table.tape",
        h("caption.unseen", _("The steps of the ball")),
        h("thead", h("tr", [h("th", name, scope="col") for name in head])),
        h("tbody", rows),
    )


def summary(played: Round, balance: int) -> str:
    """What a screen reader says when the ball has landed."""
    result = _(
        "Score {score} · {curve} {multiplier}",
        score=rules.score(played.path),
        curve=curve_name(played.curve),
        multiplier=times(played.multiplier, 3),
    )
    return _("{result}. Net {net}. Balance {balance}.", result=result, net=_net(played), balance=balance)


def _result(played: Round, credited: int) -> list[Node]:
    """The multiplier and the coins, and under them how rare the score was and what was staked."""
    note = _("Stake {stake}", stake=played.stake) + " · " + curve_name(played.curve)
    if credited > played.gross:  # The carried fraction has filled up.
        note = _("{coins} + 1 from fractions", coins=credited - 1)
    return [
        h("strong", times(played.multiplier)),
        h("strong", ngettext("{count} coin", "{count} coins", credited)),
        h("span.hint", _rarity(played)),
        h("span.hint", note),
    ]


def _rarity(played: Round) -> str:
    score = rules.score(played.path)
    or_less = odds.chance_between(0, score)
    or_more = odds.chance_between(score, max(rules.score_counts()))
    if or_more < RARE:
        return _("Score {score} · only 1 in {count}", score=score, count=round(1 / or_more))
    if or_more < or_less:
        return _("Score {score} · top {share}", score=score, share=percent(or_more, 0))
    return _("Score {score} · bottom {share}", score=score, share=percent(or_less, 0))


def cut_short(coins: Fraction, decimals: int, signed: bool = False) -> str:
    """An amount rounded down, so that a carried 0.9996 never reads as a whole coin."""
    return number(Fraction(math.floor(coins * 10**decimals), 10**decimals), decimals, signed=signed)


def _net(played: Round) -> str:
    return cut_short(played.net, 2, signed=True)


def _amounts(figures: Sequence[str] = (NOTHING,) * 5) -> Node:
    """A round's stake, and its gross, credited, carried and net amounts."""
    labels = (_("Stake"), _("Gross"), _("Credited"), _("Carried"), _("Net"))
    return facts(*zip(labels, figures, strict=True))


def _settled_amounts(played: Round, credited: int, carried: Fraction) -> Node:
    """The amounts of a round that has been paid."""
    gross = cut_short(played.gross, 3)
    return _amounts([number(played.stake), gross, number(credited), cut_short(carried, 3), _net(played)])


def _recent(rounds: Sequence[Round]) -> Node:
    """A table of the rounds."""
    head = [_("Curve"), _("Stake"), _("Score"), _("Multiplier"), _("Net")]
    rows = []
    for played in rounds:
        curve = curve_name(played.curve)
        score = rules.score(played.path)
        rows.append([curve, str(played.stake), str(score), times(played.multiplier), _net(played)])
    return table(_("Recent rounds"), head, rows)


def _visit(history: History) -> list[Node]:
    """The balance round by round, over the expected line and two standard deviations either side of it."""
    last = len(history.moments) - 1
    shown = {at: history.moments[at] for at in range(last, -1, -divide_rounding_up(last + 1, MAX_BARS))}
    series = [
        Series(_("Balance"), {at: moment.coins for at, moment in shown.items()}, line=True),
        Series(_("Expected"), {at: moment.expected for at, moment in shown.items()}, line=True),
    ]
    band = Band(
        _("±2 standard deviations"),
        {at: moment.expected - 2 * moment.deviation for at, moment in shown.items()},
        {at: moment.expected + 2 * moment.deviation for at, moment in shown.items()},
    )
    lesson = _(
        "Of the {staked} coins that you staked, 96% comes back on average: {expected}. You got {returned}. About 19 visits in 20 end inside the band.",  # noqa: E501
        staked=history.staked,
        expected=number(history.staked + history.expected_net, 1),
        returned=number(history.staked + history.net, 1),
    )
    return [
        facts((_("Rounds"), number(last)), (_("Best score"), str(history.best_score))),
        chart(_("The balance after each round"), series, x_title=_("Rounds"), y_text=short, band=band),
        h("p.hint", lesson),
    ]
