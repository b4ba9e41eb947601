"""Teams as cards, text and CSV, and the controls for their settings."""

from collections.abc import Sequence

from peluang.lists import splitting, team_columns
from peluang.lists.model import NameList, Split
from peluang.names.model import Column, Person
from peluang.text import shortened
from peluang.text.spreadsheet import text_cell, to_csv
from peluang_site.views.controls import button, select, tick
from peluang_site.views.language import _, date_text, first_few, listed, ngettext, number, say
from peluang_site.views.markup import Node, disclosure, h
from peluang_site.widgets.projector import view as projector
from peluang_site.widgets.results import view as results

CAPTAIN = " ★"
MOST_PLANNED = 24
# A random order goes on the projector in columns of this many.
ORDER_COLUMN = 12


def waiting(sizes: Sequence[int] = (4, 4)) -> list[Node]:
    """Cards of the planned sizes, with a question mark for each member. With no plan, one question mark."""
    if not sizes:
        return [h("p.quiet", "?")]
    return results.team_cards([["?"] * size for size in sizes[:MOST_PLANNED]])


def _labels(names: NameList, split: Split) -> list[list[str]]:
    teams = splitting.members(names, split.teams)
    return [[_label(person, names, split) for person in team] for team in teams]


def _label(person: Person, names: NameList, split: Split) -> str:
    is_captain = person.id in names.captains and not split.is_order
    return person.label + CAPTAIN if is_captain else person.label


def _in_columns(order: list[str]) -> list[list[str]]:
    return [order[start : start + ORDER_COLUMN] for start in range(0, len(order), ORDER_COLUMN)]


def cards(names: NameList, split: Split) -> list[Node]:
    """A card for each team, whose names are buttons for swapping; or the random order."""
    if split.is_order:
        columns = _in_columns(_labels(names, split)[0])
        return [results.ranked(column, start=1 + at * ORDER_COLUMN) for at, column in enumerate(columns)]
    drawn = []
    for at, team in enumerate(splitting.members(names, split.teams)):
        buttons = [_person_button(person, _label(person, names, split)) for person in team]
        average = splitting.average(team, names.plan.balance)
        note = "" if average is None else _("Average {value}", value=number(average, 1))
        drawn.append(results.team_card(at, results.team_title(at, names.plan.titles), buttons, note))
    return drawn


def _person_button(person: Person, label: str) -> Node:
    return button(label, "person", id=f"person-{person.id}", data_person=person.id, aria_pressed="false")


def projector_fit(names: NameList, split: Split) -> str:
    """The style that fits this result on a projector."""
    teams = _labels(names, split)
    if split.is_order:
        return projector.fit(_in_columns([f"000. {label}" for label in teams[0]]))
    return projector.fit(
        [[f"{results.team_title(at, names.plan.titles)} 0", *team] for at, team in enumerate(teams)]
    )


def heading(names: NameList, split: Split) -> str:
    """The list's title and the date, and whether the result was changed by hand."""
    parts = [names.title, date_text(split.date), _("adjusted by hand") if split.is_adjusted else ""]
    return " · ".join(part for part in parts if part)


def fairness(names: NameList, split: Split) -> list[Node]:
    """How the result was made, how many repeats it has, and any rule that it breaks."""
    if split.is_order:
        how = _("Drawn at random: every order was equally likely.")
    elif split.is_even:
        how = _("Drawn at random: every split that keeps the rules was equally likely.")
    else:
        how = _("Found by a search: a good split, though not every split was equally likely.")
    said = [h("p.notice", say(rule)) for rule in splitting.broken_rules(names, split)]
    repeats = None if split.is_order else splitting.repeats(names, split)
    if repeats == 0:
        said.append(h("p.headline", _("Everyone has new partners.")))
    elif repeats:
        pairs = ngettext(
            "{count} pair has been together before.", "{count} pairs have been together before.", repeats
        )
        said.append(h("p.headline", pairs))
    if split.is_adjusted:
        how += " " + _("It was then adjusted by hand.")
    return [*said, h("p.hint", how)]


