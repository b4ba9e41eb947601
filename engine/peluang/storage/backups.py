"""One file that holds all that a device keeps."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from peluang import numbers
from peluang.dice import saved_rolls
from peluang.dice.saved_rolls import SavedRoll
from peluang.draw import receipts
from peluang.draw.sealing import Draw
from peluang.errors import InputError, Message
from peluang.league import formats as league_formats
from peluang.league.model import League
from peluang.lists import formats as list_formats
from peluang.lists.model import NameList
from peluang.numbers import Hat
from peluang.plinko import wallet
from peluang.plinko.wallet import Wallet
from peluang.prizes import formats as series_formats
from peluang.prizes.model import Series
from peluang.slicing import json_slices
from peluang.slicing.work import Outcome, Work
from peluang.storage import records

FORMAT = "peluang-backup"
VERSION = 3
MAX_BYTES = 50_000_000
# The file, its leagues, a league and its nights: a night is small enough to parse at once.
_LEVELS_ABOVE_A_NIGHT = 4


class Backup(NamedTuple):
    """What could be read, and a word on each thing that could not. There is one hat and wallet at most."""

    leagues: list[League]
    lists: list[NameList]
    series: list[Series]
    draws: list[Draw]
    rolls: list[SavedRoll]
    hats: list[Hat]
    wallets: list[Wallet]
    unread: list[Message]

    @property
    def size(self) -> int:
        """How many things it holds beside the wallet."""
        return len([*self.leagues, *self.lists, *self.series, *self.draws, *self.rolls, *self.hats])

    @property
    def is_empty(self) -> bool:
        """Whether nothing in it could be read."""
        return not (self.size or self.wallets)


def write(
    leagues: Sequence[League], unread: Sequence[str] = (), others: Mapping[str, Sequence[str]] | None = None
) -> str:
    """The file's text. `others` has the stored texts of the lists, series, draws, rolls, hats and wallets.

    They go along as they are, as do the `unread` leagues, for a later version or a patient person.
    """
    stored = [league_formats.to_record(league) for league in leagues]
    return json.dumps(
        {"format": FORMAT, "version": VERSION, "leagues": stored, "unread": unread, **(others or {})}
    )


def read(data: bytes) -> Work[Backup]:
    """What a file holds. One bad record does not keep the others from being restored."""
    text = records.text_of(data)
    yield
    if FORMAT not in text:
        raise InputError(
            "This is not a Peluang backup. To bring in a spreadsheet, open a league and choose Import."
        )
    text = text[text.find("{") : text.rfind("}") + 1]  # A chat puts the time and the sender before it.
    try:
        parsed = yield from json_slices.parse(text, _LEVELS_ABOVE_A_NIGHT)
    except ValueError:
        raise InputError("This backup is cut off or damaged. Try again with the whole of it.") from None
    record = records.versioned(parsed, VERSION)
    backup = Backup([], [], [], [], [], [], [], [])
    leagues = records.field(record, "leagues", list)
    leagues.reverse()
    while leagues:
        stored = leagues.pop()  # Letting go of them all at once, at the end, would stall the page.
        yield from _add(backup, backup.leagues, league_formats.from_record(stored), _name_in(stored))

    def add_texts(kind: str, found: list[Outcome], loads: Callable[[str], Work[Outcome]]) -> Work[None]:
        for text in records.items(record, kind, str) if kind in record else ():
            yield from _add(backup, found, loads(text), "?")

    yield from add_texts("unread", backup.leagues, league_formats.loads)
    yield from add_texts("lists", backup.lists, list_formats.loads)
    yield from add_texts("series", backup.series, series_formats.loads)
    yield from add_texts("draws", backup.draws, _as_work(lambda text: receipts.loads(text)[0]))
    yield from add_texts("rolls", backup.rolls, _as_work(saved_rolls.loads))
    yield from add_texts("hats", backup.hats, _as_work(numbers.loads))
    yield from add_texts("wallets", backup.wallets, _as_work(wallet.loads))
    return backup


def _as_work(loads: Callable[[str], Outcome]) -> Callable[[str], Work[Outcome]]:
    def loading(text: str) -> Work[Outcome]:
        yield
        return loads(text)

    return loading


def _name_in(stored: object) -> str:
    try:
        return records.field(stored, "name", str)[:80]
    except InputError:
        return "?"


def _add(backup: Backup, found: list[Outcome], reading: Work[Outcome], name: str) -> Work[None]:
    try:
        found.append((yield from reading))
    except InputError as error:
        backup.unread.append(
            Message("“{name}” cannot be restored. {reason}", name=name, reason=error.message)
        )
    yield
