"""The parts of the teams' page, with days to tick in place of a number of teams."""

from peluang_site.tools.teams import result_view
from peluang_site.tools.teams import view as teams
from peluang_site.tools.teams.model import Teams, TickDay
from peluang_site.views import controls
from peluang_site.views.faults import Fault, with_fault
from peluang_site.views.language import _
from peluang_site.views.markup import Node, h

LETTERS_OF_A_DAY = 3
_REPLACED = ("mode-choice", "amount-box", "form-error")


def view(model: Teams) -> list[Node]:
    shared = [part for part in teams.view(model) if part.attributes["id"] not in _REPLACED]
    fault = Fault("days", model.failure) if model.failure else None
    days = with_fault([_days(model.names.plan.days), controls.error_line("form-error")], fault)
    return [*days, _hint(model), *shared]


def _hint(model: Teams) -> Node:
    names, said = model.names, None
    if names.split and names.split.days != names.plan.days:
        said = _("Tap Shuffle to make a rota for these days.")
    elif not model.listing.is_example and not names.columns:
        said = _("To mix boys and girls, paste a table with a column of L/P or M/F.")
    return h("p.hint.setup", said, id="rota-hint", hidden=not said)


def _days(chosen: tuple[int, ...]) -> Node:
    ticks = []
    for day, name in enumerate(result_view.day_names(range(7))):
        box = h(
            "input",
            type="checkbox",
            id=f"day-{day}",
            checked=day in chosen,
            aria_label=name,
            sends=TickDay(day),
        )
        ticks.append(h("label", box, h("span", name[:LETTERS_OF_A_DAY])))
    legend = h("legend.unseen", _("Days"))
    return h("fieldset.segments.setup", legend, h("div", ticks), id="days", aria_describedby="form-error")
