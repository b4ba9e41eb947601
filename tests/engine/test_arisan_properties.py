"""A year of an arisan, beside a notebook that is kept separately and in the plainest way."""

from collections import Counter
from copy import deepcopy
from datetime import date, timedelta

from hypothesis import HealthCheck
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from chance import Seeded
from peluang import InputError
from peluang.names.model import Entry
from peluang.prizes import drawing, entering, formats, meetings, members, sealed_rounds, steps
from peluang.prizes.model import Prize, Series
from peluang.prizes.standing import Standing
from peluang.slicing.work import finish
from searching import seeded

PICKS = st.integers(0, 99)


class Notebook:
    """A page a meeting, with what each member's shares were on it and who paid."""

    def __init__(self):
        self.shares = {0: 2, 1: 1, 2: 1, 3: 1}
        self.gone = {}  # With the shares that they still pay for.
        self.pages = [{"amount": 5000, "shares": dict(self.shares), "paid": {}, "is_drawn": False}]

    def note(self, member, pages=()):
        for page in [*pages, *(page for page in self.pages[-1:] if not page["is_drawn"])]:
            page["shares"][member] = self.gone.get(member, self.shares[member])

    def totals(self):
        due, paid = Counter(), Counter()
        for page in self.pages:
            for member, shares in page["shares"].items():
                amount = page["amount"] * shares or page["paid"].get(member, 0)
                due[member] += amount
                paid[member] += min(amount, page["paid"].get(member, 0))
        return +due, +paid


