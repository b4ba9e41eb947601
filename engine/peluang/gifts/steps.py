"""The changes to an exchange. Those that need chance use it first, as work, and give a step."""

import hashlib
import zlib
from collections.abc import Callable

from peluang.errors import InputError
from peluang.gifts import drawing, mending
from peluang.gifts.model import SENT, Details, Draw, Exchange, Rules, Showing, Slip, Telling
from peluang.randomness import Source
from peluang.slicing.work import Work
from peluang.text import comparable

Step = Callable[[Exchange], Exchange]

CODE_BYTES = 6
# So many are told again although their receiver stays, so that the list of them gives no pair away.
DECOYS = 2


def _new_code(source: Source) -> str:
    return source.below(256**CODE_BYTES).to_bytes(CODE_BYTES).hex()


class _FixedLots:
    """Lots that follow from the secret codes. Otherwise undoing and trying again would show who changes."""

    def __init__(self, draw: Draw, mover: int) -> None:
        self._state = repr((mover, sorted(draw.slips.items()))).encode()

    def below(self, n: int, /) -> int:
        self._state = hashlib.sha256(self._state).digest()
        return int.from_bytes(self._state) % n


def _overtaken() -> InputError:
    return InputError("Something else has happened since.")


def _becoming(before: Exchange, after: Exchange) -> Step:
    """The step to other pairs. It never takes back who was told, what was shown, or the count of draws."""

    def step(latest: Exchange) -> Exchange:
        has_taken_the_id = len(before.names) < min(len(latest.names), len(after.names))
        if latest.draw != before.draw or has_taken_the_id:
            raise _overtaken()
        names = latest.names + after.names[len(latest.names) :]
        times_drawn = max(latest.times_drawn, after.times_drawn)
        return latest._replace(names=names, rules=after.rules, draw=after.draw, times_drawn=times_drawn)

    return step


def go_back(before: Exchange, after: Exchange) -> Step:
    """Undo a change of pairs."""
    return _becoming(after, before)


def draw(exchange: Exchange, source: Source) -> Work[Step]:
    """Draw every pair, for the first time or afresh."""
    people = exchange.people or range(len(exchange.names))
    found = yield from drawing.draw(exchange.puzzle_of(people), source)
    slips = {
        giver: Slip(people[at], _new_code(source)) for giver, at in zip(people, found.receivers, strict=True)
    }
    number = exchange.times_drawn + 1
    return _becoming(exchange, exchange._replace(draw=Draw(slips, number, found.is_even), times_drawn=number))


def leave(exchange: Exchange, person: int, keeps_rules: bool, source: Source) -> Work[Step]:
    """Take someone out."""
    if person not in exchange.draw.slips:
        raise _overtaken()
    people = [each for each in exchange.people if each != person]
    return _becoming(exchange, (yield from _mended(exchange, people, person, keeps_rules, source)))


def join(exchange: Exchange, name: str, partner: int | None, keeps_rules: bool, source: Source) -> Work[Step]:
    """Add someone, in the household of their `partner` if they have one. One who left keeps their rules."""
    check_name(exchange, name)
    keys = list(map(comparable, exchange.names))
    person = keys.index(comparable(name)) if comparable(name) in keys else len(keys)
    apart = exchange.rules.apart
    if partner is not None:
        household = next((group for group in apart if partner in group), (partner,))
        apart = (
            *(group for group in apart if group != household),
            tuple(dict.fromkeys([*household, person])),
        )
    names = exchange.names if person < len(keys) else (*exchange.names, name)
    joined = exchange._replace(names=names, rules=exchange.rules._replace(apart=apart))
    people = sorted([*exchange.people, person])
    return _becoming(exchange, (yield from _mended(joined, people, person, keeps_rules, source)))


def _mended(
    exchange: Exchange, people: list[int], mover: int, keeps_rules: bool, source: Source
) -> Work[Exchange]:
    """The exchange among these people, now that the `mover` has left or joined."""
    old = exchange.draw.slips
    place = {person: at for at, person in enumerate(people)}
    kept = {
        place[giver]: place[slip.receiver]
        for giver, slip in old.items()
        if mover not in (giver, slip.receiver)
    }
    binding = (
        exchange if keeps_rules else exchange._replace(rules=Rules(one_circle=exchange.rules.one_circle))
    )
    found = yield from mending.mend(binding.puzzle_of(people), kept, _FixedLots(exchange.draw, mover))
    receivers = {giver: people[at] for giver, at in zip(people, found, strict=True)}
    unchanged = [giver for giver in people if giver in old and old[giver].receiver == receivers[giver]]
    as_they_were = set(unchanged) - set(_decoys(exchange, unchanged, mover))
    slips = {
        giver: old[giver] if giver in as_they_were else Slip(receivers[giver], _new_code(source))
        for giver in people
    }
    breaks_a_rule = exchange.draw.breaks_a_rule or not keeps_rules
    renewed = tuple(giver for giver in people if giver in exchange.draw.renewed or giver not in as_they_were)
    mended = exchange.draw._replace(slips=slips, breaks_a_rule=breaks_a_rule, renewed=renewed)
    return exchange._replace(draw=mended)


def _decoys(exchange: Exchange, unchanged: list[int], mover: int) -> list[int]:
    """Some who might as well be the mover's giver. Their codes pick them, so trying again shows no more."""
    rules = exchange.rules
    barred = {person for group in rules.apart if mover in group for person in group}
    barred |= {giver for giver, receiver in rules.never + rules.avoided if receiver == mover}

    def by_lot(giver: int) -> tuple[bool, int]:
        return giver in barred, zlib.crc32(f"{mover} {exchange.draw.slips[giver].code}".encode())

    return sorted(unchanged, key=by_lot)[:DECOYS]


def check_name(exchange: Exchange, name: str, but_for: int | None = None) -> None:
    """Refuse a name that is empty, or is that of someone else who takes part."""
    if not name:
        raise InputError("Give it a name first.")
    for person in exchange.people:
        if person != but_for and comparable(exchange.names[person]) == comparable(name):
            raise InputError(
                "{name} is already in the exchange. For someone else of that name, add something that tells them apart.",  # noqa: E501
                name=name,
            )


def rename(person: int, name: str) -> Step:
    """Correct a name. Nobody is told again, since that would show who gives to them."""

    def step(exchange: Exchange) -> Exchange:
        check_name(exchange, name, but_for=person)
        return exchange._replace(
            names=tuple(name if at == person else old for at, old in enumerate(exchange.names))
        )

    return step


def set_details(details: Details) -> Step:
    """Set the title, the budget, the date and the note."""
    return lambda exchange: exchange._replace(details=details)


def tell(telling: Telling) -> Step:
    """Note that someone's slip was opened or sent."""
    return lambda exchange: exchange._replace(tellings=(*exchange.tellings, telling))


def unsend(person: int, code: str) -> Step:
    """Take off the tick of a link that was not sent after all."""
    sent = Telling(person, code, SENT)
    return lambda exchange: exchange._replace(
        tellings=tuple(each for each in exchange.tellings if each != sent)
    )


def show_all(date: str) -> Step:
    """Note for good that this draw's pairs were shown."""

    def step(exchange: Exchange) -> Exchange:
        if exchange.is_shown:
            return exchange
        return exchange._replace(showings=(*exchange.showings, Showing(exchange.draw.number, date)))

    return step
