"""The two messages of a draw, and finding them again in what was copied from a chat."""

import re
from collections.abc import Sequence

from peluang.draw.rules import WRITTEN_RULE
from peluang.draw.sealing import FORMAT, Draw, Terms, check_reply
from peluang.errors import InputError
from peluang.names.model import Entry
from peluang.text import clean

MAX_TEXT = 1_000_000
# Exactly 64 hexadecimal digits. A secret has the same form.
SEAL = re.compile(r"(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])")

_ENTRY = re.compile(r"([0-9]{1,6}) (.+)")  # A weight and a name
_SEAL_LINE = re.compile(rf"peluang-seal ({SEAL.pattern})")
# The seal, then the digits in brackets. A chat may put its quoting marks between them.
_ANSWER = re.compile(rf"({SEAL.pattern})[\s>]*\[([^\]]*)\]")
_DIGITS = re.compile(r"[0-9 .,;/_–-]+")
_DIGIT_SEPARATOR = re.compile(r"[\s.,;/_–-]")
# "[25/12 10:31] Dewi: ", "25/12/2026, 10:31 - Dewi: " or just "Dewi: ".
_SENDER = re.compile(r"^(?:\[[^\]]*\] ?)?(?:.*: )?")


def sealed_block(draw: Draw) -> str:
    """The host's message: the terms and their seal."""
    return f"{draw.terms.text()}\npeluang-seal {draw.seal}"


def answer_block(seal: str, number: str) -> str:
    """The witness's message: the seal, and the number in groups of five digits.

    The brackets keep a time that a chat adds from running into the digits.
    """
    groups = " ".join(re.findall(".{1,5}", number))
    return f"peluang-answer {seal}\n[{groups}]"


def _lines(text: str) -> list[str]:
    if len(text) > MAX_TEXT:
        raise InputError("This is longer than {limit} characters.", limit=MAX_TEXT)
    return [clean(line) for line in text.splitlines()]


def _lines_after_format(text: str) -> list[str]:
    """The lines after the one that opens a sealed draw, without the marks that a chat quotes them with."""
    lines = _lines(text)
    for at, line in enumerate(lines):
        if line.endswith(FORMAT):
            quoting = line.removesuffix(FORMAT).strip()
            return [later.removeprefix(quoting).strip() for later in lines[at + 1 :]]
    raise InputError("No sealed draw was found in this text. Copy the whole message.")


def _is_untitled(lines: Sequence[str]) -> bool:
    """Whether the terms start with their rule. An empty title is a blank line, which some chats drop."""
    filled = [line for line in lines if line]
    if not filled or not WRITTEN_RULE.fullmatch(filled[0]):
        return False
    if not lines[0]:
        return True
    # A title may itself read like a rule, and then the real rule comes next.
    rule_comes_next = len(filled) > 1 and WRITTEN_RULE.fullmatch(filled[1])
    return not rule_comes_next


def read_terms(text: str) -> tuple[Terms, str]:
    """The posted terms and the posted seal."""
    lines = _lines_after_format(text)
    filled = (line for line in lines if line)
    title = "" if _is_untitled(lines) else next(filled, "")
    rule = next(filled, "")
    witness = next(filled, "")

    entries = []
    line = next(filled, "")
    while entry := _ENTRY.fullmatch(line):
        entries.append(Entry(name=entry[2], weight=int(entry[1])))
        line = next(filled, "")

    seal = _SEAL_LINE.match(line)
    if not seal:
        raise InputError("This message is cut off or edited: its list does not end with the whole seal.")
    if any(later.endswith(FORMAT) for later in [line, *filled]):
        raise InputError("This text holds more than one sealed draw. Paste one message at a time.")
    return Terms(title, rule, witness, tuple(entries)), seal[1]


def _written_answer(lines: Sequence[str], seal: str) -> str:
    """The witness's number as it was written, with whatever separates its digits."""
    text = "\n".join(lines)
    answers = list(_ANSWER.finditer(text))
    for answer in answers:
        if answer[1] == seal:
            return answer[2]
    if answers:
        raise InputError("This answer quotes the seal of another draw.")
    if "peluang-" in text or SEAL.search(text):
        raise InputError("No answer was found in this text. Copy the witness’s whole message.")
    messages = [_SENDER.sub("", line) for line in lines]
    return " ".join(message for message in messages if _DIGITS.fullmatch(message))


def read_answer(text: str, seal: str) -> str:
    """The digits of the first answer to this seal, or a bare number named in advance."""
    reply = _DIGIT_SEPARATOR.sub("", _written_answer(_lines(text), seal))
    check_reply(reply)
    return reply


def check_message(draw: Draw, text: str) -> None:
    """Refuse a posted message whose terms or seal are not this draw's."""
    if "peluang-secret" in text:
        raise InputError(
            "This is the receipt. Paste the message that was posted before the witness answered."
        )
    posted, seal = read_terms(text)
    if posted.entries != draw.terms.entries:
        raise InputError("The posted list is not the list in the receipt.")
    if posted != draw.terms:
        raise InputError("The posted title, rule or witness is not the one in the receipt.")
    if seal != draw.seal:
        raise InputError("The posted seal is not the seal in the receipt.")


def check_answer(draw: Draw, text: str) -> None:
    """Refuse a posted answer that is not the one this draw used."""
    reply = read_answer(text, draw.seal)
    if reply != draw.reply:
        raise InputError(
            "The witness answered {posted}, but the receipt uses {used}.", posted=reply, used=draw.reply
        )
