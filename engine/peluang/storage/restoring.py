"""What restoring a backup adds to a device. It never overwrites."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from peluang.draw.sealing import Draw
from peluang.errors import Message
from peluang.prizes.model import Series
from peluang.slicing.work import Work
from peluang.storage.backups import Backup

Thing = TypeVar("Thing")


def additions(
    backup: Backup, here: Backup, as_copy: Callable[[str], str], title_of: Callable[[Series], str]
) -> Work[Backup]:
    """What is not here yet, under the names that it will have. `as_copy` marks a name that is taken.

    `title_of` names a series that has no title.
    The wallet is passed on as it is, for the user to take or leave.
    """

    def new_among(
        things: Sequence[Thing],
        things_here: Sequence[Thing],
        name_of: Callable[[Thing], str],
        renamed: Callable[[Thing, str], Thing],
    ) -> Work[list[Thing]]:
        present = list(things_here)
        for thing in things:
            taken = {name_of(other).casefold() for other in present if name_of(other)}
            # It may be here as the copy that an earlier restore made.
            while thing not in present and name_of(thing).casefold() in taken:
                thing = renamed(thing, as_copy(name_of(thing)))
            if thing not in present:
                present.append(thing)
            yield
        return present[len(things_here) :]

    # A league that has only begun another night since still holds all of its backup.
    leagues_here = [*here.leagues, *(league._replace(draft=None) for league in here.leagues)]
    leagues = yield from new_among(
        backup.leagues, leagues_here, lambda league: league.name, lambda league, to: league._replace(name=to)
    )
    lists = yield from new_among(
        [names._replace(used=0) for names in backup.lists],  # Opening a list is no change to it.
        [names._replace(used=0) for names in here.lists],
        lambda names: names.title,
        lambda names, to: names._replace(title=to),
    )
    other_series = _with_news(backup.series, here.series, lambda series: as_copy(title_of(series)))
    series = yield from new_among(
        other_series, here.series, lambda series: series.title, lambda series, to: series._replace(title=to)
    )
    rolls = yield from new_among(
        backup.rolls, here.rolls, lambda roll: roll.name, lambda roll, to: roll._replace(name=to)
    )
    notices = list(backup.unread)
    draws = _new_draws(backup.draws, here.draws, notices)
    hats = [] if here.hats else backup.hats
    if here.hats and backup.hats not in ([], here.hats):
        notices.append(Message("This device has its own drawn numbers, so the backup’s are left out."))
    return Backup(leagues, lists, series, draws, rolls, hats, backup.wallets, notices)


def _with_news(
    backed_up: Sequence[Series], here: Sequence[Series], title_for_copy: Callable[[Series], str]
) -> list[Series]:
    """All but the series that have only gone on here since. An untitled twin gets a title to tell it by."""
    found = []
    for series in backed_up:
        twins = [other for other in here if series.log and other.log[:1] == series.log[:1]]
        if any(_has_led_to(series, twin) for twin in twins):
            continue
        if twins and not series.title:
            series = series._replace(title=title_for_copy(series))
        found.append(series)
    return found


def _has_led_to(earlier: Series, later: Series) -> bool:
    return (
        later.log[: len(earlier.log)] == earlier.log
        and later.names[: len(earlier.names)] == earlier.names
        and set(earlier.prizes) <= set(later.prizes)
    )


def _new_draws(draws: Sequence[Draw], here: Sequence[Draw], notices: list[Message]) -> list[Draw]:
    """Those that are not here, or that wait here for an answer which they have since had."""
    replies_here = {draw.seal: draw.reply for draw in here}
    found = []
    for draw in draws:
        reply_here = replies_here.get(draw.seal)
        if reply_here is None or (draw.reply and not reply_here):
            found.append(draw)
        elif draw.reply not in ("", reply_here):
            notices.append(
                Message(
                    "“{name}” was finished here with another answer, so the backup’s result is left out.",
                    name=draw.terms.title or draw.seal[:8],
                )
            )
    return found
