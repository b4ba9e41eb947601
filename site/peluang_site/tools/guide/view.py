"""The guide's experiments, and the tables that the build puts among its prose."""

from peluang import coins, dice
from peluang.dice.counting import at_least_once
from peluang.experiments import Runs, Tally
from peluang_site.tools.guide.calculators_view import calculators, d20_notations
from peluang_site.tools.guide.model import Guide, Try
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _, number, percent, short
from peluang_site.views.markup import Child, Node, disclosure, h, table, with_classes
from peluang_site.views.odds import odds_chart, odds_table, one_in, precise_percent
from peluang_site.widgets.experiment import view as experiment


def view(model: Guide) -> list[Node]:
    return [
        *calculators(model.fields),
        *_buttons(),
        _answer("fallacy", _after_streaks(model.after_streaks) if model.after_streaks else None),
        _answer("runs", _longest_run(model.runs) if model.runs else None),
        _answer("decide", _picked_option(model.option) if model.option else None),
        _answer("spread", _face_counts(model.faces) if model.faces else None),
    ]


@remembered
def _buttons() -> list[Node]:
    labels = {
        "fallacy": _("Toss 4,000 coins: what follows three heads?"),
        "runs": _("Toss 100 coins"),
        "decide": _("Pick one of five options"),
        "spread": _("Roll 6,000 dice and count each face"),
    }
    return [
        button(label, "", id=f"{name}-button", data_experiment=name, sends=Try(name))
        for name, label in labels.items()
    ]


def _answer(name: str, content: Child) -> Node:
    """A new answer has little in common with the last, so it is quicker to replace it than to compare."""
    inside = h("div.stack", content, id=f"{name}-shown", data_replaced=True) if content else None
    return h("div", inside, id=f"{name}-answer", aria_live="polite")


@remembered
def _after_streaks(tally: Tally) -> list[Node]:
    """What followed three heads in a row, in words and as a chart."""
    text = _(
        "Three heads in a row came up {count} times. The next toss was heads in {share} of them.",
        count=tally.throws,
        share=percent(tally.share(1)),
    )
    return [h("p", text), *experiment.chart_and_table(tally, _("The next toss: 0 is tails, 1 is heads"))]


@remembered
def _longest_run(found: Runs) -> list[Node]:
    """A dot for each toss, with the longest run marked, and the chance of such a run."""
    dots = []
    for at, run in enumerate(found.runs):
        selector = with_classes("span", heads=run[0], longest=at == found.longest_at)
        dots += [h(selector) for _toss in run]
    text = _(
        "The longest run was {length}. One at least that long has a chance of {chance}.",
        length=len(found.runs[found.longest_at]),
        chance=percent(found.chance),
    )
    return [h("div.tosses", dots, aria_hidden="true"), h("p", text)]


@remembered
def _picked_option(option: int) -> Node:
    """The option that was drawn."""
    return h("p.headline", _("Option {number}. The first result stands.", number=option))


@remembered
def _face_counts(tally: Tally) -> list[Node]:
    """How often each face of a die came up, over its exact chance."""
    return experiment.chart_and_table(tally, _("Face"))


def heads_table() -> Node:
    """A table of the chance of so many heads in a row."""
    rows = []
    for count in (1, 2, 3, 4, 5, 6, 7, 8, 10):
        chance = coins.heads_in_a_row(count)
        rows.append((number(count), percent(chance, 3), one_in(chance)))
    return table(_("Heads in a row"), [_("Heads in a row"), _("Chance"), _("That is")], rows)


def sixes_table() -> Node:
    """A table of the chance of at least one six in so many rolls."""
    rows = [(number(rolls), percent(at_least_once(6, rolls))) for rolls in (1, 2, 3, 4, 6, 8)]
    return table(_("At least one six"), [_("Rolls"), _("At least one six")], rows)


def two_dice() -> list[Node]:
    """A chart of 2d6 against a d12, the ways to make each total with 2d6, and the chart as a table."""
    named = {text: dice.odds(text) for text in ("2d6", "d12")}
    rows = [(number(total), f"{chance * 36}/36", percent(chance)) for total, chance in named["2d6"].items()]
    ways = table("2d6", [_("Total"), _("Ways"), _("Chance")], rows)
    return [
        odds_chart(named),
        disclosure(_("The 2d6 table"), ways),
        disclosure(_("As a table"), odds_table(named)),
    ]


def advantage_table() -> Node:
    """A table that sets one d20 beside advantage and disadvantage."""
    notations = d20_notations()
    columns = [dice.odds(text) for text in notations.values()]
    rows = []
    for target in (11, 15):
        chances = [precise_percent(odds.at_least(target)) for odds in columns]
        rows.append([_("{value} or more", value=target), *chances])
    twenties = [precise_percent(odds[20]) for odds in columns]
    rows.append(["20", *twenties])
    means = [short(odds.mean(), 3) for odds in columns]
    rows.append([_("Mean"), *means])
    return table(_("Advantage"), [_("Result"), *notations], rows)
