"""The folds under a drawn exchange: its people, its details, and showing or drawing it all again."""

from peluang.gifts.model import Details, Exchange
from peluang.names.model import MAX_NAME_LENGTH
from peluang_site.tools.gifts import plan_view
from peluang_site.tools.gifts.model import Ask, Join, Leave, Rename, SaveDetails
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import _, listed
from peluang_site.views.markup import Child, Node, disclosure, h


def filled_in(typed: Fields, exchange: Exchange) -> Fields:
    """The fields, with the stored details in those that have not been typed in."""
    return Fields({**dict(zip(Details._fields, exchange.details, strict=True)), **typed.texts})


def settings(exchange: Exchange, fields: Fields) -> Node:
    return _settings(exchange._replace(tellings=()), filled_in(fields, exchange))


@remembered
def _settings(exchange: Exchange, fields: Fields) -> Node:
    details = h(
        "form.stack",
        plan_view.detail_fields(fields),
        h("p.hint", _("Links that were sent keep the details that they had.")),
        h("div.actions", button(_("Save"), "", id="save-details", type="submit", sends=SaveDetails())),
        novalidate=True,
    )
    show = button(_("Show all the pairs"), "", not exchange.is_shown, id="show-all", sends=Ask("showing"))
    redraw = button(_("Draw again"), "danger", id="redraw", sends=Ask("redrawing"))
    return h(
        "section.card.more",
        controls.fold(
            "leaving",
            _("Someone drops out, or a name is wrong"),
            fields.is_on("leaving"),
            _person(exchange, fields) if fields.is_on("leaving") else None,
            kind="options",
        ),
        controls.fold(
            "joining",
            _("Someone joins late"),
            fields.is_on("joining"),
            _joining(exchange, fields) if fields.is_on("joining") else None,
            kind="options",
        ),
        disclosure(_("Budget, date and note"), details, kind="options", id="changing"),
        disclosure(
            _("The rules and the whole draw"),
            _rules(exchange),
            h("div.actions.even", show, redraw),
            kind="options",
            id="whole",
        ),
        id="more",
        aria_label=_("More"),
    )


def _choices(exchange: Exchange) -> dict[str, str]:
    return {"": "–", **{str(person): exchange.names[person] for person in exchange.people}}


def _person(exchange: Exchange, fields: Fields) -> list[Child]:
    chosen = fields.text("person")
    choice = controls.select(_("Who"), _choices(exchange), chosen, id="person", sends=Typed("person"))
    if not chosen or chosen not in _choices(exchange):
        return [choice]
    person = int(chosen)
    field = f"name-{person}"
    typed = fields.texts.get(field, exchange.names[person])
    name = controls.text_field(field, _("Name"), typed, "person-error", maxlength=MAX_NAME_LENGTH)
    leave = button(
        _("{name} drops out", name=exchange.names[person]),
        "danger",
        id="leave",
        data_once=True,
        sends=Leave(person),
    )
    return [
        choice,
        h(
            "form.beside",
            name,
            button(_("Save"), "", id="rename", type="submit", sends=Rename(person)),
            novalidate=True,
        ),
        controls.error_line("person-error"),
        h(
            "p.hint",
            _(
                "Links that were sent keep the old name. If someone else takes this place, tell the whole group."  # noqa: E501
            ),
        ),
        h("div.actions", leave),
    ]


def _joining(exchange: Exchange, fields: Fields) -> Node:
    return h(
        "form.stack",
        controls.text_field("late", _("Name"), fields.text("late"), maxlength=MAX_NAME_LENGTH),
        controls.select(
            _("In one household with"),
            _choices(exchange),
            fields.text("partner"),
            id="partner",
            sends=Typed("partner"),
        ),
        h("div.actions", button(_("Add"), "", id="join", type="submit", data_once=True, sends=Join())),
        novalidate=True,
    )


def _rules(exchange: Exchange) -> Node:
    names, rules = exchange.names, exchange.rules
    said = []
    for group in rules.apart:
        people = [names[person] for person in group if person in exchange.draw.slips]
        if len(people) > 1:
            said.append(_("{names} do not give to each other", names=listed(people)))
    said += [
        _("{giver} does not give to {receiver}", giver=names[one], receiver=names[other])
        for one, other in rules.never
    ]
    if rules.avoided:
        said.append(_("The pairs of an earlier exchange are avoided"))
    if rules.one_circle:
        said.append(_("One circle"))
    return h("ul", [h("li", rule) for rule in said], id="gift-rules", hidden=not said)
