"""The pot of a night, its prizes and who owes whom. Every amount here is in whole hundredths."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from peluang.errors import InputError
from peluang.league import entry, money
from peluang.league.live.model import WHOLE, Live, Setup
from peluang.league.model import Night, Result
from peluang.text.numerals import parse_amount

# Parties to settling up that no player's name can be.
CASH_BOX = ""
UNLISTED = " "
# The percentages for each field of up to so many entries. Larger ones pay a fifth of the field.
_USUAL_PERCENTAGES = {
    4: (100,),
    7: (65, 35),
    13: (50, 30, 20),
    19: (44, 28, 17, 11),
    27: (40, 25, 16, 11, 8),
}
_FIELD_FOR_EACH_PAID_PLACE = 5
# The unit for a buy-in of at least so much: 5,000 where buy-ins are as in rupiah, and otherwise 1.
_USUAL_UNITS = {2_000_000: 500_000, 500_000: 100_000, 0: 100}


class Pot(NamedTuple):
    """All that was paid in, the season's part of it, and the prize for each place."""

    total: int
    for_season: int
    prizes: list[int]


@lru_cache(maxsize=256)  # Each tap asks for the same few prices, once for each player.
def hundredths(amount: float) -> int:
    """A typed amount, exactly."""
    return round(Fraction(str(amount)) * 100)


def spent(night: Night, result: Result) -> int:
    """All that a player owes the pot. A rebuy or an add-on without a price of its own costs the buy-in."""
    buy_in = hundredths(night.buy_in)
    rebuy = buy_in if night.rebuy_price is None else hundredths(night.rebuy_price)
    addon = buy_in if night.addon_price is None else hundredths(night.addon_price)
    return buy_in * (1 + result.reentries) + rebuy * result.rebuys + addon * result.addons


def percentages_for(places: int) -> tuple[int, ...]:
    """The usual percentages for so many paid places. Past the table, a place's share falls as 1 ÷ place."""
    for usual in _USUAL_PERCENTAGES.values():
        if len(usual) == places:
            return tuple(100 * percent for percent in usual)
    return tuple(money.apportion(WHOLE, [Fraction(1, place) for place in range(1, places + 1)], unit=10))


def percentages(setup: Setup, players: int) -> tuple[int, ...]:
    """The club's own percentages, or else the usual ones for this field. No more are paid than play."""
    if setup.percentages:
        return setup.percentages[: max(1, players)]
    for most, usual in _USUAL_PERCENTAGES.items():
        if players <= most:
            return percentages_for(len(usual))
    return percentages_for(round(players / _FIELD_FOR_EACH_PAID_PLACE))


def read_percentages(text: str) -> tuple[int, ...]:
    """The percentages in `50/30/20` or `62,5 37,5`, which must share out the whole pot from the top down."""
    parts = re.split(r"[\s/;%-]+|,(?=\s)", text[:1000])
    if len([part for part in parts if part]) == 1:
        parts = text[:1000].replace("%", "").split(",")  # One number alone can only be 100.
    typed = tuple(hundredths(parse_amount(part)) for part in parts if part.strip())
    if not typed:
        return ()
    if min(typed) <= 0 or list(typed) != sorted(typed, reverse=True):
        raise InputError("The percentages must be above 0, and never rise down the places.")
    if sum(typed) != WHOLE:
        raise InputError("The percentages add up to {total}, not 100.", total=Fraction(sum(typed), 100))
    return typed


def unit(night: Night, setup: Setup) -> int:
    """What prizes are rounded to."""
    buy_in = hundredths(night.buy_in)
    return setup.unit or next(usual for least, usual in _USUAL_UNITS.items() if buy_in >= least)


def unlisted(night: Night) -> int:
    """How many the head count has beyond those who are listed. Each counts as one buy-in."""
    return max(0, (night.players or 0) - len(night.results))


def pot(night: Night, setup: Setup) -> Pot:
    """The pot as it now stands.

    The season's part is rounded down to the unit, which keeps the prizes round.
    """
    players = len(night.results) + unlisted(night)
    total = sum(spent(night, result) for result in night.results) + unlisted(night) * hundredths(night.buy_in)
    if night.pool is not None:
        total = hundredths(night.pool)
    step = unit(night, setup)
    for_season = total * setup.season_share // WHOLE // step * step
    return Pot(total, for_season, money.apportion(total - for_season, percentages(setup, players), step))


def winnings(night: Night, live: Live) -> dict[str, int]:
    """What each player who has a place has won. Tied players share the places that they cover equally."""
    prizes = pot(night, live.setup).prizes
    step = unit(night, live.setup)
    won = {}
    if live.deal:
        players, agreed = zip(*live.deal, strict=True)
        won = dict(zip(players, money.apportion(sum(prizes[: len(players)]), agreed, step), strict=True))
    in_place: dict[int, list[str]] = {}
    for result in entry.finished(night).results:
        if result.place and result.player not in won:
            in_place.setdefault(result.place, []).append(result.player)
    for place, tied in in_place.items():
        covered = sum(prizes[place - 1 : place - 1 + len(tied)])
        smallest_coin = 100 if step > 100 else 1
        won |= dict(zip(tied, money.apportion(covered, [1] * len(tied), smallest_coin), strict=True))
    return won


def holder(night: Night, live: Live) -> str:
    """Who has what was paid in: the player who was chosen, while they are in the night, or else the box."""
    return live.holder if entry.result_of(night, live.holder) else CASH_BOX


def nets(night: Night, live: Live) -> dict[str, int]:
    """What each has won, less what they spent. The unlisted are one party, with any prizes that are left."""
    by_name = sorted(night.results)  # So that the order is the same once the night is saved.
    found = {result.player: net(night, result) for result in by_name}
    if unlisted(night) and entry.has_prizes(night):
        won = sum(pot(night, live.setup).prizes) - sum(hundredths(result.winnings) for result in by_name)
        found[UNLISTED] = max(0, won) - unlisted(night) * hundredths(night.buy_in)
    return found


def settlement(night: Night, live: Live) -> list[tuple[str, str, int]]:
    """Who pays whom. What has been paid in comes from its holder, who is left with the season's part."""
    paid_in = dict(live.paid_in)
    balances = {party: amount + paid_in.get(party, 0) for party, amount in nets(night, live).items()}
    holding = holder(night, live)
    balances[holding] = balances.get(holding, 0) - sum(balances.values())
    return money.transfers(balances)


def net(night: Night, result: Result) -> int:
    """What a player has won, less what they spent."""
    return hundredths(result.winnings) - spent(night, result)


def left_over(night: Night, live: Live) -> int:
    """What was spent and not won: the season's part. Below 0, the prizes are more than the players put in."""
    return -sum(nets(night, live).values())
