"""An arisan's book: its meetings, who pays at each, and who has paid. Money is in hundredths."""

from collections.abc import Mapping

from peluang.prizes.model import NEW_CYCLE, Event, Kind


class Meeting:
    """`id` is that of its prize, `number` counts within its cycle, and `amount` is what one share pays."""

    def __init__(self, meeting_id: str, cycle: int, number: int, amount: int, shares: Mapping[int, int]):
        self.id = meeting_id
        self.cycle = cycle
        self.number = number
        self.amount = amount
        self.has_own_amount = False
        self.shares = dict(shares)
        # What each payer owed when they were ticked. A later rise in dues or shares is still to be paid.
        self.paid: dict[int, int] = {}
        self.date = ""
        self.is_drawn = False
        # The day of its last draw or reopening.
        self.open_on = ""

    @property
    def members(self) -> list[int]:
        """Those who pay at this meeting."""
        return sorted(entry for entry in self.shares if self.shares[entry] or entry in self.paid)

    def due(self, entry: int) -> int:
        """What this member pays at this meeting. A payment still counts after its payer has left."""
        return self.amount * self.shares.get(entry, 0) or self.paid.get(entry, 0)

    def owed_by(self, entry: int) -> int:
        """What this member has yet to pay."""
        return max(0, self.due(entry) - self.paid.get(entry, 0))

    def received_from(self, entry: int) -> int:
        """What this member has paid, up to what is due."""
        return self.due(entry) - self.owed_by(entry)

    def has_paid(self, entry: int) -> bool:
        """Whether this member has paid in full."""
        return entry in self.paid and not self.owed_by(entry)

    @property
    def pot(self) -> int:
        """What all its members pay."""
        return sum(map(self.due, self.members))

    @property
    def received(self) -> int:
        """What has come in."""
        return sum(map(self.received_from, self.paid))

    @property
    def payers(self) -> list[int]:
        """Those who have paid in full."""
        return sorted(filter(self.has_paid, self.paid))

    @property
    def unpaid(self) -> list[int]:
        """Those who owe for it."""
        return sorted(filter(self.owed_by, self.shares))


class Book:
    """`Standing` has it follow the log. `current` is the latest meeting, unless another is reopened."""

    def __init__(self, first_id: str, shares: Mapping[int, int]) -> None:
        self.shares = dict(shares)
        self.current = Meeting(first_id, 1, 1, 0, shares)
        self.meetings = [self.current]
        self.by_id = {first_id: self.current}
        self.is_paid_only = False

    @property
    def latest(self) -> Meeting:
        """The meeting that was started last."""
        return self.meetings[-1]

    def of_cycle(self, cycle: int) -> list[Meeting]:
        """A cycle's meetings, in order."""
        return [meeting for meeting in self.meetings if meeting.cycle == cycle]

    def debts(self, last: Meeting | None = None) -> dict[int, list[Meeting]]:
        """The meetings that each member owes for, up to and including `last`."""
        debts: dict[int, list[Meeting]] = {}
        for meeting in self.meetings:
            for entry in meeting.unpaid:
                debts.setdefault(entry, []).append(meeting)
            if meeting is last:
                break
        return dict(sorted(debts.items()))

    def set_shares(self, entry: int, shares: int, also_at: list[Meeting]) -> None:
        """A member pays for these shares at every meeting that is not yet drawn, and at those `also_at`."""
        self.shares[entry] = shares
        if not self.latest.is_drawn:
            self.latest.shares[entry] = shares
        for meeting in also_at:
            meeting.shares[entry] = shares

    def follow(self, event: Event) -> None:
        """Take in an event about a meeting or its dues."""
        if event.kind is Kind.STARTED:
            self._start(event)
        elif event.kind in (Kind.PAID_ONLY, Kind.PAID_OR_NOT):
            self.is_paid_only = event.kind is Kind.PAID_ONLY
        elif event.prize in self.by_id:
            self._follow_at(self.by_id[event.prize], event)

    def _start(self, event: Event) -> None:
        before = self.latest
        if event.prize != before.id:
            self.meetings.append(
                Meeting(event.prize, before.cycle, before.number + 1, before.amount, self.shares)
            )
            self.by_id[event.prize] = self.latest
        if event.text == NEW_CYCLE:
            self.latest.cycle += 1
            self.latest.number = 1
        self.current = self.latest

    def _follow_at(self, meeting: Meeting, event: Event) -> None:
        match event.kind:
            case Kind.PAID:
                for entry in event.entries:
                    meeting.paid[entry] = meeting.amount * meeting.shares.setdefault(entry, 0)
            case Kind.UNPAID:
                for entry in event.entries:
                    meeting.paid.pop(entry, None)
            case Kind.WON:
                meeting.date = meeting.date or event.day
                meeting.is_drawn = True
                meeting.open_on = event.day
            case Kind.REOPENED:
                meeting.open_on = event.day
                self.current = meeting
            case Kind.CLOSED:
                self.current = self.latest
            case Kind.DATED:
                meeting.date = event.text
            case Kind.DUES:
                self._set_amount(meeting, event.number)

    def _set_amount(self, meeting: Meeting, amount: int) -> None:
        """Later meetings follow, up to one whose amount was set too."""
        meeting.amount = amount
        meeting.has_own_amount = True
        for later in self.meetings[self.meetings.index(meeting) + 1 :]:
            if later.has_own_amount:
                break
            later.amount = amount
