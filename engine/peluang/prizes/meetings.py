"""The steps of an arisan's meetings: starting, reopening and dating them, and their dues."""

from collections.abc import Sequence

from peluang.errors import InputError
from peluang.prizes.book import Meeting
from peluang.prizes.model import NEW_CYCLE, Event, Kind, Prize, Series
from peluang.prizes.standing import Standing
from peluang.prizes.steps import Stamp, Step, add_prize, change_prize, logged, refuse_while_sealed


def current_prize(standing: Standing) -> Prize:
    """The current meeting, as the prize that is drawn at it."""
    return standing.open_prizes[0]


def is_over(standing: Standing, today: str) -> bool:
    """Whether the current meeting has nothing more to draw. It is never over without a winner."""
    prize = current_prize(standing)
    if not standing.wins_of(prize):
        return False
    return standing.is_closed(prize, today) or not standing.left_of(prize) or not any(standing.tickets(prize))


def is_cycle_over(standing: Standing) -> bool:
    """Whether every share has won."""
    return any(standing.book.shares.values()) and not any(standing.tickets())


def _meeting(standing: Standing, meeting_id: str) -> Meeting:
    if meeting_id not in standing.book.by_id:
        raise InputError("Something else has happened since.")
    return standing.book.by_id[meeting_id]


def start_next(after: str, stamp: Stamp) -> Step:
    """Start the meeting after this one, or the next cycle. If another tab has done so, nothing changes."""

    def step(series: Series) -> Series:
        standing = Standing(series)
        refuse_while_sealed(standing)
        if not after == standing.book.latest.id == standing.book.current.id:
            return series
        cycle = NEW_CYCLE if is_cycle_over(standing) else ""
        if is_over(standing, stamp.day):
            series, meeting_id = _with_next_prize(standing)
        elif cycle:
            meeting_id = after  # Its last member left before the draw, so it opens the next cycle.
        else:
            return series
        return logged(series, Event(*stamp, Kind.STARTED, meeting_id, text=cycle))

    return step


def _with_next_prize(standing: Standing) -> tuple[Series, str]:
    """The series with a prize for the next meeting, and its id. One whose start was undone serves again."""
    series = standing.series
    count = len(standing.book.meetings)
    if count == len(series.prizes):
        series = add_prize(Prize(f"meeting-{count + 1}", ""))(series)  # Every tab gives it this id.
    meeting_id = series.prizes[count].id
    quantity = current_prize(standing).quantity
    return change_prize(meeting_id, lambda prize: prize._replace(quantity=quantity))(series), meeting_id


def reopen(meeting_id: str, stamp: Stamp) -> Step:
    """Make a closed meeting of this cycle the current one, so that it can be drawn again."""

    def step(series: Series) -> Series:
        standing = Standing(series)
        refuse_while_sealed(standing)
        if _meeting(standing, meeting_id).cycle != standing.book.latest.cycle:
            raise InputError("That cycle is over, so its winners stay.")
        return logged(series, Event(*stamp, Kind.REOPENED, meeting_id))

    return step


def close(stamp: Stamp) -> Step:
    """Go back from a reopened meeting to the latest."""

    def step(series: Series) -> Series:
        standing = Standing(series)
        refuse_while_sealed(standing)
        book = standing.book
        if book.current is book.latest:
            return series
        return logged(series, Event(*stamp, Kind.CLOSED, book.current.id))

    return step


def set_date(meeting_id: str, date: str, stamp: Stamp) -> Step:
    """Say on which day a meeting is held. Otherwise it is the day of its first draw."""

    def step(series: Series) -> Series:
        if _meeting(Standing(series), meeting_id).date == date:
            return series
        return logged(series, Event(*stamp, Kind.DATED, meeting_id, text=date))

    return step


def set_dues(meeting_id: str, hundredths: int, stamp: Stamp) -> Step:
    """Say what a share pays, from this meeting on."""

    def step(series: Series) -> Series:
        if _meeting(Standing(series), meeting_id).amount == hundredths:
            return series
        return logged(series, Event(*stamp, Kind.DUES, meeting_id, number=hundredths))

    return step


def mark_paid(meeting_id: str, entries: Sequence[int], has_paid: bool, stamp: Stamp) -> Step:
    """Tick or untick these members' dues. People pay late, so a closed meeting takes this too."""
    kind = Kind.PAID if has_paid else Kind.UNPAID

    def step(series: Series) -> Series:
        meeting = _meeting(Standing(series), meeting_id)
        changing = tuple(
            entry for entry in meeting.members if entry in entries and meeting.has_paid(entry) != has_paid
        )
        return logged(series, Event(*stamp, kind, meeting_id, changing)) if changing else series

    return step


def require_payment(is_required: bool, stamp: Stamp) -> Step:
    """Say whether only members who owe nothing can win."""

    def step(series: Series) -> Series:
        standing = Standing(series)
        refuse_while_sealed(standing)
        if standing.book.is_paid_only == is_required:
            return series
        return logged(series, Event(*stamp, Kind.PAID_ONLY if is_required else Kind.PAID_OR_NOT))

    return step
