"""The room, and what can be done with the seat that is picked."""

from peluang.lists import seating
from peluang.lists.model import NameList
from peluang.names.model import Person
from peluang.seats.model import Room, Seat
from peluang_site.tools.teams.seats import posting
from peluang_site.tools.teams.seats.model import Block, TapSeat
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _
from peluang_site.views.markup import Node, h, with_classes
from peluang_site.widgets.results.view import COLOURS

# The stylesheet has these for the first paint, where our security policy allows no inline style.
FIRST_SIZES = "--rows:1;--desks:4;--columns:8"


@remembered
def room(names: NameList, picked: Seat | None) -> Node:
    """The board, and under it the desks. The stylesheet sizes the names by the rows and columns."""
    shape, pupils = seating.room(names), posting.sitting(names)
    sizes = f"--rows:{shape.rows};--desks:{shape.desks};--columns:{shape.columns}"
    desks = []
    for row in range(shape.rows):
        for desk in range(shape.desks):
            seats = shape.desk_of(Seat(row, desk * shape.at_a_desk))
            buttons = [_seat(seat, pupils.get(seat), seat in shape.blocked, seat == picked) for seat in seats]
            desks.append(h(f"div.desk.colour-{desk % COLOURS}", buttons))
    return h(
        "div",
        h("p", _("Board"), id="front"),
        desks,
        id="room",
        role="group",
        aria_label=_("Result"),
        style=None if sizes == FIRST_SIZES else sizes,
    )


def _place(seat: Seat) -> str:
    return _("Row {row}, seat {column}", row=seat.row + 1, column=seat.column + 1)


def _seat(seat: Seat, pupil: Person | None, is_blocked: bool, is_picked: bool) -> Node:
    """Each word can be cut short by itself, which reads better in a narrow seat than a word in two halves."""
    words = [[h("span", word), " "] for word in pupil.label.split()] if pupil else None
    who = pupil.label if pupil else _("Not used") if is_blocked else _("Empty")
    return h(
        with_classes("button.seat", taken=pupil is not None, blocked=is_blocked),
        h("b", words, dir="auto"),
        type="button",
        id=f"seat-{seat.row}-{seat.column}",
        aria_label=f"{who}. {_place(seat)}",
        aria_pressed="true" if is_picked else "false",
        sends=TapSeat(seat),
    )


def picked_bar(names: NameList, seat: Seat | None) -> Node:
    """Who is in the picked seat, with the buttons that close and open it."""
    shape = seating.room(names)
    if seat is None:
        hint = _("Tap a seat to swap it with another, or to leave it unused.")
        return h("div.setup", h("p.hint", hint), id="picked")
    pupil = posting.sitting(names).get(seat)
    said = [h("strong", pupil.label), " ", _("Tap another seat to swap.")] if pupil else [_place(seat)]
    return h(
        "div.setup", h("div.notice.plain.with-buttons", h("p", said), _blocking(shape, seat)), id="picked"
    )


def _blocking(shape: Room, seat: Seat) -> list[Node]:
    desk = tuple(shape.desk_of(seat))
    if seat in shape.blocked:
        return [button(_("Use this desk again"), id="unblock", sends=Block(desk, False))]
    buttons = [button(_("Leave this seat unused"), id="block-seat", sends=Block((seat,), True))]
    if len(desk) > 1:
        buttons.append(button(_("Leave the whole desk unused"), id="block-desk", sends=Block(desk, True)))
    return buttons
