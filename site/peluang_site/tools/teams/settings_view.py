"""The fold that has the teams' settings. What grows with the list is made only while it is unfolded."""

from functools import lru_cache

from peluang.lists import splitting, team_columns
from peluang.lists.model import NameList
from peluang.names.model import MAX_NAMES, Column
from peluang.text import shortened
from peluang_site.tools.teams.model import (
    AddRule,
    BalanceBy,
    MixBy,
    RemoveRule,
    SeekNewPartners,
    Teams,
    TickPerson,
)
from peluang_site.tools.teams.saved_view import delete_button
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, select, tick
from peluang_site.views.fields import Typed
from peluang_site.views.language import _, first_few, listed, ngettext
from peluang_site.views.markup import Node, disclosure, h
from peluang_site.widgets.name_list.people_view import labels


def wishes(model: Teams) -> Node:
    """The fold, which a random order has no use for."""
    names = model.names
    is_open = model.fields.is_on("wishes")
    in_use = h("span.hint", _in_use(names), id="wishes-in-use")
    return disclosure(
        h("span", _("More options"), " ", in_use),
        h("div.stack", _column_menus(names) if is_open else None, id="by-columns"),
        new_partners(_("New partners"), names.plan.new_partners, bool(names.history)),
        rules(names if model.fields.is_on("rules") else None, model.ticked),
        None if names.plan.days else _titles(model.fields.text("titles")),
        kind="card.options",
        open=is_open,
        id="wishes",
        hidden=model.is_order,
        sends=Typed("wishes"),
    )


def _column_name(column: Column) -> str:
    return shortened(column.heading, 24) or f"{shortened(column.example, 16)}, …"


@remembered
def _in_use(names: NameList) -> str:
    """The settings that are on, for the line that folds them away. It names nobody."""
    plan = names.plan
    in_use = [_column_name(column) for column in names.columns if column.key in (plan.mix, plan.balance)]
    if rule_count := len(plan.apart) + len(plan.together):
        in_use.append(ngettext("{count} rule", "{count} rules", rule_count))
    if plan.new_partners and names.history:
        in_use.append(_("New partners").lower())
    return " · ".join(in_use)


def _choices(columns: list[Column]) -> dict[str, str]:
    return {"": "–"} | {column.key: _column_name(column) for column in columns}


@remembered
def _column_menus(names: NameList) -> list[Node]:
    """The menus to mix and balance by, where the list has such columns."""
    plan = names.plan
    menus = []
    if columns := team_columns.to_mix_by(names):
        menus.append(select(_("Mix by"), _choices(columns), plan.mix, id="mix", sends=MixBy()))
    if columns := team_columns.to_balance_by(names):
        menus.append(
            select(_("Balance by"), _choices(columns), plan.balance, id="balance", sends=BalanceBy())
        )
    if not menus:
        return [
            h("p.hint", _("To mix or balance the teams, paste a table with a column such as L/P or marks."))
        ]
    rated = team_columns.ratings(names.people, plan.balance)
    unrated = [person.label for person in names.people if person.id not in rated]
    if rated and unrated:
        return [
            h("div.row", menus),
            h("p.hint", _("No number, so counted as average: {names}", names=first_few(unrated))),
        ]
    return [h("div.row", menus)]


def new_partners(label: str, is_on: bool, has_saved: bool) -> Node:
    """The switch that avoids the pairs of saved results, once there are any."""
    if not has_saved:
        return h("p.hint", _("Save a result, and later shuffles will give everyone new partners."))
    return tick(label, is_on, id="new-partners", sends=SeekNewPartners())


@remembered
def rules(names: NameList | None, ticked: frozenset[str], only_apart: bool = False) -> Node:
    """The fold for keeping people apart or together. It is given no `names` while it is shut."""
    people = names.people if names else ()
    chips = [_chip(person.id, labels(people)[person.id], person.id in ticked) for person in people]
    hint = _(
        "Tap the people, then a button. Only you see these rules: they are never projected, copied or printed."  # noqa: E501
    )
    apart = button(
        _("Keep apart"),
        "",
        id="keep-apart",
        data_once=True,
        aria_describedby="rule-error",
        sends=AddRule("apart"),
    )
    together = button(_("Keep together"), "", id="keep-together", data_once=True, sends=AddRule("together"))
    return controls.fold(
        "rules",
        _("Keep people apart") if only_apart else _("Keep people apart or together"),
        names is not None,
        h("p.hint", hint),
        h("div.chips.picks", chips, id="rule-people"),
        h("div.actions.even", apart, None if only_apart else together),
        controls.error_line("rule-error"),
        h("ul.entries", _rule_rows(names) if names else None, id="rule-list"),
        kind="options",
    )


@lru_cache(2 * MAX_NAMES)  # A tick changes one chip of up to a thousand.
def _chip(person: str, name: str, is_ticked: bool) -> Node:
    return tick(h("span", name), is_ticked, id=f"ticked-{person}", sends=TickPerson(person))


def _rule_rows(names: NameList) -> list[Node]:
    """A row for each rule, with a button that removes it."""
    rows = []
    for kind, label, groups in (
        ("apart", _("Keep apart"), names.plan.apart),
        ("together", _("Keep together"), names.plan.together),
    ):
        for group, people in zip(groups, splitting.members(names, groups), strict=True):
            who = listed(labels(names.people)[person.id] for person in people)
            remove = delete_button(who, RemoveRule(kind, group))
            rows.append(h("li", h("span", h("span.hint", label), who), remove))
    return rows


@remembered
def _titles(typed: str) -> Node:
    return controls.text_area("titles", _("Team names or topics, one on each line"), typed, 3)
