"""Terms, their seal, and the order that a reply gives them."""

import hashlib
import hmac
import re
from collections.abc import Sequence
from typing import NamedTuple

from peluang.draw.rules import TEAMS, Outcome, Rule, read_rule
from peluang.errors import InputError
from peluang.names import MAX_NAME_LENGTH, MAX_NAMES, Entry
from peluang.randomness import Source
from peluang.text import clean

FORMAT = "peluang-draw-1"
MAX_TICKETS = 20_000
SECRET_BYTES = 32
WITNESS_DIGITS = 20
REPLY = re.compile("[0-9]{6,80}")


class Terms(NamedTuple):
    title: str
    rule: str
    witness: str
    entries: tuple[Entry, ...]

    @property
    def tickets(self) -> int:
        return sum(entry.weight for entry in self.entries)

    def text(self) -> str:
        listed = (f"{weight} {name}" for name, weight in self.entries)
        return "\n".join([FORMAT, self.title, self.rule, self.witness, *listed])

    def check(self) -> None:
        size = len(self.entries)
        if not 1 <= size <= MAX_NAMES:
            raise InputError("A draw takes 1 to {limit} entries, not {count}.", limit=MAX_NAMES, count=size)
        if self.tickets > MAX_TICKETS or any(entry.weight < 1 for entry in self.entries):
            raise InputError("Weights start at 1, and may add up to {limit} at most.", limit=MAX_TICKETS)
        for text in (self.title or "-", self.witness, *(entry.name for entry in self.entries)):
            if (
                len(text) > MAX_NAME_LENGTH
                or text.splitlines() != [text]
                or re.search("[\ud800-\udfff]", text)
            ):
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


class Draw(NamedTuple):
    """Pending until it has a reply."""

    terms: Terms
    secret: bytes
    reply: str = ""

    @property
    def seal(self) -> str:
        return hashlib.sha256(self.secret + self.terms.text().encode()).hexdigest()

    @property
    def key(self) -> bytes:
        return hmac.digest(self.secret, f"{self.seal}\n{self.reply}".encode(), "sha256")

    def order(self) -> list[str]:
        check_reply(self.reply)
        key, entries = self.key, self.terms.entries
        lowest = [
            min(hmac.digest(key, b"%d:%d" % (i, j), "sha256") for j in range(1, entry.weight + 1))
            for i, entry in enumerate(entries, 1)
        ]
        return [entry.name for _ticket, entry in sorted(zip(lowest, entries, strict=True))]

    def outcome(self) -> Outcome[str]:
        """Who won, or the teams, by the sealed rule."""
        return read_rule(self.terms.rule).outcome(self.order())


def check_reply(reply: str) -> None:
    if not REPLY.fullmatch(reply):
        raise InputError("The witness’s number must be 6 to 80 digits, and nothing else.")


def seal(title: str, rule: Rule, witness: str, entries: Sequence[Entry], source: Source) -> Draw:
    terms = Terms(
        clean(title),
        rule.text(),
        clean(witness),
        tuple(Entry(clean(name), weight) for name, weight in entries),
    )
    terms.check()
    return Draw(terms, source.below(256**SECRET_BYTES).to_bytes(SECRET_BYTES))


def witness_number(source: Source) -> str:
    return f"{source.below(10**WITNESS_DIGITS):0{WITNESS_DIGITS}}"
