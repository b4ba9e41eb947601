"""Staking and settling, with the store and the lock handed in."""

import asyncio
from fractions import Fraction

import pytest

from chance import Scripted
from peluang.plinko import Curve, multiplier, wallet
from peluang_site.tools.plinko.game import Game
from stores import TabLock, Texts

RIGHT_THEN_LEFTS = 0b100000000000
GROSS = 20 * multiplier(28, Curve.LINEAR)


def new_game(store, holders=None):
    lock = TabLock(set() if holders is None else holders)
    return Game(store, lock, Scripted(RIGHT_THEN_LEFTS, RIGHT_THEN_LEFTS))


def coins(store):
    stored = wallet.loads(store.read("plinko"))
    return stored.balance + stored.fraction


async def test_the_stake_is_stored_before_the_fall_and_the_payout_after_it():
    store = Texts()
    game = new_game(store)
    seen = []
    game.changed.add_listener(lambda: seen.append(coins(store)))
    await game.drop(20, Curve.LINEAR, 0)
    assert seen == [980, 980 + GROSS]
    assert (game.last.credited, game.last.carried) == divmod(GROSS, 1)


async def test_a_double_tap_stakes_once():
    store = Texts()
    game = new_game(store)
    await asyncio.gather(game.drop(20, Curve.LINEAR, 0), game.drop(20, Curve.LINEAR, 0))
    assert coins(store) == 980 + GROSS


async def test_a_second_tab_is_refused_in_mid_round_and_then_plays_on_the_same_wallet():
    store, holders = Texts(), set()
    first, second = new_game(store, holders), new_game(store, holders)
    await asyncio.gather(first.drop(20, Curve.LINEAR, 0), second.drop(20, Curve.LINEAR, 0))
    assert "Another tab" in str(second.refusal)
    await second.drop(20, Curve.LINEAR, 0)
    assert coins(store) == 960 + 2 * GROSS


async def test_a_fault_in_the_drawing_does_not_cost_the_payout():
    store = Texts()
    game = new_game(store)
    game.changed.add_listener(lambda: 1 / 0 if game.falling else None)
    with pytest.raises(ZeroDivisionError):
        await game.drop(20, Curve.LINEAR, 0)
    assert coins(store) == 980 + GROSS


async def test_a_damaged_wallet_is_never_written_over_until_it_is_set_aside():
    store = Texts(plinko="{oops")
    store.full = True
    game = new_game(store)
    await game.drop(20, Curve.LINEAR, 0)
    assert (store.texts, game.stored.is_saving) == ({"plinko": "{oops"}, False)
    store.full = False
    await game.drop(20, Curve.LINEAR, 0)
    assert (store.read("plinko.kept"), coins(store)) == ("{oops", 960 + 2 * GROSS)


async def test_restoring_keeps_the_fraction():
    store = Texts(plinko=wallet.dumps(wallet.Wallet(3, Fraction(1, 3))))
    await new_game(store).restore()
    assert coins(store) == 1000 + Fraction(1, 3)
