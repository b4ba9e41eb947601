"""What restoring a backup adds to a device. It never overwrites."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from peluang.backups import Backup
from peluang.draw.sealing import Draw
from peluang.errors import Message
from peluang.work import Work

Thing = TypeVar("Thing")


def additions(backup: Backup, here: Backup, as_copy: Callable[[str], str]) -> Work[Backup]:
    """What is not here yet, under the names that it will have. `as_copy` marks a name that is taken.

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
    series = yield from new_among(
        backup.series, here.series, lambda series: series.title, lambda series, to: series._replace(title=to)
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
