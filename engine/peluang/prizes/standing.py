"""Where a series stands, as its log tells it."""

from collections import Counter
from typing import NamedTuple

from peluang.prizes.model import REDRAW, Event, Kind, Prize, Series

UNDOABLE = (Kind.WON, Kind.NOT_HERE, Kind.HAD_TURN, Kind.LEFT)


class Win(NamedTuple):
    """An entry's win that still counts, and the event in which it was drawn."""

    entry: int
    event: Event


class Standing:
    """The wins that count, who is out, and what is drawn next."""

    def __init__(self, series: Series) -> None:
        self.series = series
        self.undone = {event.about for event in series.log if event.kind is Kind.UNDONE}
        self.counting = [event for event in series.log if event.id not in self.undone]
        self.wins: list[Win] = []
        self.out: set[int] = set()
        self.sitting_out: set[tuple[str, int]] = set()  # Each as a meeting and an entry.
        self.repeats_allowed = False
        self.sealed: Event | None = None  # A seal that waits for its witness.
        self.revealed: dict[str, Event] = {}  # By prize, the sealed order that it is drawn in.
        for event in self.counting:
            self._follow(event)

    def _follow(self, event: Event) -> None:
        at_this_meeting = {(event.prize, entry) for entry in event.entries}
        match event.kind:
            case Kind.WON | Kind.HAD_TURN:
                self.wins += [Win(entry, event) for entry in event.entries]
            case Kind.NOT_HERE:
                self._take_away_win(event)
                if self.series.is_arisan:
                    self.sitting_out |= at_this_meeting
                else:
                    self.out |= set(event.entries)
            case Kind.SITS_OUT:
                self.sitting_out |= at_this_meeting
            case Kind.LEFT:
                self.out |= set(event.entries)
            case Kind.BACK:
                self.sitting_out -= at_this_meeting
                self.out -= set(event.entries)
            case Kind.SEALED:
                self.sealed = event
            case Kind.REVEALED:
                self.sealed = None
                self.revealed[event.prize] = event
            case Kind.ABANDONED:
                self.sealed = None
            case Kind.REPEATS_ALLOWED | Kind.REPEATS_FORBIDDEN:
                self.repeats_allowed = event.kind is Kind.REPEATS_ALLOWED

    def _take_away_win(self, not_here: Event) -> None:
        for at, win in enumerate(self.wins):
            if win.event.id == not_here.about and win.entry in not_here.entries:
                del self.wins[at]
                return

    def wins_of(self, prize: Prize) -> list[Win]:
        """The wins of this prize, in drawn order."""
        return [win for win in self.wins if win.event.prize == prize.id]

    def left_of(self, prize: Prize) -> int:
        """How many of this prize are still to be drawn."""
        return prize.quantity - len(self.wins_of(prize))

    @property
    def next_prize(self) -> Prize | None:
        """The first prize that is not all drawn. In an arisan, only the latest meeting is open."""
        prizes = self.series.prizes[-1:] if self.series.is_arisan else self.series.prizes
        won = Counter(win.event.prize for win in self.wins)
        return next((prize for prize in prizes if won[prize.id] < prize.quantity), None)

    def tickets(self, prize: Prize | None = None) -> list[int]:
        """Each entry's chances in the next draw for this prize, which is 0 for one that is out."""
        tickets = list(self.series.weights)
        for win in self.wins:
            self.use_up(tickets, win.entry)
        for entry in self.out:
            tickets[entry] = 0
        for meeting, entry in self.sitting_out:
            if prize and meeting == prize.id:
                tickets[entry] = 0
        return tickets

    def use_up(self, tickets: list[int], winner: int) -> None:
        """Take from the tickets what a win costs: a share in an arisan, and otherwise all or nothing."""
        if self.series.is_arisan:
            tickets[winner] = max(0, tickets[winner] - 1)
        elif not self.repeats_allowed:
            tickets[winner] = 0

    @property
    def last_undoable(self) -> Event | None:
        """What Undo would take back. For a redraw that is the no-show, which takes its replacement along."""
        undoable = [event for event in self.counting if event.kind in UNDOABLE]
        if len(undoable) > 1 and undoable[-1].text == REDRAW and undoable[-2].kind is Kind.NOT_HERE:
            return undoable[-2]
        return undoable[-1] if undoable else None

    @property
    def last_draw(self) -> Event | None:
        """The latest draw that still has a winner."""
        return next((win.event for win in reversed(self.wins) if win.event.kind is Kind.WON), None)
