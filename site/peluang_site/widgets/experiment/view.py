"""A tally as bars, over the exact chances as a line."""

from peluang.experiments import Tally
from peluang.text import spreadsheet
from peluang_site.views.charts import Series, chart
from peluang_site.views.language import _, number, percent, short
from peluang_site.views.markup import Node, disclosure, facts, h, table

MAX_ROWS = 200


def _head(x_title: str) -> list[str]:
    return [x_title, _("Times"), _("Your throws"), _("Exact chance")]


def figures(tally: Tally) -> Node:
    """How many throws there have been, and their mean beside the exact one."""
    return facts(
        (_("Throws"), number(tally.throws)),
        (_("Your mean"), short(tally.mean(), 3) if tally.throws else "–"),
        (_("Exact mean"), short(tally.exact.mean(), 3) if tally.exact else "–"),
    )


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


def as_csv(tally: Tally, x_title: str) -> str:
    """Each outcome's count, beside the count that its exact chance would give."""
    rows = [[x_title, _("Times"), _("Expected")]]
    for outcome in tally.outcomes():
        expected = f"{tally.chance(outcome) * tally.throws:.2f}" if tally.exact else ""
        rows.append([str(outcome), str(tally.counts[outcome]), expected])
    return spreadsheet.to_csv(rows)
