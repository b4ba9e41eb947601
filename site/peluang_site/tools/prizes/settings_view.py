"""The folds under the stage: the title and the prizes, late entries, and sealing a round."""

from collections.abc import Mapping, Sequence

from peluang.errors import InputError
from peluang.names.model import MAX_NAME_LENGTH, Entry
from peluang.prizes import entering
from peluang.prizes.model import MAX_QUANTITY, MAX_TITLE_LENGTH, Kind, Prize
from peluang.prizes.standing import Standing
from peluang_site.tools.prizes import words
from peluang_site.tools.prizes.model import (
    AddLate,
    AddPrize,
    AllowRepeats,
    Begin,
    EditLimit,
    MovePrizeUp,
    Prizes,
    RemoveAddition,
    RemoveEntry,
    RemovePrize,
    RenamePrize,
    Retitle,
    Seal,
    SetBatch,
    SetQuantity,
)
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, error_line, tick
from peluang_site.views.language import _, first_few, ngettext, say
from peluang_site.views.markup import Child, Node, disclosure, h, with_classes

MOST_LATE_SHOWN = 100


def settings(model: Prizes, standing: Standing) -> Node:
    """The door prizes' folds."""
    series = standing.series
    limits = {prize: words.limit_text(standing, limit) for prize, limit in standing.limits.items()}
    folds = [_changing(series.title, series.prizes, limits, standing.repeats_allowed, bool(model.key))]
    if model.key:
        late = late_field(standing, model.fields.text("late"), model.late)
        folds.append(disclosure(_("Late entries"), late, _added(standing), kind="options", id="joining"))
    return h("section.card.more", folds, sealing(model, standing), id="more", aria_label=_("More"))


def title_field(title: str, untitled: str) -> Node:
    """The field for a series' title."""
    label = _("Title (optional)")
    return controls.text_field(
        "series-title", label, title, placeholder=untitled, maxlength=MAX_TITLE_LENGTH, sends=Retitle()
    )


def begin_button() -> Node:
    """Stores a new series without drawing."""
    return h(
        "div.actions", button(_("Save it, and draw later"), "", id="begin", data_once=True, sends=Begin())
    )


@remembered
def _changing(
    title: str, prizes: Sequence[Prize], limits: Mapping[str, str], repeats_allowed: bool, has_begun: bool
) -> Node:
    return disclosure(
        _("Title and prizes"),
        title_field(title, _("Door prizes")),
        _prizes(prizes, limits, repeats_allowed),
        error_line("prizes-error"),
        None if has_begun else begin_button(),
        kind="options",
        open=not has_begun,
        id="changing",
    )


def _prizes(prizes: Sequence[Prize], limits: Mapping[str, str], repeats_allowed: bool) -> Node:
    rows = [_prize_row(prize, at, limits.get(prize.id, "")) for at, prize in enumerate(prizes)]
    return h(
        "div",
        h("p.label", _("Prizes and how many, drawn from the top down")),
        h("ol", rows, id="prize-rows"),
        h("div.actions", button(_("Add a prize"), id="add-prize", sends=AddPrize())),
        tick(_("Winners can win again"), repeats_allowed, id="repeats", sends=AllowRepeats()),
    )


def _prize_row(prize: Prize, at: int, limit: str) -> Node:
    called = prize.name or _("Prize {number}", number=at + 1)
    shared = {"autocomplete": "off", "aria_describedby": "prizes-error"}
    name = h(
        "input.prize-name",
        id=f"name-{prize.id}",
        value=prize.name,
        placeholder=None if prize.name else called,
        maxlength=MAX_TITLE_LENGTH,
        aria_label=_("Prize"),
        sends=RenamePrize(prize.id),
        **shared,
    )
    quantity = h(
        "input.quantity",
        id=f"quantity-{prize.id}",
        type="number",
        min=1,
        max=MAX_QUANTITY,
        value=prize.quantity,
        aria_label=f"{_('How many')}: {called}",
        sends=SetQuantity(prize.id, f"quantity-{prize.id}"),
        **shared,
    )
    up = h("span")
    if at > 0:
        label = _("Draw {name} earlier", name=called)
        up = button("↑", "bare", id=f"up-{prize.id}", aria_label=label, sends=MovePrizeUp(prize.id))
    remove = button("✕", "bare", aria_label=_("Delete {name}", name=called), sends=RemovePrize(prize.id))
    batch = tick(_("Draw them all at once"), prize.batch, id=f"batch-{prize.id}", sends=SetBatch(prize.id))
    who = button(
        limit or _("Everyone can win"),
        "small.who",
        id=f"who-{prize.id}",
        title=_("Who can win {prize}?", prize=called),
        sends=EditLimit(prize.id),
    )
    return h(
        with_classes("li", single=prize.quantity == 1),
        name,
        quantity,
        up,
        remove,
        h("div.actions.spread", who, batch),
        id=f"prize-{prize.id}",
    )


