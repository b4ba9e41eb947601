"""Sharing money out, in exact amounts."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import TypeVar

from peluang.errors import InputError

__all__ = ["icm", "transfers"]

Person = TypeVar("Person")

MAX_IN_A_DEAL = 9
MAX_FOR_FEWEST_TRANSFERS = 14


def _check_deal(stacks: Sequence[int]) -> None:
    if not 1 <= len(stacks) <= MAX_IN_A_DEAL:
        raise InputError("A deal takes up to {limit} players.", limit=MAX_IN_A_DEAL)
    if min(stacks) <= 0:
        raise InputError("Each player in a deal needs some chips.")


def icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[Fraction]:
    """Each player's share by the Independent Chip Model, in the order of `stacks`.

    `stacks` are the chips of 1 to 9 players, each above 0. `prizes` are whole amounts from first place down.
    Prizes beyond the number of players are ignored, and a place without a prize wins nothing.

    Each place in turn goes to one of those who are left, with a chance in proportion to their stack.
    That chance depends on who has been placed but not in what order, so sets are walked, not orders.
    """
    _check_deal(stacks)
    players = range(len(stacks))
    shares = [Fraction(0)] * len(stacks)
    chance_of_placed: dict[frozenset[int], Fraction] = {frozenset(): Fraction(1)}
    for prize in prizes[: len(stacks)]:
        with_one_more: dict[frozenset[int], Fraction] = {}
        for placed, chance in chance_of_placed.items():
            left = [player for player in players if player not in placed]
            chance_for_a_chip = chance / Fraction(sum(stacks[player] for player in left))
            for player in left:
                takes_place = chance_for_a_chip * Fraction(stacks[player])
                shares[player] += takes_place * Fraction(prize)
                with_one_more[placed | {player}] = with_one_more.get(placed | {player}, 0) + takes_place
        chance_of_placed = with_one_more
    return shares


def by_chips(stacks: Sequence[int], prizes: Sequence[int]) -> list[Fraction]:
    """Each player's share when all take the lowest prize left, and the rest goes by their chips."""
    _check_deal(stacks)
    in_play = prizes[: len(stacks)]
    assured = in_play[-1] if len(in_play) == len(stacks) else 0
    rest = sum(in_play) - assured * len(stacks)
    return [assured + Fraction(rest * stack, sum(stacks)) for stack in stacks]


def apportion(amount: int, weights: Sequence[int | Fraction], unit: int) -> list[int]:
    """`amount` shared in proportion to the weights, in whole units, with none of it lost.

    Spare units go to the largest remainders, so a larger weight never gets less. What is left over that
    makes no whole unit goes to the largest weight.
    """
    units, odd = divmod(amount, unit)
    total = sum(weights)
    exact = [Fraction(units * weight, total) for weight in weights]
    whole = [int(share) for share in exact]
    by_remainder = sorted(range(len(exact)), key=lambda at: (whole[at] - exact[at], -weights[at]))
    for at in by_remainder[: units - sum(whole)]:
        whole[at] += 1
    shares = [count * unit for count in whole]
    shares[weights.index(max(weights))] += odd
    return shares


def transfers(balances: Mapping[Person, int]) -> list[tuple[Person, Person, int]]:
    """The payments that settle a game, each as `(payer, payee, amount)`.

    `balances` maps each person to the whole amount that they won, negative for a loss, such as
    {"Ani": 70, "Budi": -70}. The amounts must add up to 0.

    A group that is even within itself settles in one transfer less than its size, so the fewest transfers
    come from the most such groups. Past 14 people, only those who cancel in pairs are looked for.
    """
    if sum(balances.values()) != 0:
        raise InputError("What was won and lost does not add up to 0.")
    groups, others = _pairs({person: amount for person, amount in balances.items() if amount})
    if len(others) <= MAX_FOR_FEWEST_TRANSFERS:
        groups += _most_even_groups(others)
    else:
        groups.append(others)
    return [transfer for group in groups for transfer in _settled(group)]


def _pairs(balances: dict[Person, int]) -> tuple[list[dict[Person, int]], dict[Person, int]]:
    """Those who cancel in pairs, which never costs a transfer, and the others."""
    pairs = []
    waiting: dict[int, list[Person]] = {}
    for person, amount in balances.items():
        if waiting.get(-amount):
            pairs.append({waiting[-amount].pop(0): -amount, person: amount})
        else:
            waiting.setdefault(amount, []).append(person)
    return pairs, {person: amount for amount, people in waiting.items() for person in people}


def _most_even_groups(balances: dict[Person, int]) -> list[dict[Person, int]]:
    """The people in as many groups as can each add up to 0. A set is a number with a bit for each."""
    people = list(balances)
    sums = [0]
    for person in people:
        sums += [total + balances[person] for total in sums]
    even_sets = [members for members, total in enumerate(sums) if total == 0]

    # The longest chain of even sets, each inside the next. What each adds to the last is a group.
    chains: dict[int, list[int]] = {}
    for members in even_sets:
        inside = [chain for smaller, chain in chains.items() if smaller & members == smaller]
        chains[members] = [*max(inside, key=len, default=[]), members]
    groups = []
    for smaller, larger in pairwise(chains[even_sets[-1]]):
        added = larger & ~smaller
        groups.append({person: balances[person] for at, person in enumerate(people) if added >> at & 1})
    return groups


def _settled(group: dict[Person, int]) -> list[tuple[Person, Person, int]]:
    """Transfers from who owes most to who is owed most. Each clears at least one of the two."""
    left = dict(group)
    made = []
    while any(left.values()):
        payer = min(left, key=lambda person: left[person])
        payee = max(left, key=lambda person: left[person])
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        made.append((payer, payee, amount))
    return made
