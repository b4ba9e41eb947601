"""Every kind of thing that the device keeps. Backing up, restoring, Your data and the home page read this.

To add a kind, declare it in a module beside this one and list it here.
"""

from typing import Any

from peluang_site.loop.kinds import KeptKind
from peluang_site.widgets.kept.draws import DRAWS
from peluang_site.widgets.kept.exchanges import EXCHANGES
from peluang_site.widgets.kept.hats import HATS
from peluang_site.widgets.kept.leagues import CLOCKS, LEAGUES
from peluang_site.widgets.kept.lists import LISTS
from peluang_site.widgets.kept.rolls import ROLLS
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.kept.tournaments import TOURNAMENTS
from peluang_site.widgets.kept.wallets import WALLETS

KINDS: tuple[KeptKind[Any], ...] = (
    LEAGUES,
    CLOCKS,
    LISTS,
    SERIES,
    TOURNAMENTS,
    EXCHANGES,
    DRAWS,
    ROLLS,
    HATS,
    WALLETS,
)
