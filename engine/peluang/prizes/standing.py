"""Where a series stands, as its log tells it."""

from collections import Counter
from typing import NamedTuple

from peluang.prizes.book import Book
from peluang.prizes.model import CATCHES_UP, NEW_CYCLE, REDRAW, Event, Kind, Prize, Series

_SEALING = (Kind.SEALED, Kind.REVEALED, Kind.ABANDONED)


class Win(NamedTuple):
    """An entry's win that still counts, the event in which it was drawn, and its place there, from 0."""

    entry: int
    event: Event
    place: int

    @property
    def key(self) -> tuple[str, int]:
        """What tells it from every other, since one entry can win twice in a batch."""
        return self.event.id, self.place


class Standing:
    """The wins that count, who is out, and what is drawn next."""

    def __init__(self, series: Series) -> None:
        self.series = series
        self.undone = {event.about for event in series.log if event.kind is Kind.UNDONE}
        self.counting = [event for event in series.log if event.id not in self.undone]
        self.names = list(series.names)
        self.weights = list(series.weights)
        self.late = {entry for event in series.log if event.kind is Kind.JOINED for entry in event.entries}
        self.removed = set(self.late)  # Until the event that adds them, if that still counts.
        self.out: set[int] = set()
        self.sitting_out: set[tuple[str, int]] = set()  # Each as a meeting and an entry.
        self.wins: list[Win] = []
        self.wins_before_cycle = 0
        self.collected: set[tuple[str, int]] = set()
        self.limits: dict[str, Event] = {}  # By prize.
        self.repeats_allowed = False
        self.sealed: Event | None = None  # A seal that waits for its witness.
        self.revealed: dict[str, Event] = {}  # By prize, the sealed order that it is drawn in.
        self.book = self._new_book()
        for event in self.counting:
            self._follow_people(event)
            self._follow_draws(event)
            self.book.follow(event)

    def _new_book(self) -> Book:
        """Door prizes have one with no meeting of theirs in it."""
        if not self.series.is_arisan:
            return Book("none", {})
        founders = {entry: shares for entry, shares in enumerate(self.weights) if entry not in self.late}
        return Book(self.series.prizes[0].id, founders)

    def _follow_people(self, event: Event) -> None:
        book = self.book
        earlier = book.of_cycle(book.latest.cycle) if event.text == CATCHES_UP else []
        match event.kind:
            case Kind.JOINED:
                for entry in event.entries:
                    self.removed.discard(entry)
                    book.set_shares(entry, self.weights[entry], earlier)
            case Kind.REMOVED:
                for entry in event.entries:
                    self.removed.add(entry)
                    book.set_shares(entry, 0, book.meetings)
            case Kind.LEFT:
                for entry in event.entries:
                    self.out.add(entry)
                    book.set_shares(entry, self.turns_had(entry), [])  # A share that has won goes on paying.
            case Kind.STARTED if event.text == NEW_CYCLE:
                for entry in self.out:
                    book.set_shares(entry, 0, [])
            case Kind.SITS_OUT:
                self.sitting_out |= {(event.prize, entry) for entry in event.entries}
            case Kind.BACK:
                for entry in event.entries:
                    self.sitting_out.discard((event.prize, entry))
                    self.out.discard(entry)
                    book.set_shares(entry, self.weights[entry], [])
            case Kind.RENAMED:
                for entry in event.entries:
                    self.names[entry] = event.text
            case Kind.SHARES:
                for entry in event.entries:
                    self.weights[entry] = event.number
                    book.set_shares(entry, event.number, earlier)

    def _follow_draws(self, event: Event) -> None:
        match event.kind:
            case Kind.WON | Kind.HAD_TURN:
                self.wins += [Win(entry, event, place) for place, entry in enumerate(event.entries)]
            case Kind.NOT_HERE:
                self._take_away_win(event)
                if self.series.is_arisan:
                    self.sitting_out |= {(event.prize, entry) for entry in event.entries}
                else:
                    self.out |= set(event.entries)
            case Kind.STARTED if event.text == NEW_CYCLE:
                self.wins_before_cycle = len(self.wins)
            case Kind.COLLECTED:
                self.collected.add((event.about, event.number))
            case Kind.NOT_COLLECTED:
                self.collected.discard((event.about, event.number))
            case Kind.LIMITED:
                self.limits[event.prize] = event
            case Kind.UNLIMITED:
                self.limits.pop(event.prize, None)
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
        """Of two wins in one batch, one that is not yet collected goes first."""
        theirs = [
            win for win in self.wins if win.event.id == not_here.about and win.entry in not_here.entries
        ]
        if theirs:
            self.wins.remove(min(theirs, key=lambda win: win.key in self.collected))

    def named(self, entries: tuple[int, ...] | list[int]) -> list[str]:
        """What these entries are called now."""
        return [self.names[entry] for entry in entries]

    @property
    def entries(self) -> list[int]:
        """Every entry but those that were entered by mistake."""
        return [entry for entry in range(len(self.names)) if entry not in self.removed]

    @property
    def cycle_wins(self) -> list[Win]:
        """The wins of an arisan's latest cycle, or all those of door prizes."""
        return self.wins[self.wins_before_cycle :]

    def turns_had(self, entry: int) -> int:
        """How many of a member's shares have won in this cycle."""
        return sum(win.entry == entry for win in self.cycle_wins)

    def wins_of(self, prize: Prize) -> list[Win]:
        """The wins of this prize, in drawn order."""
        return [win for win in self.wins if win.event.prize == prize.id]

    def left_of(self, prize: Prize) -> int:
        """How many of this prize are still to be drawn."""
        return prize.quantity - len(self.wins_of(prize))

    @property
    def open_prizes(self) -> list[Prize]:
        """All door prizes, or an arisan's current meeting."""
        prizes = self.series.prizes
        return [prize for prize in prizes if not self.series.is_arisan or prize.id == self.book.current.id]

    @property
    def next_prize(self) -> Prize | None:
        """The first open prize that is not all drawn."""
        won = Counter(win.event.prize for win in self.wins)
        return next((prize for prize in self.open_prizes if won[prize.id] < prize.quantity), None)

    def is_closed(self, prize: Prize, today: str) -> bool:
        """A meeting closes when the next one starts, or when the day of its draw ends."""
        if not self.series.is_arisan:
            return False
        current = self.book.current
        return prize.id != current.id or (current.open_on < today and bool(self.wins_of(prize)))

    def tickets(self, prize: Prize | None = None) -> list[int]:
        """Each entry's chances in the next draw for this prize, which is 0 for one that is out."""
        tickets = list(self.weights)
        for win in self.cycle_wins:
            self.use_up(tickets, win.entry)
        for entry in self.out | self.removed | (self._barred_from(prize) if prize else set()):
            tickets[entry] = 0
        return tickets

    def _barred_from(self, prize: Prize) -> set[int]:
        barred = {entry for meeting, entry in self.sitting_out if meeting == prize.id}
        if prize.id in self.limits:
            barred |= set(range(len(self.names))) - set(self.limits[prize.id].entries)
        if self.book.is_paid_only:
            barred |= set(self.book.debts(self.book.by_id.get(prize.id)))
        return barred

    def use_up(self, tickets: list[int], winner: int) -> None:
        """Take from the tickets what a win costs: a share in an arisan, and otherwise all or nothing."""
        if self.series.is_arisan:
            tickets[winner] = max(0, tickets[winner] - 1)
        elif not self.repeats_allowed:
            tickets[winner] = 0

    def last_undoable(self, today: str) -> Event | None:
        """What Undo would take back. For a redraw that is the no-show, which takes its replacement along.

        It does not reach past a seal that is waiting, nor in an arisan past the start of today.
        """
        done = [event for event in self.counting if event.kind is not Kind.UNDONE]
        if not done or done[-1] is self.sealed:
            return None
        done = [event for event in done if event.kind not in _SEALING]
        if [event.kind for event in done[-2:]] == [Kind.NOT_HERE, Kind.WON] and done[-1].text == REDRAW:
            done.pop()
        if not done or (self.series.is_arisan and done[-1].day < today):
            return None
        return done[-1]

    @property
    def last_draw(self) -> Event | None:
        """The latest draw of an open prize that still has a winner."""
        open_ids = {prize.id for prize in self.open_prizes}
        return next((win.event for win in reversed(self.wins) if win.event.prize in open_ids), None)