def as_text(names: NameList, split: Split) -> str:
    """The result for a chat. It says nothing of rules or marks."""
    teams = _labels(names, split)
    text = results.numbered(teams[0]) if split.is_order else results.teams_as_text(teams, names.plan.titles)
    if split.is_adjusted:
        text += f"\n\n({_('adjusted by hand')})"
    return text


def as_csv(names: NameList, split: Split) -> str:
    """A row for each person."""
    teams = splitting.members(names, split.teams)
    if split.is_order:
        rows = [[str(place), text_cell(person.label)] for place, person in enumerate(teams[0], 1)]
        return to_csv([["#", _("Name")], *rows])
    rows = [[_("Team"), _("Name"), _("Captain")]]
    for at, team in enumerate(teams):
        title = text_cell(results.team_title(at, names.plan.titles))
        rows += [
            [title, text_cell(person.label), "★" if person.id in names.captains else ""] for person in team
        ]
    return to_csv(rows)


def _column_name(column: Column) -> str:
    return shortened(column.heading, 24) or f"{shortened(column.example, 16)}, …"


def wishes_in_use(names: NameList) -> str:
    """The settings that are on, for the line that folds them away. It names nobody."""
    plan = names.plan
    in_use = [
        _column_name(column) for column in names.reading.columns if column.key in (plan.mix, plan.balance)
    ]
    if rule_count := len(plan.apart) + len(plan.together):
        in_use.append(ngettext("{count} rule", "{count} rules", rule_count))
    if plan.new_partners and names.history:
        in_use.append(_("New partners").lower())
    return " · ".join(in_use)


def column_menus(names: NameList) -> list[Node]:
    """The menus to mix and balance by, where the list has such columns."""
    menus = []
    for menu, label, columns, chosen in (
        ("mix", _("Mix by"), team_columns.to_mix_by(names.reading), names.plan.mix),
        ("balance", _("Balance by"), team_columns.to_balance_by(names.reading), names.plan.balance),
    ):
        if columns:
            choices = {"": "–"} | {column.key: _column_name(column) for column in columns}
            menus.append(select(label, choices, chosen, id=menu))
    if not menus:
        return [
            h("p.hint", _("To mix or balance the teams, paste a table with a column such as L/P or marks."))
        ]
    rated = team_columns.ratings(names.people, names.plan.balance)
    unrated = [person.label for person in names.people if person.id not in rated]
    if rated and unrated:
        return [
            h("div.row", menus),
            h("p.hint", _("No number, so counted as average: {names}", names=first_few(unrated))),
        ]
    return [h("div.row", menus)]


def people_to_tap(people: Sequence[Person]) -> list[Node]:
    """A chip for each person."""
    return [tick(h("span", person.label), False, value=person.id) for person in people]


def rules(names: NameList) -> list[Node]:
    """A row for each rule, with a button that removes it."""
    rows = []
    for kind, label, groups in (
        ("apart", _("Keep apart"), names.plan.apart),
        ("together", _("Keep together"), names.plan.together),
    ):
        for group, people in zip(groups, splitting.members(names, groups), strict=True):
            who = listed(person.label for person in people)
            remove = button(
                "✕",
                "bare",
                data_remove_rule=kind,
                data_people="\t".join(group),
                aria_label=f"{_('Delete')}: {who}",
            )
            rows.append(h("li", h("span", h("span.hint", label), who), remove))
    return rows


def history(names: NameList) -> list[Node]:
    """The switch for new partners, and the splits that were used, newest first."""
    if not names.history:
        return [
            h("p.hint", _("Tap “Use these teams” under a result, and later shuffles will find new partners."))
        ]
    rows = []
    for used in reversed(names.history):
        teams = splitting.members(names, used.teams)
        who = results.numbered([listed(person.label for person in team) for team in teams])
        forget = button("✕", "bare", data_forget=used.id, aria_label=f"{_('Delete')}: {date_text(used.date)}")
        rows.append(h("li", h("span", date_text(used.date), h("span.hint", who)), forget))
    title = ngettext("{count} earlier split", "{count} earlier splits", len(rows))
    switch = tick(_("New partners"), names.plan.new_partners, id="new-partners")
    return [switch, disclosure(title, h("ul.entries", rows))]
