"""All that this device keeps: gathering it, and adding a backup to it."""

from contextlib import suppress

from peluang import InputError, numbers
from peluang.dice import saved_rolls
from peluang.lists import formats as list_formats
from peluang.plinko import wallet
from peluang.plinko.wallet import Wallet
from peluang.prizes import formats as series_formats
from peluang.slicing import slices
from peluang.storage import backups, restoring
from peluang.storage.backups import Backup
from peluang.storage.stores import UnavailableError
from peluang_site.browser import persistence, storage
from peluang_site.browser.locks import TabLock
from peluang_site.browser.storage import DEVICE
from peluang_site.loop.visit import Visit
from peluang_site.views.language import _
from peluang_site.widgets.kept.draws import saved_draws
from peluang_site.widgets.kept.leagues import LEAGUES
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.kept.words import series_title
from peluang_site.widgets.name_list.listing import Lists


class Device:
    """The visit's own copies, so a backup also has what a full or blocked store would not take."""

    def __init__(self, visit: Visit) -> None:
        self.leagues = LEAGUES.collection(visit)
        self.lists = visit.one(Lists).library.saved
        self.series = SERIES.collection(visit)
        self.draws = visit.one(saved_draws)

    async def load(self) -> None:
        """Take in what is stored."""
        for collection in (self.leagues, self.lists, self.series):
            await collection.load()

    def holds(self) -> Backup:
        """All that can be read."""
        hats, wallets = [], []
        with suppress(InputError):
            hats = [numbers.loads(text) for text in _stored(numbers.HAT_KEY)]
        with suppress(InputError):
            wallets = [wallet.loads(text) for text in _stored(wallet.KEY)]
        draws, _unread = self.draws.listing()
        leagues = list(self.leagues.all().values())
        lists = list(self.lists.all().values())
        series = list(self.series.all().values())
        return Backup(leagues, lists, series, draws, saved_rolls.read_all(DEVICE), hats, wallets, [])

    def backup_text(self) -> str:
        """The backup file, with what could not be read too."""
        others = {
            "lists": [*map(list_formats.dumps, self.lists.all().values()), *self.lists.unread],
            "series": [*map(series_formats.dumps, self.series.all().values()), *self.series.unread],
            "draws": list(self.draws.records().values()),
            "rolls": list(DEVICE.read_all(saved_rolls.KIND).values()),
            "hats": _stored(numbers.HAT_KEY),
            "wallets": _stored(wallet.KEY),
        }
        leagues = list(self.leagues.all().values())
        if not (leagues or self.leagues.unread or any(others.values())):
            raise InputError("There is nothing to back up yet.")
        return backups.write(leagues, self.leagues.unread, others)

    async def lacks(self, backup: Backup) -> Backup:
        """What restoring this backup would add."""
        return await slices.finish(restoring.additions(backup, self.holds(), _as_copy, series_title))

    def add(self, lacking: Backup) -> None:
        """Add all that `lacks` gave but the wallet."""
        persistence.ask()
        for league in lacking.leagues:
            self.leagues.add(league)
        for names in lacking.lists:
            self.lists.add(names)
        for series in lacking.series:
            self.series.add(series)
        for draw in lacking.draws:
            self.draws.save(draw)
        for roll in lacking.rolls:
            DEVICE.write(saved_rolls.key_for(roll.name), saved_rolls.dumps(roll))
        for hat in lacking.hats:
            DEVICE.write(numbers.HAT_KEY, numbers.dumps(hat))

    async def save(self) -> bool:
        """Write what was added. False if a store would not take it."""
        collections = (self.leagues, self.lists, self.series)
        for collection in collections:
            await collection.save()
        return not any(collection.failing for collection in collections)


async def replace_wallet(restored: Wallet) -> None:
    """Make this the wallet, unless a ball is falling."""
    lock = TabLock(storage.PREFIX + wallet.KEY)
    if not await lock.acquire():
        raise InputError("A ball is falling in another tab, so the coins were not replaced.")
    try:
        DEVICE.write(wallet.KEY, wallet.dumps(restored))
    finally:
        lock.release()


def _as_copy(name: str) -> str:
    return _("{name} (copy)", name=name)


def _stored(key: str) -> list[str]:
    with suppress(UnavailableError):
        if text := DEVICE.read(key):
            return [text]
    return []
