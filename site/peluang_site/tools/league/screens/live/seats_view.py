"""Who must change seats. It stays in view until the host has dealt with it."""

from peluang.league.live import steps
from peluang.league.live.model import Live, Seat
from peluang.league.live.seating import Imbalance
from peluang.league.model import Night
from peluang_site.tools.league.screens.live.model import Balance, HaveMoved
from peluang_site.tools.league.words import seat_text
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, select
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import _
from peluang_site.views.markup import Node, h


@remembered
def news(night: Night, live: Live, fields: Fields) -> Node:
    """The seats that were handed out, and the move that the tables still need."""
    needed = steps.imbalance(night)
    lines = [h("li", h("strong", seat.player), f" → {seat_text(seat)}") for seat in live.moves]
    done = button(_("They have moved"), id="moved", hidden=not lines, sends=HaveMoved())
    return h(
        "div.notice.with-buttons",
        h("div", h("ul", lines), _question(needed) if needed else None, role="status"),
        _movers(needed, fields.texts.get("free-seat", "")) if needed else done,
        id="moves",
        hidden=not lines and not needed,
    )


def _question(needed: Imbalance) -> Node:
    tables = _(
        "The next to move goes from table {one} to table {other}.", one=needed.fullest, other=needed.emptiest
    )
    return h("p", h("strong", tables), " ", _("Tap who is next to be big blind."), id="balance")


def _movers(needed: Imbalance, chosen: str) -> list[Node]:
    """Only the table knows where its button is, so the host says which free seat is the worst."""
    number = next((free for free in needed.free if str(free) == chosen), needed.free[0])
    seats = {free: _("Seat {number}", number=free) for free in sorted(needed.free)}
    label = _("The free seat that the big blind reaches first")
    movers = [
        button(player, data_once=True, sends=Balance(Seat(player, needed.emptiest, number)))
        for player in needed.movers
    ]
    return [
        h("div.actions", movers, id="movers"),
        select(label, seats, number, id="free-seat", sends=Typed("free-seat")),
    ]
