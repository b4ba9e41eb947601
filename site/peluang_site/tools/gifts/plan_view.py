"""A new exchange: the button that draws it, what its rules allow, and its options."""

from collections.abc import Mapping

from peluang.errors import InputError
from peluang.gifts.model import MAX_BUDGET_LENGTH, MAX_NOTE_LENGTH, MAX_TITLE_LENGTH
from peluang.gifts.puzzle import MAX_PEOPLE
from peluang_site.tools.gifts import planning
from peluang_site.tools.gifts.model import BarPair, Gifts, MakeDraw, UnbarPair
from peluang_site.views import controls
from peluang_site.views.controls import button, tick
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import _, first_few, ngettext, number, say
from peluang_site.views.markup import Child, Node, disclosure, h, icon
from peluang_site.widgets.grouping import view as grouping
from peluang_site.widgets.kept.exchanges import EXCHANGES


def lead(model: Gifts) -> Node:
    """The number of people, the rules that are on, and the button."""
    names = planning.labels(model)
    rules = {
        _("Couples and households"): len(planning.households(model, names)),
        _("Barred pairs"): len(planning.barred(model.draft, names)),
    }
    in_use = [f"{rule}: {number(count)}" for rule, count in rules.items() if count]
    if model.draft.is_on("one-circle"):
        in_use.append(_("One circle"))
    draw = button(
        _("Make the draw"),
        "primary",
        id="draw",
        data_once=True,
        aria_busy="true" if model.is_drawing else None,
        aria_describedby="draw-error",
        sends=MakeDraw(),
    )
    stage = h(
        "div.stage.dark.post",
        icon("gifts"),
        h("h2", ngettext("{count} person", "{count} people", len(names)), id="people-count"),
        h("p", " · ".join(in_use) or _("Each gives one gift, and gets one. Nobody sees another’s pair.")),
    )
    parts = [stage, h("div.actions", draw), controls.error_line("draw-error"), verdict(model, "verdict")]
    return h("section.controls", parts, id="lead", data_state="new")


def verdict(model: Gifts, element: str) -> Node:
    """What the rules make impossible, or no secret."""
    if isinstance(model.verdict, InputError):
        return h("p.notice.bad", say(model.verdict.message), id=element, role="status")
    warning = _(
        "The rules leave only one possible receiver for {names}, so that is no secret.",
        names=first_few(model.verdict, 12),
    )
    return h(
        "p.notice", warning if model.verdict else None, id=element, role="status", hidden=not model.verdict
    )


def detail_fields(fields: Fields) -> list[Node]:
    """The title, the budget, the date and the note."""
    budget = controls.text_field(
        "budget", _("Budget"), fields.text("budget"), "date-error", maxlength=MAX_BUDGET_LENGTH
    )
    return [
        controls.text_field("title", _("Title (optional)"), fields.text("title"), maxlength=MAX_TITLE_LENGTH),
        h(
            "div.row",
            budget,
            controls.text_field("date", _("Date"), fields.text("date"), "date-error", type="date"),
        ),
        controls.error_line("date-error"),
        controls.text_area(
            "note", _("A note for everyone"), fields.text("note"), 2, maxlength=MAX_NOTE_LENGTH
        ),
    ]


def options(model: Gifts) -> Node:
    """The rules, and then the details."""
    names = planning.labels(model)
    names = names if len(names) <= MAX_PEOPLE else {}
    is_barring = model.draft.is_on("barring")
    households = disclosure(
        _("Couples and households"),
        h("p.hint", _("They do not give to each other. Tick the people of one, and then tap the button.")),
        grouping.view(model.draft, names, model.listing.names.columns, _("These are one household")),
        kind="options",
        id="households",
    )
    circle = tick(
        _("One circle: the gifts pass through everyone"),
        model.draft.is_on("one-circle"),
        id="one-circle",
        sends=Typed("one-circle"),
    )
    return h(
        "section.card.more",
        households,
        controls.fold(
            "barring",
            _("Bar a pair one way"),
            is_barring,
            _barring(model.draft, names) if is_barring else None,
            kind="options",
        ),
        h("div.stack.plain-part", _avoiding(model, names), circle, verdict(model, "verdict-below")),
        h("div.stack.plain-part", detail_fields(model.draft)),
        id="more",
        aria_label=_("More"),
    )


def _barring(draft: Fields, names: Mapping[str, str]) -> list[Child]:
    choices = [
        controls.select(
            label,
            {"": "–", **names},
            draft.text(field),
            id=field,
            aria_describedby="bar-error",
            sends=Typed(field),
        )
        for field, label in (("bar-giver", _("This person")), ("bar-receiver", _("does not give to")))
    ]
    rows = []
    for giver, receiver in planning.barred(draft, names):
        said = _("{giver} does not give to {receiver}", giver=names[giver], receiver=names[receiver])
        drop = button("✕", "bare", aria_label=_("Remove {name}", name=said), sends=UnbarPair(giver, receiver))
        rows.append(h("li", h("span", said), drop))
    return [
        h("div.row", choices),
        h("div.actions", button(_("Add"), "", id="bar", sends=BarPair())),
        controls.error_line("bar-error"),
        h("ul.entries", rows, id="barred"),
    ]


def _avoiding(model: Gifts, names: Mapping[str, str]) -> Child:
    earlier = planning.earlier_exchanges(model, names)
    if not earlier:
        return None
    titles = {key: f"{EXCHANGES.title(each)} ({EXCHANGES.about(each)})" for key, each in earlier.items()}
    chosen = planning.to_avoid(model.draft, earlier)
    is_on = model.draft.is_on("avoid")
    parts = [
        tick(_("Avoid the pairs of {name}", name=titles[chosen]), is_on, id="avoid", sends=Typed("avoid"))
    ]
    keeps = model.draft.is_on("same-households")
    if keeps or planning.households_from(earlier[chosen], names):
        label = _("Keep the couples and households of that exchange")
        parts.append(tick(label, keeps, id="same-households", sends=Typed("same-households")))
    if (is_on or keeps) and len(earlier) > 1:
        parts.append(
            controls.select(_("Earlier exchange"), titles, chosen, id="earlier", sends=Typed("earlier"))
        )
    if (is_on or keeps) and (new := planning.newcomers(earlier[chosen], names)):
        said = _("Not in that exchange, or spelt differently: {names}", names=first_few(new, 12))
        parts.append(h("p.hint", said, id="not-in-earlier"))
    return parts
