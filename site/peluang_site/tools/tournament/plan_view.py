"""A new tournament: its format, the button that draws it, and its options."""

from collections.abc import Mapping

from peluang.errors import InputError
from peluang.tournament import drawing
from peluang.tournament.model import GROUPS, KNOCKOUT, LEAGUE, MAX_ENTRANTS, MAX_TITLE_LENGTH, Rules
from peluang_site.tools.tournament import planning
from peluang_site.tools.tournament.model import Cup, MakeDraw, SetRule, TapSeed
from peluang_site.views import controls
from peluang_site.views.controls import button, tick
from peluang_site.views.faults import FieldError
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import _, ngettext, number, say
from peluang_site.views.markup import Child, Node, disclosure, h, icon
from peluang_site.widgets.grouping import view as grouping
from peluang_site.widgets.kept.tournaments import FORMAT_NAMES


def choice(model: Cup) -> Node:
    """The three formats, each with its number of matches."""
    count = len(planning.entrants(model))
    chosen = planning.chosen_format(model.draft, count)
    formats = [_format(model.draft, each, count, each == chosen) for each in FORMAT_NAMES]
    draw = button(
        _("Make the draw"),
        "primary",
        id="draw",
        data_once=True,
        aria_busy="true" if model.is_drawing else None,
        aria_describedby="draw-error",
        sends=MakeDraw(),
    )
    return h(
        "section.controls",
        h(
            "fieldset.stage.dark.cup",
            h("legend.unseen", _("Format")),
            h(
                "h2",
                icon("tournament"),
                ngettext("{count} entrant", "{count} entrants", count),
                id="entrant-count",
            ),
            h("div", formats, id="formats"),
        ),
        h("div.actions", draw, controls.projector_switch()),
        controls.error_line("draw-error"),
        _source(model),
        id="lead",
        data_state="teams" if planning.is_of_teams(model) else "new",
    )


def _format(draft: Fields, name: str, count: int, is_chosen: bool) -> Node:
    radio = h(
        "input",
        type="radio",
        name="format",
        value=name,
        checked=is_chosen,
        autocomplete="off",
        sends=Typed("format"),
    )
    return h(
        "label",
        radio,
        h("strong", say(FORMAT_NAMES[name])),
        h("span", _matches(draft.put("format", name), count)),
    )


def _matches(draft: Fields, count: int) -> str:
    """How many matches the fields give, or nothing if they give no tournament."""
    chosen = planning.chosen_format(draft, count)
    try:
        groups = planning.group_count(draft, count)
        drawing.check_groups(count, groups)
    except (FieldError, InputError):
        return "–"
    return ngettext(
        "{count} match", "{count} matches", drawing.match_count(chosen, count, groups, planning.rules(draft))
    )


def _source(model: Cup) -> Child:
    if not planning.has_teams(model):
        return None
    sources = {"names": _("The list’s names"), "teams": _("The groups that you made")}
    is_of_teams = planning.is_of_teams(model)
    teams = [h("li", h("strong", name), " ", members) for name, members in planning.entrants(model).values()]
    return h(
        "div.stack.setup",
        controls.segments(
            "from", _("Entrants"), sources, "teams" if is_of_teams else "names", labelled=False
        ),
        h("ol.card", teams, id="from-teams") if is_of_teams else None,
    )


def options(model: Cup) -> Node:
    """Each option shows only in the formats that have it."""
    draft = model.draft
    names = planning.labels(model)
    chosen = planning.chosen_format(draft, len(names))
    title = controls.text_field(
        "title", _("Title (optional)"), draft.text("title"), maxlength=MAX_TITLE_LENGTH
    )
    groups = controls.stepper(
        "group-count",
        _("Number of groups"),
        planning.groups_text(draft, len(names)),
        2,
        MAX_ENTRANTS // 2,
        "groups-error",
    )
    fields = [h("div.inline", groups, controls.error_line("groups-error"))] if chosen == GROUPS else []
    is_listed = len(names) <= MAX_ENTRANTS
    return h(
        "section.card.more",
        h("div.stack", title, fields, rule_fields(chosen, planning.rules(draft), is_new=True), id="cup-plan"),
        _seeds(draft, names, chosen) if is_listed and chosen != LEAGUE else None,
        _clubs(model, names) if is_listed and chosen == GROUPS else None,
        id="more",
        aria_label=_("More"),
    )


def rule_fields(chosen: str, rules: Rules, is_new: bool) -> list[Node]:
    """The rules that say which matches there are. They can be changed after the draw too."""
    sending = Typed if is_new else SetRule
    fields = []
    if chosen == GROUPS:
        choices = {"1": _("The winner"), "2": _("The top two")}
        label = _("Who goes through from a group")
        fields.append(
            controls.segments("through", label, choices, str(rules.through), sends=sending("through"))
        )
    if chosen != KNOCKOUT:
        fields.append(tick(_("Each pair meets twice"), rules.legs == 2, id="legs", sends=sending("legs")))
    if chosen != LEAGUE:
        label = _("A match for third place")
        fields.append(tick(label, rules.has_third_place, id="third-place", sends=sending("third-place")))
    return fields


def _seeds(draft: Fields, names: Mapping[str, str], chosen: str) -> Node:
    seeds = planning.seeds(draft, names)
    chips = []
    for person, name in names.items():
        place = h("b", number(seeds.index(person) + 1)) if person in seeds else None
        chips.append(
            button(
                [place, name],
                aria_pressed=str(person in seeds).lower(),
                data_once=True,
                sends=TapSeed(person),
            )
        )
    how = _(
        "Tap the strongest first. Seeds get any byes. 1 and 2 go to opposite halves, and 3 and 4 to the other quarters by lot."  # noqa: E501
    )
    if chosen == GROUPS:
        how = _("Tap the strongest first. They are cut into pots, and each group takes one from each pot.")
    summary = f"{_('Seeds')}: {number(len(seeds))}" if seeds else _("Seeds")
    return disclosure(
        summary, h("p.hint", how), h("div.chips", chips, id="seed-chips"), kind="options", id="seeds"
    )


def _clubs(model: Cup, names: Mapping[str, str]) -> Node:
    count = len(planning.clubs(model, names))
    summary = _("Keep a club in different groups")
    columns = () if planning.is_of_teams(model) else model.listing.names.columns
    return disclosure(
        f"{summary}: {number(count)}" if count else summary,
        grouping.view(model.draft, names, columns, _("These are one club")),
        kind="options",
        id="clubs",
    )