class Year(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.source = Seeded(5)
        self.count = 0
        self.day = date(2026, 1, 4)
        start = Series("", True, (Prize("first", ""),), tuple("ABCD"), (2, 1, 1, 1))
        self.series = meetings.set_dues("first", 5000, self.stamp())(start)
        self.notebook = Notebook()
        self.before = []
        self.next_month()

    @property
    def standing(self):
        return Standing(self.series)

    def stamp(self):
        self.count += 1
        return steps.Stamp(str(self.count), f"{self.day}T20:00")

    def member(self, pick):
        return self.standing.entries[pick % len(self.standing.entries)]

    def did(self, make_step):
        """Whether the step changed the series. If so, Undo must bring back the notebook as it is now."""
        try:
            changed = make_step(self.stamp())(self.series)
        except InputError:
            return False
        if changed == self.series:
            return False
        self.before.append((deepcopy(self.notebook), self.summary()))
        self.series = changed
        return True

    def summary(self):
        standing = self.standing
        return standing.named(standing.entries), standing.wins, standing.book.current.id

    def next_month(self):
        self.day += timedelta(30)
        self.before.clear()

    @rule(has_paid=st.booleans(), pick=PICKS, page=PICKS)
    def tick(self, has_paid, pick, page):
        at = page % len(self.notebook.pages)
        member, page = self.member(pick), self.notebook.pages[at]
        if self.did(
            lambda now: meetings.mark_paid(self.standing.book.meetings[at].id, [member], has_paid, now)
        ):
            page["paid"].pop(member, None)
            if has_paid:
                page["paid"][member] = page["amount"] * page["shares"][member]

    @rule(amount=st.sampled_from([2500, 5000, 7550]))
    def change_the_dues(self, amount):
        if self.did(lambda now: meetings.set_dues(self.standing.book.latest.id, amount, now)):
            self.notebook.pages[-1]["amount"] = amount

    @rule(shares=st.integers(1, 2), catches_up=st.booleans())
    def join(self, shares, catches_up):
        member = len(self.series.names)
        if self.did(lambda now: entering.add_late([Entry(f"New {member}", shares)], now, catches_up)):
            self.notebook.shares[member] = shares
            this_cycle = self.notebook.pages[-self.standing.book.latest.number :]
            self.notebook.note(member, this_cycle if catches_up else ())

    @rule(pick=PICKS)
    def leave_or_come_back(self, pick):
        member = self.member(pick)
        step = entering.let_back_in if member in self.notebook.gone else members.leave
        if member and self.did(lambda now: step(member, now)):
            if self.notebook.gone.pop(member, None) is None:
                self.notebook.gone[member] = sum(win.entry == member for win in self.standing.cycle_wins)
            self.notebook.note(member)

    @rule(pick=PICKS)
    def remove(self, pick):
        member = self.member(pick)
        if member and self.did(lambda now: entering.remove([member], now)):
            self.notebook.gone[member] = 0
            self.notebook.note(member, self.notebook.pages)

    @rule(pick=PICKS, shares=st.integers(1, 3))
    def correct(self, pick, shares):
        member = self.member(pick)
        self.did(lambda now: members.rename(member, f"Name {now.id}", now))
        self.did(lambda now: meetings.set_date(self.standing.book.current.id, "2026-02-01", now))
        if self.did(lambda now: members.set_shares(member, shares, now)):
            self.notebook.shares[member] = shares
            self.notebook.note(member)

    @rule(pick=PICKS)
    def sit_out(self, pick):
        self.did(lambda now: members.sit_out([self.member(pick)], True, now))

    @rule()
    def draw(self):
        if self.did(lambda now: drawing.draw(self.series, now, self.source)):
            self.notebook.pages[-1]["is_drawn"] = True

    @rule(is_finished=st.booleans())
    def seal(self, is_finished):
        try:
            draw = sealed_rounds.seal(self.series, "Month", "Dewi", self.source)
            waiting = sealed_rounds.note_seal(draw, self.stamp())(self.series)
        except InputError:
            return
        if not is_finished:
            self.series = sealed_rounds.abandon(self.stamp())(waiting)
        elif self.did(
            lambda now: lambda _series: sealed_rounds.take_back(draw._replace(reply="123456"), now)(waiting)
        ):
            self.notebook.pages[-1]["is_drawn"] = True

    @rule(pick=PICKS, reopens=st.booleans())
    def draw_again(self, pick, reopens):
        wins = self.standing.wins
        if not wins:
            return
        win = wins[pick % len(wins)]
        if reopens:
            self.did(lambda now: meetings.reopen(win.event.prize, now))
        was_opened_today = any(e.prize == win.event.prize and e.day == str(self.day) for e in self.series.log)
        if self.did(lambda now: drawing.redraw(self.series, win.event.id, win.entry, now, self.source)):
            assert was_opened_today
        self.did(meetings.close)

    @rule()
    def undo(self):
        last = self.standing.last_undoable(str(self.day))
        assert (last is not None) == bool(self.before)
        if last:
            self.series = steps.undo(last.id, self.stamp())(self.series)
            self.notebook, summary = self.before.pop()
            assert self.summary() == summary

    @rule(is_next_month=st.booleans())
    def start(self, is_next_month):
        self.did(meetings.close)
        if is_next_month:
            self.draw()
            self.next_month()
        before = self.standing
        if not self.did(lambda now: meetings.start_next(before.book.latest.id, now)):
            return
        notebook = self.notebook
        if self.standing.book.latest.cycle > before.book.latest.cycle:
            won = Counter(win.entry for win in before.cycle_wins)
            assert all(
                won[member] == notebook.shares[member] for member in notebook.shares.keys() - notebook.gone
            )
            for member in notebook.gone:
                notebook.gone[member] = 0
                notebook.note(member)
        if notebook.pages[-1]["is_drawn"]:
            shares = {member: notebook.gone.get(member, held) for member, held in notebook.shares.items()}
            notebook.pages.append({**notebook.pages[-1], "shares": shares, "paid": {}, "is_drawn": False})

    @invariant()
    def every_past_meeting_has_its_winner_and_no_share_wins_twice(self):
        standing = self.standing
        winners = Counter(win.event.prize for win in standing.wins)
        assert all(winners[meeting.id] == 1 for meeting in standing.book.meetings[:-1])
        won = Counter(win.entry for win in standing.cycle_wins)
        assert all(count <= self.notebook.shares[member] for member, count in won.items())

    @invariant()
    def paid_and_owed_make_what_is_due(self):
        book = self.standing.book
        due, paid = self.notebook.totals()
        owed = {member: sum(each.owed_by(member) for each in owing) for member, owing in book.debts().items()}
        assert owed == due - paid
        assert sum(meeting.received for meeting in book.meetings) == paid.total()
        assert sum(meeting.pot for meeting in book.meetings) == due.total()

    def teardown(self):
        """Play on until there have been twelve meetings and a whole cycle."""
        for _month in range(60):
            book = self.standing.book
            if len(book.meetings) > 12 and book.latest.cycle > 1:
                break
            self.did(lambda now: members.sit_out(self.standing.entries, False, now))
            self.start(is_next_month=True)
        else:
            raise AssertionError("the arisan is stuck")
        self.every_past_meeting_has_its_winner_and_no_share_wins_twice()
        self.paid_and_owed_make_what_is_due()
        assert finish(formats.loads(formats.dumps(self.series))) == self.series


def test_a_year_of_an_arisan():
    chosen = seeded(20, stateful_step_count=70, suppress_health_check=list(HealthCheck))
    run_state_machine_as_test(Year, settings=chosen)
