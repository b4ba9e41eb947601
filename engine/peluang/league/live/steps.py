"""Changes to a night that is run live."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from peluang.errors import InputError
from peluang.league import entry, money
from peluang.league.live import blinds, clock, payouts, seating
from peluang.league.live.model import Level, Live, Plan, Seat, Setup
from peluang.league.model import League, Night
from peluang.randomness import Source


def live_of(night: Night) -> Live:
    """The night's live part, which another tab may have taken away."""
    if night.live is None:
        raise InputError("This night is no longer run live.")
    return night.live


def start(night: Night, league: League) -> Night:
    """The night, run as the league last was, or else on a first proposal."""
    plan = Plan(players=max(Plan().players, len(night.results)))
    return night._replace(live=night.live or Live(league.setup or Setup(plan, blinds.propose(plan))))


def change(night: Night, step: Callable[[Live], Live]) -> Night:
    """The night with a change to its live part."""
    return night._replace(live=step(live_of(night)))


def still_in(night: Night) -> list[str]:
    """The players who have no place yet."""
    return [result.player for result in night.results if not result.place]


def chips_in_play(night: Night, setup: Setup) -> int:
    """All the chips. A rebuy or an add-on counts as a starting stack."""
    stacks = sum(1 + result.reentries + result.rebuys + result.addons for result in night.results)
    return (stacks + payouts.unlisted(night)) * setup.plan.stack


def average_stack(night: Night, setup: Setup) -> int:
    """The chips in play for each player left."""
    return chips_in_play(night, setup) // max(1, len(still_in(night)))


def has_winner(night: Night) -> bool:
    """Whether play has ended."""
    return len(night.results) > 1 >= len(still_in(night))


def apply(before: Night, step: Callable[[Night], Night], source: Source) -> Night:
    """The night after a step, with its seats, its deal and its winnings as its results now call for."""
    night = step(before)
    live = night.live
    if live is None:
        return night
    live = live._replace(bought_back=live.among(still_in(night)).bought_back)
    if live.deal and not _deal_stands(night, live):
        live = live._replace(deal=())
    if live.seats and still_in(night):
        seats, moves = seating.reseat(live.seats, still_in(night), live.setup.table_size, source)
        # A move stays on show until its player is out, or the host has dealt with it.
        earlier = [seat for seat in live.moves if seat in seats and seat.player in still_in(night)]
        live = live._replace(seats=seats, moves=(*earlier, *moves))
    elif live.moves:
        live = live._replace(moves=())
    if entry.has_prizes(before) or entry.has_prizes(night):  # Otherwise the winnings were typed.
        won = payouts.winnings(night, live)
        results = [result._replace(winnings=won.get(result.player, 0) / 100) for result in night.results]
        night = night._replace(results=tuple(results))
    return night._replace(live=live)


def _deal_stands(night: Night, live: Live) -> bool:
    """Whether those in the deal still hold the top places."""
    top = {result.player for result in night.results if 0 < result.place <= len(live.deal)}
    return top == {player for player, _amount in live.deal}


def draw_seats(night: Night, source: Source) -> Night:
    """The night with new seats for those who are still in."""
    if len(still_in(night)) < 2:
        raise InputError("First tick who came.")
    seats = seating.draw(still_in(night), live_of(night).setup.table_size, source)
    return change(night, lambda live: live._replace(seats=seats, moves=()))


def imbalance(night: Night) -> seating.Imbalance | None:
    """The move that the tables need, if any."""
    live = live_of(night)
    return seating.imbalance(live.seats, still_in(night), live.setup.table_size)


def balance(night: Night, to: Seat) -> Night:
    """The night with a player of the fullest table moved to this seat at the emptiest."""
    needed = imbalance(night)
    if (
        not needed
        or to.player not in needed.movers
        or to.table != needed.emptiest
        or to.number not in needed.free
    ):
        raise InputError("Something else has happened since.")
    return change(
        night, lambda live: live._replace(seats=seating.move(live.seats, to), moves=(*live.moves, to))
    )


def with_levels(live: Live, levels: Sequence[Level], now: int, rows_before: int = 0) -> Live:
    """The night on another structure.

    `rows_before` is how many more rows now precede the one being played.
    """
    blinds.check(tuple(levels))
    standing = clock.settled(live.clock, live.setup.levels, now)
    row = min(max(0, standing.row + rows_before), len(levels) - 1)
    return live._replace(setup=live.setup._replace(levels=tuple(levels)), clock=standing._replace(row=row))


def replace_row(live: Live, row: int, old: Level, new: Sequence[Level], now: int) -> Live:
    """The night with these rows in place of one: none to delete it, or two to add one after it."""
    levels = live.setup.levels
    if levels[row : row + 1] != (old,):
        raise InputError("Something else has happened since.")
    playing = clock.read(live.clock, levels, now).row
    changed = with_levels(
        live, [*levels[:row], *new, *levels[row + 1 :]], now, len(new) - 1 if row < playing else 0
    )
    if row == playing and not new:
        return changed._replace(clock=changed.clock._replace(elapsed=0))
    return changed


def mark_paid(night: Night, player: str, has_paid: bool) -> Night:
    """The night with this player having paid in all that they have spent so far, or nothing."""
    result = entry.result_of(night, player)
    paid_in = dict(live_of(night).paid_in)
    paid_in.pop(player, None)
    if result and has_paid:
        paid_in[player] = payouts.spent(night, result)
    return change(night, lambda live: live._replace(paid_in=tuple(paid_in.items())))


def exact_icm(night: Night, stacks: Mapping[str, int]) -> dict[str, Fraction]:
    """Each player's share of the prizes that are left, before any rounding."""
    prizes = payouts.pot(night, live_of(night).setup).prizes
    return dict(zip(stacks, money.icm(list(stacks.values()), prizes), strict=True))


def deal_shares(night: Night, stacks: Mapping[str, int], by_icm: bool) -> dict[str, int]:
    """What each player left would get, in the club's unit."""
    setup = live_of(night).setup
    prizes = payouts.pot(night, setup).prizes[: len(stacks)]
    if not sum(prizes):
        raise InputError("There is no prize money to share. Enter the buy-in first.")
    share_out = money.icm if by_icm else money.by_chips
    shares = share_out(list(stacks.values()), prizes)
    return dict(zip(stacks, money.apportion(sum(prizes), shares, payouts.unit(night, setup)), strict=True))


def accept_deal(night: Night, stacks: Mapping[str, int], by_icm: bool, now: int) -> Night:
    """The night ended by a deal. Its players are placed by their stacks."""
    if set(stacks) != set(still_in(night)):
        raise InputError("Something else has happened since.")
    agreed = tuple(deal_shares(night, stacks, by_icm).items())
    for player, stack in stacks.items():
        place = 1 + sum(1 for other in stacks.values() if other > stack)
        result = entry.result_of(night, player)
        assert result
        night = entry.update(night, result._replace(place=place))
    live = live_of(night)
    return night._replace(
        live=live._replace(deal=agreed, clock=clock.set_running(live.clock, live.setup.levels, now, False))
    )


def cancel_deal(night: Night) -> Night:
    """The night with those who made the deal back in play."""
    in_deal = dict(live_of(night).deal)
    results = [result._replace(place=0) if result.player in in_deal else result for result in night.results]
    return change(night._replace(results=tuple(results)), lambda live: live._replace(deal=()))


def stop_clock(night: Night) -> Night:
    """The night with no clock running, as it is kept."""
    if night.live is None:
        return night
    return change(
        night, lambda live: live._replace(clock=live.clock._replace(since=None), moves=(), bought_back=())
    )