@remembered
def late_field(
    standing: Standing, typed: str, read: Sequence[Entry], option: Node | None = None
) -> list[Child]:
    """The field for more entries, how it is `read`, and its button."""
    return [
        controls.text_area("late", _("Names, one on each line"), typed, rows=2),
        h("p.hint", _late_reading(standing, read), id="late-reading", role="status"),
        option,
        h("div.actions", button(_("Add"), "", id="add-late", data_once=True, sends=AddLate())),
    ]


def _late_reading(standing: Standing, typed: Sequence[Entry]) -> str:
    """How the field is read, and who is in the draw already."""
    if not typed:
        return ""
    try:
        late = entering.new_among(standing, typed)
    except InputError as error:  # Another tab has given out the coupon since it was typed.
        return say(error.message)
    shown = [words.with_shares(name, weight) for name, weight in late[:12]]
    said = [f"{ngettext('{count} name', '{count} names', len(late))}: {' | '.join(shown)}"] if late else []
    known = {name.casefold() for name in standing.named(standing.entries)}
    new = set(late)
    again = [entry.name for entry in typed if entry.name.casefold() in known or entry not in new]
    if again:
        said.append(_("already in this draw: {names}", names=first_few(again)))
    return " · ".join(said)


@remembered
def _added(standing: Standing) -> list[Node]:
    """Each addition, newest first, with a button to remove it and one for each entry in it."""
    staying = entering.with_a_record(standing) | standing.removed
    sections = []
    for event in reversed(standing.counting):
        removable = [entry for entry in event.entries if event.kind is Kind.JOINED and entry not in staying]
        if not removable:
            continue
        buttons = [_remove_one(standing, entry) for entry in removable[:MOST_LATE_SHOWN]]
        if len(removable) > 1:
            label = _("Remove all {count}", count=len(removable))
            buttons.append(button(label, "small.danger", data_once=True, sends=RemoveAddition(event.id)))
        heading = h("p.label", f"{_('Added late')} · {words.when(event)}")
        sections.append(h("div", heading, h("div.chips", buttons)))
    return sections


def _remove_one(standing: Standing, entry: int) -> Node:
    name = standing.names[entry]
    label = _("Remove {name}", name=name)
    return button([name, h("span", "✕")], data_once=True, aria_label=label, sends=RemoveEntry(entry))


def sealing(model: Prizes, standing: Standing) -> Node | None:
    """The fold that seals the next prize, while that can be done."""
    prize = standing.next_prize
    if not model.key or standing.sealed or not prize:
        return None
    if prize.id in standing.revealed or standing.is_closed(prize, model.today):
        return None
    return _sealing(model.fields.text("witness"))


@remembered
def _sealing(witness: str) -> Node:
    why = _(
        "For people who are not in the room: a witness in the group chat takes part, and everyone can check the result."  # noqa: E501
    )
    form = h(
        "form.beside",
        controls.text_field("witness", _("Witness"), witness, "witness-error", maxlength=MAX_NAME_LENGTH),
        button(_("Seal the draw"), "", id="seal-round", type="submit", data_once=True, sends=Seal()),
        novalidate=True,
    )
    return disclosure(
        _("Seal this round"),
        h("p.hint", why),
        form,
        error_line("witness-error"),
        kind="options",
        id="sealing",
    )
