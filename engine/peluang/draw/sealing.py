"""Terms, their seal, and the order that a reply gives them."""

import hashlib
import hmac
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from peluang.draw.rules import TEAMS, Outcome, Rule, read_rule
from peluang.errors import InputError
from peluang.names.model import MAX_NAME_LENGTH, MAX_NAMES, Entry
from peluang.randomness import Source
from peluang.slicing import work
from peluang.slicing.work import Work
from peluang.text import clean

FORMAT = "peluang-draw-1"
MAX_TICKETS = 20_000
SECRET_BYTES = 32
WITNESS_DIGITS = 20
REPLY = re.compile("[0-9]{6,80}")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")  # UTF-8 cannot hold one, so it cannot be hashed.


class Terms(NamedTuple):
    """What the host commits to before the witness answers. `rule` is as `Rule.text` writes it."""

    title: str
    rule: str
    witness: str
    entries: tuple[Entry, ...]

    @property
    def tickets(self) -> int:
        """The sum of the weights."""
        return sum(entry.weight for entry in self.entries)

    def text(self) -> str:
        """The terms exactly as they are sealed and posted."""
        listed = (f"{weight} {name}" for name, weight in self.entries)
        return "\n".join([FORMAT, self.title, self.rule, self.witness, *listed])

    def check(self) -> None:
        """Refuse terms that cannot be sealed or drawn."""
        size = len(self.entries)
        if not 1 <= size <= MAX_NAMES:
            raise InputError("A draw takes 1 to {limit} entries, not {count}.", limit=MAX_NAMES, count=size)
        if self.tickets > MAX_TICKETS or any(entry.weight < 1 for entry in self.entries):
            raise InputError("Weights start at 1, and may add up to {limit} at most.", limit=MAX_TICKETS)
        texts = [self.witness, *(entry.name for entry in self.entries)]
        if self.title:
            texts.append(self.title)
        for text in texts:
            if not _is_one_short_line(text):
                raise InputError(
                    "The title, the witness and each name must be one line of up to {limit} characters.",
                    limit=MAX_NAME_LENGTH,
                )
        rule = read_rule(self.rule)
        if rule.kind == TEAMS and rule.amount > size:
            raise InputError("{people} people are too few for {teams} teams.", people=size, teams=rule.amount)
        if rule.amount > size:
            raise InputError(
                "You asked for {count} winners, but the list has only {size}.", count=rule.amount, size=size
            )
        if rule.kind == TEAMS and self.tickets > size:
            raise InputError("Weights cannot be sealed with teams. Remove them, or draw winners.")


def _is_one_short_line(text: str) -> bool:
    if len(text) > MAX_NAME_LENGTH or _HALF_A_CHARACTER.search(text):
        return False
    return text.splitlines() == [text]


class Draw(NamedTuple):
    """Sealed terms with the host's secret. The draw is pending until it has the witness's reply."""

    terms: Terms
    secret: bytes
    reply: str = ""

    @property
    def seal(self) -> str:
        """The hash that binds the host to the secret and the terms."""
        return _seal_of(self.secret, self.terms)

    @property
    def key(self) -> bytes:
        """The key of every ticket, which takes both the secret and the reply to know."""
        return hmac.digest(self.secret, f"{self.seal}\n{self.reply}".encode(), "sha256")

    def drawn_places(self) -> list[int]:
        """The entries' places in the list, in drawn order, which is that of each one's lowest ticket."""
        return work.finish(self._placing())

    def _placing(self) -> Work[list[int]]:
        check_reply(self.reply)
        key = self.key
        lowest = []
        for number, entry in enumerate(self.terms.entries, 1):
            tickets = []
            for ticket in range(1, entry.weight + 1):
                tickets.append(hmac.digest(key, b"%d:%d" % (number, ticket), "sha256"))
                yield
            lowest.append(min(tickets))
        return sorted(range(len(lowest)), key=lambda place: lowest[place])

    def order(self) -> list[str]:
        """The names in drawn order."""
        return [self.terms.entries[place].name for place in self.drawn_places()]

    def outcome(self) -> Outcome[str]:
        """Who won, or the teams, by the sealed rule."""
        return work.finish(self.working_out())

    def working_out(self) -> Work[Outcome[str]]:
        """The same as `outcome`, as work that a page can do in slices."""
        places = yield from self._placing()
        return read_rule(self.terms.rule).outcome([self.terms.entries[place].name for place in places])


def check_reply(reply: str) -> None:
    """Refuse a witness's number that is not 6 to 80 digits."""
    if not REPLY.fullmatch(reply):
        raise InputError("The witness’s number must be 6 to 80 digits, and nothing else.")


@lru_cache(64)  # A page knows each draw by its seal, and asks for it often.
def _seal_of(secret: bytes, terms: Terms) -> str:
    return hashlib.sha256(secret + terms.text().encode()).hexdigest()


def seal(title: str, rule: Rule, witness: str, entries: Sequence[Entry], source: Source) -> Draw:
    """A pending draw of these terms, cleaned and checked, with a new secret."""
    terms = Terms(
        clean(title),
        rule.text(),
        clean(witness),
        tuple(Entry(clean(name), weight) for name, weight in entries),
    )
    terms.check()
    return Draw(terms, source.below(256**SECRET_BYTES).to_bytes(SECRET_BYTES))


def witness_number(source: Source) -> str:
    """A random reply of twenty digits."""
    return str(source.below(10**WITNESS_DIGITS)).zfill(WITNESS_DIGITS)
