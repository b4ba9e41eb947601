"""A tally as bars, over the exact chances as a line."""

from typing import NamedTuple

from peluang.dice.distribution import Odds
from peluang.experiments import BATCHES, Tally
from peluang.text import spreadsheet
from peluang_site.loop.requests import DownloadCsv
from peluang_site.views.changes import remembered
from peluang_site.views.charts import Series, chart
from peluang_site.views.controls import button, projector_switch
from peluang_site.views.language import _, decimal_mark, number, percent, short
from peluang_site.views.markup import Node, disclosure, facts, h, icon, table
from peluang_site.widgets.experiment.model import Counts, Export, Reset, Throw

MAX_ROWS = 200


class Titles(NamedTuple):
    """What is thrown, such as "3 coins", and what is counted, such as "Number of heads"."""

    subject: str
    x_axis: str


@remembered
def panel(exact: Odds | None, counts: Counts, titles: Titles | None) -> Node:
    """The buttons and the chart. With no titles there is nothing to throw, and so no chart."""
    tally = Tally(exact, counts)
    shown = [figures(tally), chart_and_table(tally, titles.x_axis)] if titles else None
    return h(
        "div.experiment",
        h("p.projector-only", titles.subject if titles else "", id="experiment-title"),
        _batch_buttons(),
        h("div", shown, id="tally"),
        _tally_buttons(tally.throws > 0),
        id="experiment",
    )


@remembered
def _batch_buttons() -> Node:
    buttons = []
    for times in BATCHES:
        label = _("Throw {times} times", times=times)
        buttons.append(
            button(f"+{number(times)}", "", data_throws=times, aria_label=label, sends=Throw(times))
        )
    return h("div.row", buttons, role="group", aria_label=_("Throw many times"))


@remembered
def _tally_buttons(has_throws: bool) -> Node:
    return h(
        "div.actions.spread",
        button(_("Reset the tally"), "small", has_throws, id="reset", sends=Reset()),
        button(
            [icon("download"), "CSV"], "small", has_throws, id="tally-csv", data_once=True, sends=Export()
        ),
        projector_switch(),
    )


def _head(x_title: str) -> list[str]:
    return [x_title, _("Times"), _("Your throws"), _("Exact chance")]


def figures(tally: Tally) -> Node:
    """How many throws there have been, and their mean beside the exact one."""
    pairs = []
    if tally.throws:
        pairs += [(_("Throws"), number(tally.throws)), (_("Your mean"), short(tally.mean(), 3))]
    if tally.exact:
        pairs.append((_("Exact mean"), short(tally.exact.mean(), 3)))
    return facts(*pairs)


def chart_and_table(tally: Tally, x_title: str) -> list[Node]:
    """The chart, with the same as a table if that is not too long."""
    outcomes = tally.outcomes()
    if not outcomes:
        return []
    label = _("Your throws against the exact chances")
    series = [Series(_("Your throws"), {outcome: tally.share(outcome) for outcome in outcomes})]
    if tally.exact:
        chances = {outcome: tally.chance(outcome) for outcome in outcomes}
        series.append(Series(_("Exact chance"), chances, line=True))
    nodes = [chart(label, series, x_title=x_title, averaged=True)]
    if len(outcomes) <= MAX_ROWS:
        rows = []
        for outcome in outcomes:
            exact = percent(tally.exact[outcome], 2) if tally.exact else "–"
            rows.append(
                (number(outcome), number(tally.counts[outcome]), percent(tally.share(outcome)), exact)
            )
        nodes.append(h("div.setup", disclosure(_("As a table"), table(label, _head(x_title), rows))))
    return nodes


def as_file(tally: Tally, titles: Titles) -> DownloadCsv:
    """Each outcome's count, beside the count that its exact chance would give."""
    rows = [[titles.x_axis, _("Times"), _("Expected")]]
    for outcome in tally.outcomes():
        expected = f"{tally.chance(outcome) * tally.throws:.2f}" if tally.exact else ""
        rows.append([str(outcome), str(tally.counts[outcome]), spreadsheet.Figure(expected)])
    return DownloadCsv(titles.subject, spreadsheet.to_csv(rows, decimal_mark()))
