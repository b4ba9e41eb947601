"""The clock. It is worked out from stored moments of wall time, so it needs no page to keep it running."""

from typing import NamedTuple

from peluang.league.live.model import Clock, Level

MINUTE = 60_000

Levels = tuple[Level, ...]


class Time(NamedTuple):
    """The row that is being played, and how many milliseconds of it are left."""

    row: int
    left: int


def settled(clock: Clock, levels: Levels, now: int) -> Clock:
    """The same clock as it stands `now`. The last level never ends."""
    row = min(clock.row, len(levels) - 1)
    elapsed = clock.elapsed
    if clock.since is not None:
        elapsed += max(0, now - clock.since)
    while row < len(levels) - 1 and elapsed >= levels[row].minutes * MINUTE:
        elapsed -= levels[row].minutes * MINUTE
        row += 1
    elapsed = min(elapsed, levels[row].minutes * MINUTE)
    return Clock(row, elapsed, None if clock.since is None else now)


def read(clock: Clock, levels: Levels, now: int) -> Time:
    """What the clock shows."""
    row, elapsed, _since = settled(clock, levels, now)
    return Time(row, levels[row].minutes * MINUTE - elapsed)


def set_running(clock: Clock, levels: Levels, now: int, running: bool) -> Clock:
    """The clock, going or paused."""
    return settled(clock, levels, now)._replace(since=now if running else None)


def step(clock: Clock, levels: Levels, now: int, by: int) -> Clock:
    """The clock at the start of the next row, or of the one before."""
    clock = settled(clock, levels, now)
    return clock._replace(row=min(max(0, clock.row + by), len(levels) - 1), elapsed=0)


def add_minute(clock: Clock, levels: Levels, now: int) -> Clock:
    """The clock with a minute more of this row."""
    clock = settled(clock, levels, now)
    return clock._replace(elapsed=clock.elapsed - MINUTE)


def until_break(levels: Levels, time: Time) -> int | None:
    """How many milliseconds it is until the next break, if one is to come after this row."""
    wait = time.left
    for level in levels[time.row + 1 :]:
        if level.is_break:
            return wait
        wait += level.minutes * MINUTE
    return None


class Alarm(NamedTuple):
    """At this wall time a row ends, or else has one minute to go."""

    at: int
    is_end: bool


def alarms(clock: Clock, levels: Levels) -> list[Alarm]:
    """Every alarm from when the clock was last set, if it is left to run."""
    if clock.since is None:
        return []
    found = []
    end = clock.since - clock.elapsed
    for level in levels[clock.row :]:
        start, end = max(end, clock.since), end + level.minutes * MINUTE
        if end - MINUTE > start:
            found.append(Alarm(end - MINUTE, is_end=False))
        if end > clock.since:
            found.append(Alarm(end, is_end=True))
    return found
