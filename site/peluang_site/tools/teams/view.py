"""The parts of the teams' page."""

from peluang.lists import splitting
from peluang.lists.model import NameList
from peluang.names.model import MAX_NAMES, Person
from peluang.teams import problem
from peluang_site.tools.teams import result_view, saved_view, settings_view
from peluang_site.tools.teams.model import (
    ApplyTitles,
    DownloadResult,
    FitIn,
    Shuffle,
    Teams,
)
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, square
from peluang_site.views.faults import Fault, with_fault
from peluang_site.views.language import _
from peluang_site.views.markup import Node, h, icon
from peluang_site.widgets.handover.parcels import Carry
from peluang_site.widgets.name_list import view as name_list
from peluang_site.widgets.undo import stack


def view(model: Teams) -> list[Node]:
    fault = Fault("amount", model.failure) if model.failure else None
    amount = [_amount(model.fields.text("amount"), model.is_order), controls.error_line("form-error")]
    names = model.names
    has_something_to_keep = bool(names.history or (names.split and names.plan.days))
    return [
        _mode(model.fields.text("mode")),
        *with_fault(amount, fault),
        shuffle_button(model.is_searching),
        _projected_save_button(model.names),
        name_list.next_step(model.listing, has_something_to_keep),
        saved_view.shelf(names.history, names.forgotten, names.split.id if names.split else ""),
        _shown(model),
        _weights_note(model.names.people),
        settings_view.wishes(model),
        stack.bar(model.undos),
    ]


@remembered
def _mode(chosen: str) -> Node:
    choices = {"teams": _("Number of teams"), "size": _("People per team"), "order": _("Random order")}
    return h("div.setup", controls.segments("mode", _("Split by"), choices, chosen, False), id="mode-choice")


@remembered
def _amount(typed: str, is_order: bool) -> Node:
    stepper = controls.stepper("amount", _("How many"), typed, 1, MAX_NAMES)
    return h("fieldset.unlabelled.setup", stepper, id="amount-box", disabled=is_order)


def shuffle_button(is_searching: bool) -> Node:
    busy = "true" if is_searching else None
    return button(_("Shuffle"), "primary", id="split", data_once=True, aria_busy=busy, sends=Shuffle())


def _shown(model: Teams) -> Node:
    """The list's last result, or the plan's empty cards until there is one."""
    names = model.names
    if names.split:
        heading = result_view.heading(names, names.split)
        result = result_view.cards(names, names.split, model.picked)
    else:
        heading = ""
        count = model.planned_teams
        result = result_view.waiting(
            problem.sizes(len(names.present), count) if count else [], names.plan.days
        )
    return h(
        "div",
        h("p", heading, id="result-heading"),
        h("div.stage.tray", result),
        _about_result(names),
        id="shown",
        data_searching=model.is_searching,
    )


def _projected_save_button(names: NameList) -> Node:
    if not names.split:
        return h("span", id="use-projected", hidden=True)
    return saved_view.save_button(splitting.is_used(names, names.split), "use-projected", "projector-only")


@remembered
def _about_result(names: NameList) -> Node:
    split = names.split
    if not split:
        return h("div.stack.setup", id="about-result", hidden=True)
    is_used = splitting.is_used(names, split)
    outdated = h(
        "div.notice.with-buttons",
        h("p", _("The list has changed since this result.")),
        button(_("Fit it to the list"), id="fit-in", sends=FitIn()),
        id="outdated",
        hidden=not splitting.is_outdated(names, split),
    )
    csv = square(_("Download as CSV"), "download", id="csv", data_once=True, sends=DownloadResult())
    has_other_titles = bool(names.plan.titles) and splitting.titles(names, split) != names.plan.titles
    retitle = button(_("Use the team names that are typed now"), id="apply-titles", sends=ApplyTitles())
    to_tournament = button(
        [icon("tournament"), _("Make a tournament of them")], id="to-tournament", sends=Carry("tournament")
    )
    return h(
        "div.stack.setup",
        outdated,
        saved_view.actions(split, is_used, csv),
        retitle if has_other_titles and not split.is_order else None,
        h("div.stack", result_view.fairness(names, split), id="fairness"),
        h("p.hint", _("Tap two names to swap them."), id="swap-hint", hidden=split.is_order),
        h("div.actions", to_tournament, hidden=split.is_order or bool(split.days)),
        id="about-result",
    )


@remembered
def _weights_note(people: tuple[Person, ...]) -> Node:
    has_weights = any(person.written != person.name for person in people)
    note = _("Weights such as *3 count on the wheel. Here, each name counts once.")
    return h("p.notice", note, id="weights-note", hidden=not has_weights)
