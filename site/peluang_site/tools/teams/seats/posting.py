"""A seating plan as a heading, as text and as a picture."""

from peluang.lists import seating
from peluang.lists.model import NameList
from peluang.names.model import Person
from peluang.seats.model import Seat
from peluang_site.views.language import _, date_text, listed
from peluang_site.views.posts import Card, Line, Picture, Post

SEAT_WIDTH = 128
# A seat widens until its longest word fits, up to this many letters.
MOST_LETTERS = 18
LETTER_WIDTH = 12
# As a share of a seat's width.
AISLE = 0.25


def sitting(names: NameList) -> dict[Seat, Person]:
    """Who is in each seat that is taken."""
    places = seating.places(names)
    return {places[person.id]: person for person in names.people if person.id in places}


def title(names: NameList) -> str:
    """What the plan is called, and whose it is."""
    what = (names.seats.shown.title.strip() if names.seats.shown else "") or _("Seating plan")
    return f"{what} · {names.title}" if names.title else what


def date_line(names: NameList) -> str:
    """When it was made, and who has no seat in it."""
    shown = names.seats.shown
    return " · ".join(filter(None, [date_text(shown.date), no_seat(names)])) if shown else ""


def no_seat(names: NameList) -> str:
    """Who is left standing, if anyone is."""
    people = seating.standing(names) if names.seats.shown else []
    return _("No seat yet: {names}", names=listed(person.label for person in people)) if people else ""


def as_text(names: NameList) -> str:
    """A line for each desk, row by row from the board."""
    room, pupils = seating.room(names), sitting(names)
    parts = [f"{title(names)} · {date_line(names)}"]
    for row in sorted({seat.row for seat in pupils}):
        lines = [_("Row {number}", number=row + 1)]
        for desk in range(room.desks):
            seats = room.desk_of(Seat(row, desk * room.at_a_desk))
            lines.append(
                f"{desk + 1}. " + (" & ".join(pupils[seat].label for seat in seats if seat in pupils) or "–")
            )
        parts.append("\n".join(lines))
    return "\n\n".join(parts)


def post(names: NameList) -> Post | None:
    """What Share sends. It says nothing of the rules."""
    room, pupils = seating.room(names), sitting(names)
    if not pupils:
        return None
    width = room.columns + AISLE * (room.desks - 1)
    cards = [Card(_("Board"), [], column=width / 4, across=width / 2)]
    for seat in room.seats:
        desk = seat.column // room.at_a_desk
        line = Line(pupils[seat].label if seat in pupils else "")
        colour = desk if seat in pupils else None
        cards.append(Card("", [line], colour, seat.column + AISLE * desk, seat.row + 1))
    letters = max(len(word) for person in names.people for word in ["", *person.label.split()])
    width = max(SEAT_WIDTH, LETTER_WIDTH * (min(letters, MOST_LETTERS) + 1))
    return Post(as_text(names), Picture(title(names), date_line(names), cards, width, is_centred=True))
