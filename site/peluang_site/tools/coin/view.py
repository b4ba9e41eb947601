"""The parts of the coin's page. A toss is `True` for heads."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from peluang import coins
from peluang_site.tools.coin.model import Coin, Toss, subject
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.language import _, ngettext, number, percent
from peluang_site.views.markup import Node, facts, h
from peluang_site.widgets.experiment import view as experiment
from peluang_site.widgets.experiment.model import Counts
from peluang_site.widgets.undo import stack

_STAR = "M50 20l6.5 14 15 1.8-11 10.4 2.9 15-13.4-7.4-13.4 7.4 2.9-15-11-10.4 15-1.8z"


def view(model: Coin) -> list[Node]:
    counts = Counter(model.experiments.counts.get(model.coins, {}))
    if model.is_flying:  # The tally has the toss already, but must not give it away.
        counts -= Counter([model.tossed.count(True)])
    has_landed = model.tossed and not model.is_flying
    return [
        _coins(model.tossed, model.coins),
        h("p.verdict", verdict(model.tossed) if has_landed else None, id="result"),
        _form(model.fields.text("count")),
        h("div.card", totals(counts, model.coins), id="totals", hidden=not counts),
        _experimenting(model, counts),
        stack.bar(model.undos),
    ]


def _experimenting(model: Coin, counts: Counts) -> Node:
    """The chart is made only while its fold is open."""
    is_open = model.fields.is_on("experimenting")
    panel = experiment.panel(subject(model.coins).exact, counts, titles(model.coins) if is_open else None)
    return controls.fold("experimenting", _("Experiment: throw many times"), is_open, panel, kind="card")


def titles(count: int) -> experiment.Titles:
    """What the experiment with so many coins is called."""
    return experiment.Titles(ngettext("{count} coin", "{count} coins", count), _("Number of heads"))


@remembered
def _form(typed: str) -> Node:
    stepper = controls.stepper("count", _("Coins"), typed, 1, coins.MAX_COINS)
    toss = controls.button(_("Toss"), "primary", id="toss", sends=Toss())
    return h("div", h("div.row", stepper, toss), controls.error_line("form-error"), id="tossing")


@remembered
def _coins(tossed: Sequence[bool], count: int) -> Node:
    return h("div", map(coin, tossed) if tossed else [untossed_coin()] * count, id="coins")


def side_name(heads: bool) -> str:
    """The word for heads, or for tails."""
    return _("Heads") if heads else _("Tails")


def _side(heads: bool) -> Node:
    if heads:
        selector, emblem = "svg.heads", h("path", d=_STAR)
    else:
        selector, emblem = "svg.tails", h("text.value", "1", x=50, y=58)
    return h(
        selector,
        h("circle.rim", cx=50, cy=50, r=48),
        h("circle.field", cx=50, cy=50, r=41),
        emblem,
        h("text", side_name(heads).upper(), x=50, y=77),
        viewBox="0 0 100 100",
    )


def coin(heads: bool) -> Node:
    """A coin with the given side up. The other side is behind it, and shows as it spins."""
    return h("div.coin", _side(heads), _side(not heads), role="img", aria_label=side_name(heads))


def untossed_coin() -> Node:
    """A coin that shows neither side, so that it cannot be taken for a toss."""
    rims = [h("circle.rim", cx=50, cy=50, r=48), h("circle.field", cx=50, cy=50, r=41)]
    side = h("svg.heads", rims, h("text.value", "?", x=50, y=65), viewBox="0 0 100 100")
    return h("div.coin", side, side, aria_hidden="true")


def summary(tossed: Sequence[bool]) -> str:
    """A toss in words: the side of one coin, or how many of several show each side."""
    if len(tossed) == 1:
        return side_name(tossed[0])
    return _("Heads {heads}, tails {tails}", heads=tossed.count(True), tails=tossed.count(False))


def verdict(tossed: Sequence[bool]) -> list[Node]:
    """A toss in words, and the chance of that number of heads."""
    chance = coins.heads_odds(len(tossed))[tossed.count(True)]
    return [h("strong", summary(tossed)), h("span", percent(chance), title=_("Chance"))]


def _count_and_share(count: int, total: int) -> str:
    if total == 0:
        return "0"
    return f"{number(count)} · {percent(Fraction(count, total))}"


@remembered
def totals(counts: Counts, coins_a_toss: int) -> Node:
    """The heads and the tails so far, each with its share, and their sum."""
    tossed = coins_a_toss * sum(counts.values())
    heads = sum(outcome * times for outcome, times in counts.items())
    tails = tossed - heads
    return facts(
        (_("Heads"), _count_and_share(heads, tossed)),
        (_("Tails"), _count_and_share(tails, tossed)),
        (_("Coins tossed"), number(tossed)),
    )
