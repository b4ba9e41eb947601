"""The folds about an arisan's members: who is in this draw, and correcting or adding someone."""

from collections.abc import Sequence

from peluang.names.model import MAX_NAME_LENGTH, Entry, Person
from peluang.prizes import entering, meetings
from peluang.prizes.model import MAX_SHARES, Kind
from peluang.prizes.standing import Standing
from peluang_site.tools.prizes import settings_view, words
from peluang_site.tools.prizes.arisan.model import (
    HadTurn,
    Leave,
    OneShareEach,
    SaveMember,
    TickInDraw,
    in_doubt,
    with_note,
)
from peluang_site.tools.prizes.model import LetBackIn, RemoveEntry
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, tick
from peluang_site.views.fields import ON, Fields, Typed
from peluang_site.views.language import _, listed, money, ngettext, number
from peluang_site.views.markup import Node, disclosure, h


@remembered
def questions(people: Sequence[Person], fields: Fields) -> Node:
    """A question for each name with a number in it, such as "Rina (2 nama)"."""
    asked = []
    for person, shares in in_doubt(people):
        field = f"shares-{person.id}"
        choices = {
            "1": ngettext("{count} share", "{count} shares", 1),
            str(shares): ngettext("{count} share", "{count} shares", shares),
        }
        asked.append(controls.segments(field, with_note(person), choices, fields.text(field)))
    return h(
        "section.card.stack",
        h("h2.label", _("How many shares do these members have?")),
        h("div.asking", asked),
        h(
            "div.actions",
            button(
                _("The rest have one share"),
                id="one-share",
                aria_describedby="shares-error",
                sends=OneShareEach(),
            ),
        ),
        controls.error_line("shares-error"),
        id="shares",
        hidden=not asked,
    )


@remembered
def in_the_draw(standing: Standing, today: str) -> Node:
    """Who is still to win. Until the draw, each has a tick that lets them sit it out."""
    prize = meetings.current_prize(standing)
    is_open = standing.next_prize is not None and not standing.is_closed(prize, today)
    waiting = words.still_waiting(standing)
    ticks = []
    sitting_out = 0
    for entry, shares in enumerate(standing.tickets()):
        if shares and is_open:
            is_in = (prize.id, entry) not in standing.sitting_out
            sitting_out += not is_in
            label = words.with_shares(standing.names[entry], shares)
            ticks.append(h("li", tick(label, is_in, id=f"in-{entry}", sends=TickInDraw(entry))))
    summary = f"{_('Still to win')}: {number(len(waiting))}"
    if sitting_out:
        summary += " · " + _("{count} sitting out", count=sitting_out)
    how = _("Ticked means in this draw. Untick someone to let them sit it out; they still pay.")
    earlier = [standing.names[win.entry] for win in standing.cycle_wins if win.event.kind is Kind.HAD_TURN]
    return disclosure(
        summary,
        [h("p.hint", how), h("ul.chips.picks", ticks)] if ticks else h("p", listed(waiting)),
        h("p.hint", f"{_('Had a turn earlier')}: {listed(earlier)}") if earlier else None,
        kind="options",
        id="members",
    )


@remembered
def changing(standing: Standing, fields: Fields, late: Sequence[Entry]) -> list[Node]:
    """A fold for correcting a member, and one for adding some."""
    choices = {str(entry): standing.names[entry] for entry in standing.entries}
    chosen = fields.text("member")
    choice = controls.select(_("Member"), {"": "–", **choices}, chosen, id="member", sends=Typed("member"))
    form = _member(standing, int(chosen), fields) if chosen in choices else None
    catches_up = None
    if standing.cycle_wins:
        label = _("They also pay for this cycle’s earlier meetings")
        catches_up = tick(label, fields.is_on("catches-up"), id="catches-up", sends=Typed("catches-up"))
    adding = settings_view.late_field(standing, fields.text("late"), late, catches_up)
    return [
        disclosure(_("Change a member"), choice, form, kind="options", id="changing-member"),
        disclosure(_("Add members"), adding, kind="options", id="joining"),
    ]


def _member(standing: Standing, entry: int, fields: Fields) -> Node:
    name_field, shares_field = f"member-name-{entry}", f"member-shares-{entry}"
    name = fields.texts.get(name_field, standing.names[entry])
    shares = fields.texts.get(shares_field, str(standing.weights[entry]))
    paid = sum(meeting.received_from(entry) for meeting in standing.book.of_cycle(standing.book.latest.cycle))
    label = _("For this cycle’s earlier meetings too")
    is_on = bool(fields.texts.get("shares-all-cycle", ON))
    catches_up = tick(label, is_on, id="shares-all-cycle", sends=Typed("shares-all-cycle"))
    return h(
        "form.stack",
        controls.text_field(name_field, _("Name"), name, "member-error", maxlength=MAX_NAME_LENGTH),
        h("div.inline", controls.stepper(shares_field, _("Shares"), shares, 1, MAX_SHARES, "member-error")),
        catches_up if shares != str(standing.weights[entry]) else None,
        controls.error_line("member-error"),
        h("div.actions", button(_("Save"), "", id="save-member", type="submit", sends=SaveMember(entry))),
        h("p", _("Paid in this cycle: {amount}", amount=money(paid))),
        h("div.chips", _actions(standing, entry)),
        h(
            "p.hint",
            _("Someone who leaves keeps their debts. If they have won, they pay until the cycle ends."),
        ),
        novalidate=True,
    )


def _actions(standing: Standing, entry: int) -> list[Node]:
    actions = []
    if standing.tickets()[entry]:
        actions.append(button(_("Had a turn earlier"), id="had-turn", data_once=True, sends=HadTurn(entry)))
    if entry in standing.out:
        actions.append(button(_("Let back in"), id="let-back", data_once=True, sends=LetBackIn(entry)))
    else:
        actions.append(button(_("Has left"), id="has-left", data_once=True, sends=Leave(entry)))
    if entry not in entering.with_a_record(standing):
        label = _("Added by mistake: remove")
        actions.append(button(label, "small.danger", id="remove", data_once=True, sends=RemoveEntry(entry)))
    return actions
