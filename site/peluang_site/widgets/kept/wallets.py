"""Plinko's coins. A device has one wallet."""

from peluang.errors import Message
from peluang.plinko import wallet
from peluang.plinko.wallet import Wallet
from peluang.slicing.work import Work, at_once
from peluang_site.loop.kinds import InDrawer
from peluang_site.views.language import _, number, say


class WalletKind(InDrawer[Wallet]):
    name = "wallets"
    prefix = wallet.KEY
    lock = wallet.KEY
    called = Message("Plinko")
    tool = "plinko"
    can_keep_both = False

    def loads(self, text: str) -> Work[Wallet]:
        return at_once(wallet.loads, text)

    def dumps(self, thing: Wallet) -> str:
        return wallet.dumps(thing)

    def key(self, thing: Wallet) -> str:
        return ""

    def title(self, thing: Wallet) -> str:
        return say(self.called)

    def about(self, thing: Wallet) -> str:
        return f"{_('Balance')} {number(thing.balance)}"


WALLETS = WalletKind()
