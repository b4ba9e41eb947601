"""What each message does to Plinko. One ball falls at a time, in one tab at a time."""

from peluang.errors import InputError, Message
from peluang.plinko import rules
from peluang.plinko.rules import Curve
from peluang.plinko.wallet import Round, Wallet
from peluang_site.loop.effects import After, Read, Write
from peluang_site.loop.messages import Opened, StorageChanged
from peluang_site.loop.requests import Announce, Cue
from peluang_site.loop.running import Next, Program
from peluang_site.loop.visit import World
from peluang_site.tools.plinko import round_view, simulator, view
from peluang_site.tools.plinko.model import (
    HOPS,
    Drop,
    Falling,
    FlipBit,
    Idle,
    Land,
    LockedToDrop,
    LockedToRestore,
    Locking,
    LockRefused,
    Plinko,
    PurseChanged,
    Restore,
    Settle,
    Settled,
    StakeRecalled,
    ToggleSpeed,
)
from peluang_site.tools.plinko.purse import Lock, ReadPurse, Save, Unlock
from peluang_site.views.fields import Typed

HOP_SECONDS = 0.3
QUICK_HOP_SECONDS = 0.09
RECENT_ROUNDS = 5
STAKE_KEY = "plinko-stake"


def update(model: Plinko, message: object, world: World) -> Next[Plinko]:
    match model.phase, message:
        # A round
        case Idle(), Drop():
            return model._replace(phase=Locking()), [Lock(LockedToDrop)]
        case Locking(), LockedToDrop(purse):
            return _drop(model._replace(purse=purse), purse.wallet, world)
        case Falling(), Land():
            return model, [ReadPurse(Settle)]
        case Falling(round=played), Settle(purse):
            return _settle(model, played, purse.wallet)
        # The wallet
        case Idle(), Restore():
            return model._replace(phase=Locking()), [Lock(LockedToRestore)]
        case Locking(), LockedToRestore(purse):
            return _restore(model._replace(purse=purse), purse.wallet)
        case Locking(), LockRefused():
            return _refuse(model, Message("Another tab is playing. Try again when its ball has landed."))
        case Idle(), Opened() | StorageChanged():
            return model._replace(phase=Idle(refusal=None)), [ReadPurse(PurseChanged)]
        case Falling(), Opened():
            return model, [Cue(model.phase)]
        case Idle(), StakeRecalled(texts) if texts:
            return model._replace(lost_stake=texts[""]), [Write("tab", STAKE_KEY, None)]
        case _, PurseChanged(purse):
            return model._replace(purse=purse), []
        # Choices
        case Idle(), Typed("stake", value):
            return model._replace(stake=int(value), phase=Idle(refusal=None)), []
        case Idle(), Typed("curve", value):
            return model._replace(curve=Curve(value)), []
        case _, ToggleSpeed():
            return model._replace(is_quick=not model.is_quick), []
        case _, FlipBit(step, value):
            bits = list(model.explored)
            bits[step] = 1 if value else 0
            return model._replace(explored=tuple(bits)), []
    return simulator.update(model, message, world)


def _refuse(model: Plinko, reason: Message) -> Next[Plinko]:
    return model._replace(phase=Idle(reason)), [Unlock()]


def _drop(model: Plinko, wallet: Wallet, world: World) -> Next[Plinko]:
    """Only the stake is saved, so a reload in mid-round loses it."""
    try:
        staked = wallet.staked(model.stake)
    except InputError as error:
        return _refuse(model, error.message)
    played = Round(model.stake, model.curve, rules.random_path(world.source))
    hop_seconds = QUICK_HOP_SECONDS if model.is_quick else HOP_SECONDS
    falling = Falling(played, hop_seconds, world.milliseconds)
    landing = After(world.motion(HOPS * hop_seconds), Land())
    noting = Write("tab", STAKE_KEY, str(model.stake))
    return model._replace(phase=falling, lost_stake=""), [Save(staked), noting, Cue(falling), landing]


def _settle(model: Plinko, played: Round, wallet: Wallet) -> Next[Plinko]:
    paid = wallet.paid(played.gross)
    settled = Settled(played, paid.balance - wallet.balance, paid.fraction)
    landed = model._replace(
        phase=Idle(),
        recent=(settled, *model.recent)[:RECENT_ROUNDS],
        history=model.history.plus(played, paid.balance + paid.fraction),
    )
    return landed, [
        Save(paid),
        Write("tab", STAKE_KEY, None),
        Unlock(),
        Announce(round_view.summary(played, paid.balance)),
        Cue(settled),
    ]


def _restore(model: Plinko, wallet: Wallet) -> Next[Plinko]:
    try:
        restored = wallet.restored()
    except InputError as error:
        return _refuse(model, error.message)
    return model._replace(phase=Idle()), [Save(restored), Unlock()]


PROGRAM = Program(Plinko(), update, view.view, start=[Read("tab", STAKE_KEY, StakeRecalled)])
