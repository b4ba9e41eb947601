"""The folds under the stage: the title and the prizes, late entries and members, and sealing a round."""

from collections.abc import Sequence

from peluang.names.model import MAX_NAME_LENGTH, Entry
from peluang.prizes import steps
from peluang.prizes.model import MAX_QUANTITY, MAX_TITLE_LENGTH, Kind, Prize, Series
from peluang.prizes.standing import Standing
from peluang_site.tools.prizes import words
from peluang_site.tools.prizes.model import (
    AddLate,
    AddPrize,
    AllowRepeats,
    Begin,
    MarkChosenMember,
    MovePrizeUp,
    Prizes,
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
from peluang_site.views.fields import Typed
from peluang_site.views.language import _, first_few, ngettext
from peluang_site.views.markup import Node, disclosure, h, rich, with_classes
from peluang_site.widgets.kept.series import SERIES


def settings(model: Prizes, standing: Standing) -> Node:
    series = standing.series
    has_begun = bool(model.key)
    without_entries = Series(series.title, series.is_arisan, series.prizes)
    folds = [_changing(without_entries, standing.repeats_allowed, has_begun)]
    if has_begun:
        members = _member_choice(standing, model.fields.text("member")) if series.is_arisan else None
        folds.append(_joining(model.fields.text("late"), _late_reading(series, model.late), members))
    if (
        has_begun
        and not standing.sealed
        and standing.next_prize
        and standing.next_prize.id not in standing.revealed
    ):
        folds.append(_sealing(model.fields.text("witness")))
    return h("section.card.more", folds, id="more", aria_label=_("More"))


@remembered
def _changing(series: Series, repeats_allowed: bool, has_begun: bool) -> Node:
    untitled = SERIES.title(series._replace(title=""))
    content: list[Node] = [
        controls.text_field(
            "series-title",
            _("Title (optional)"),
            series.title,
            placeholder=untitled,
            maxlength=MAX_TITLE_LENGTH,
            sends=Retitle(),
        ),
        _winners_a_meeting(series.prizes[-1]) if series.is_arisan else _prizes(series, repeats_allowed),
        error_line("prizes-error"),
    ]
    if series.is_arisan and not has_begun:
        content.append(h("p.hint", rich(_("Write `Ani *2` for a member with two shares, who wins twice."))))
    if not has_begun:
        content.append(
            h(
                "div.actions",
                button(_("Save it, and draw later"), "", id="begin", data_once=True, sends=Begin()),
            )
        )
    summary = _("Title and winners a meeting") if series.is_arisan else _("Title and prizes")
    return disclosure(summary, content, kind="options", open=not has_begun, id="changing")


def _winners_a_meeting(meeting: Prize) -> Node:
    sends = SetQuantity(meeting.id, "per-meeting")
    label = _("Winners a meeting")
    return h(
        "div.inline",
        controls.stepper(
            "per-meeting", label, meeting.quantity, 1, MAX_QUANTITY, "prizes-error", sends=sends
        ),
    )


def _prizes(series: Series, repeats_allowed: bool) -> Node:
    return h(
        "div",
        h("p.label", _("Prizes and how many, drawn from the top down")),
        h("ol", [_prize_row(series, prize) for prize in series.prizes], id="prize-rows"),
        h("div.actions", button(_("Add a prize"), id="add-prize", sends=AddPrize())),
        tick(_("Winners can win again"), repeats_allowed, id="repeats", sends=AllowRepeats()),
    )


def _prize_row(series: Series, prize: Prize) -> Node:
    called = words.prize_name(series, prize)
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
    if prize != series.prizes[0]:
        label = _("Draw {name} earlier", name=called)
        up = button("↑", "bare", id=f"up-{prize.id}", aria_label=label, sends=MovePrizeUp(prize.id))
    remove = button("✕", "bare", aria_label=_("Delete {name}", name=called), sends=RemovePrize(prize.id))
    batch = tick(_("Draw them all at once"), prize.batch, id=f"batch-{prize.id}", sends=SetBatch(prize.id))
    return h(
        with_classes("li", single=prize.quantity == 1),
        name,
        quantity,
        up,
        remove,
        batch,
        id=f"prize-{prize.id}",
    )


@remembered
def _joining(typed: str, reading: str, members: Node | None) -> Node:
    return disclosure(
        _("Change the members") if members else _("Add late entries"),
        controls.text_area("late", _("Names, one on each line"), typed, rows=2),
        h("p.hint", reading, id="late-reading", role="status"),
        h("div.actions", button(_("Add"), "", id="add-late", data_once=True, sends=AddLate())),
        members,
        kind="options",
        id="joining",
    )


@remembered
def _late_reading(series: Series, typed: Sequence[Entry]) -> str:
    """How the field is read, and who is in the draw already."""
    if not typed:
        return ""
    late = steps.without_known_coupons(series, typed)
    shown = [f"{name} ×{weight}" if weight > 1 else name for name, weight in late[:12]]
    text = f"{ngettext('{count} name', '{count} names', len(late))}: {' | '.join(shown)}"
    known = {name.casefold() for name in series.names}
    new = set(late)
    again = [entry.name for entry in typed if entry.name.casefold() in known or entry not in new]
    if again:
        text += " · " + _("already in this draw: {names}", names=first_few(again))
    return text


@remembered
def _member_choice(standing: Standing, chosen: str) -> Node:
    names = standing.series.names
    waiting = {str(entry): names[entry] for entry, shares in enumerate(standing.tickets()) if shares}
    choice = controls.select(
        _("Member"),
        {"": "–", **waiting},
        chosen,
        id="member",
        aria_describedby="member-error",
        sends=Typed("member"),
    )
    had_turn = button(
        _("Had a turn earlier"), "", id="had-turn", data_once=True, sends=MarkChosenMember(Kind.HAD_TURN)
    )
    has_left = button(_("Has left"), "", id="has-left", data_once=True, sends=MarkChosenMember(Kind.LEFT))
    return h("div.stack", choice, error_line("member-error"), h("div.row", had_turn, has_left))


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
