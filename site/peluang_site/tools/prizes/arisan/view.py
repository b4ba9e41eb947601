"""The parts of the arisan's page."""

from peluang.prizes import meetings
from peluang.prizes.model import MAX_QUANTITY
from peluang.prizes.standing import Standing
from peluang_site.tools.prizes import record_view, settings_view, stage_view, words
from peluang_site.tools.prizes.arisan import dues_view, members_view
from peluang_site.tools.prizes.arisan.model import RequirePayment
from peluang_site.tools.prizes.model import Prizes, SetQuantity
from peluang_site.tools.prizes.stage_view import MainButton
from peluang_site.tools.prizes.view import standing_of, undos
from peluang_site.views import controls
from peluang_site.views.language import _
from peluang_site.views.markup import Node, disclosure, h, rich
from peluang_site.widgets.undo import stack


def view(model: Prizes) -> list[Node]:
    standing = standing_of(model.revealed)
    begun = standing if model.key else None
    shares_hint = rich(_("Write `Ani *2` for a member with two shares, who wins twice."))
    return [
        stage_view.showing(model, standing, main_button(standing, model.today)),
        dues_view.card(begun, model.fields, model.today),
        dues_view.debts(begun, model.today),
        h("p.hint", shares_hint, id="before-list", hidden=bool(model.key)),
        members_view.questions([] if model.key else model.listing.names.people, model.fields),
        _settings(model, standing),
        dues_view.book(begun, model.fields, model.is_printing),
        record_view.record(begun, False),
        record_view.shelf(model),
        stack.bar(undos(model)),
    ]


def main_button(standing: Standing, today: str) -> MainButton | None:
    """What comes next, unless that is a draw."""
    book = standing.book
    is_over = meetings.is_over(standing, today)
    if book.current is not book.latest:
        can_draw = not is_over and any(standing.tickets(meetings.current_prize(standing)))
        return (
            None if can_draw else MainButton(_("Close: {meeting}", meeting=words.meeting_name(book.current)))
        )
    if meetings.is_cycle_over(standing):
        return MainButton(_("Start cycle {number}", number=book.latest.cycle + 1))
    if is_over:
        return MainButton(_("Start meeting {number}", number=book.latest.number + 1))
    return None


def _settings(model: Prizes, standing: Standing) -> Node:
    if not model.key:
        return h("section.card.stack", _set_up(model, standing), id="more", aria_label=_("More"))
    paid_only = controls.tick(
        _("Only members who owe nothing can win"),
        standing.book.is_paid_only,
        id="paid-only",
        sends=RequirePayment(),
    )
    title = settings_view.title_field(standing.series.title, _("Arisan"))
    return h(
        "section.card.more",
        members_view.in_the_draw(standing, model.today),
        members_view.changing(standing, model.fields, model.late),
        disclosure(
            _("Title and rules"),
            title,
            _winners_a_meeting(standing),
            paid_only,
            kind="options",
            id="changing",
        ),
        settings_view.sealing(model, standing),
        id="more",
        aria_label=_("More"),
    )


def _set_up(model: Prizes, standing: Standing) -> list[Node]:
    amount = dues_view.amount_field("first-amount", standing.book.current, model.fields)
    title = settings_view.title_field(standing.series.title, _("Arisan"))
    return [title, amount, _winners_a_meeting(standing), settings_view.begin_button()]


def _winners_a_meeting(standing: Standing) -> Node:
    prize = meetings.current_prize(standing)
    sends = SetQuantity(prize.id, "per-meeting")
    stepper = controls.stepper(
        "per-meeting", _("Winners a meeting"), prize.quantity, 1, MAX_QUANTITY, "prizes-error", sends=sends
    )
    return h("div.inline", stepper, controls.error_line("prizes-error"))
