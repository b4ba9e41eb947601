"""The messages of a draw, and finding them again in what was copied from a chat."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from peluang.draw.rules import WRITTEN_RULE
from peluang.draw.sealing import FORMAT, Draw, Terms, check_reply
from peluang.errors import InputError
from peluang.names.model import Entry
from peluang.text import clean

MAX_TEXT = 1_000_000
LONGEST_MESSAGE = 4096  # Telegram cuts a longer one into several.
# Exactly 64 hexadecimal digits. A secret has the same form.
SEAL = re.compile(r"(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])")
ENTRY = re.compile(r"([0-9]{1,6}) (.+)")  # A weight and a name
# Telegram takes these for formatting, and leaves them out of the message.
FORMATTING = re.compile(r"\*\*|__|~~|\|\||`")

_LINES_BEFORE_ANY_CUT = 10
_MARKS = re.compile(r"[*_~|`]")
_SEAL_LINE = re.compile(rf"peluang-seal ({SEAL.pattern})")
_SECRET_LINE = re.compile(r"peluang-secret (\w*)")
_REPLY_LINE = re.compile(r"peluang-reply \[(.*?)\]")
# The seal, then the digits in brackets. A chat may put its quoting marks between them.
# The seal that ends a witness's link is not one, though the next message's time may follow it in brackets.
_ANSWER = re.compile(rf"(?<!=)({SEAL.pattern})[\s>]*\[([0-9\s>]*)\]")
_DIGITS = re.compile(r"[0-9 .,;/_–-]+")
_DIGIT_SEPARATOR = re.compile(r"[\s>.,;/_–-]")
_TIME = r"(?:[01]?[0-9]|2[0-3])[.:][0-5][0-9](?i: ?[ap]m)?"
_NUMBER_THEN_TIME = re.compile(rf"([0-9 ,;/_–-]+|[0-9]{{1,3}}(?:\.[0-9]{{3}})+) {_TIME}")
_DATE = re.compile(r"[0-3]?[0-9][./][01]?[0-9][./]20[0-9]{2}")
_PLACE = re.compile(r"[0-9]{1,4}\. ")
# "[25/12 10:31] Dewi: ", "25/12/2026, 10:31 - Dewi: " or just "Dewi: ".
_SENDER = re.compile(r"^(?:\[[^\]]*\] ?)?(?:.*: )?")
# Where one copied message ends and the next begins: "Dewi, [25.12.2026 10:31]" or "[25/12 10:31] Dewi: ".
_STAMP = r"\[[^\]]{0,24}[0-9][:.][0-9]{2}[^\]]{0,12}\]"
_MESSAGE_START = re.compile(rf".{{1,80}}, {_STAMP}$|{_STAMP} [^:]{{1,60}}: ")


class IncompleteError(InputError):
    """What was pasted neither confirms the receipt nor contradicts it."""


class MismatchError(InputError):
    """The chat and the receipt disagree."""


class Block(NamedTuple):
    """A sealed draw among a chat's lines, from `start` up to `end`. A receipt has a `secret`.

    `lines` are those between its first line and its seal. `seal` is "" if it is cut off.
    """

    start: int
    end: int
    lines: list[str]
    seal: str
    secret: str | None = None
    reply: str = ""


def sealed_block(draw: Draw) -> str:
    """The host's message: the terms and their seal."""
    return f"{draw.terms.text()}\npeluang-seal {draw.seal}"


def answer_block(seal: str, number: str) -> str:
    """The witness's message: the seal, and the number in groups of five digits.

    The brackets keep a time that a chat adds from running into the digits.
    """
    groups = " ".join(re.findall(".{1,5}", number))
    return f"peluang-answer {seal}\n[{groups}]"


def length(message: str) -> int:
    """The message's length as a chat counts it, where an emoji is two."""
    return len(message) + sum(1 for character in message if ord(character) > 0xFFFF)


def split(text: str) -> list[str]:
    """The text's lines, cleaned."""
    if len(text) > MAX_TEXT:
        raise InputError("This is longer than {limit} characters.", limit=MAX_TEXT)
    return [clean(line) for line in text.splitlines()]


def blocks(lines: Sequence[str]) -> list[Block]:
    """Each sealed message and each receipt in these lines."""
    starts = [at for at, line in enumerate(lines) if line.endswith(FORMAT)]
    return [
        _block(lines, start, limit) for start, limit in zip(starts, [*starts[1:], len(lines)], strict=False)
    ]


def without_heading(line: str) -> str:
    """The line without the sender and the time that a chat puts before a message."""
    begun = _MESSAGE_START.match(line)
    return line[begun.end() :] if begun and not ENTRY.fullmatch(line) else line


def _block(lines: Sequence[str], start: int, limit: int) -> Block:
    quoting = lines[start].removesuffix(FORMAT).strip()
    inside: list[str] = []
    for at in range(start + 1, limit):
        line = without_heading(lines[at].removeprefix(quoting).strip())
        if seal := _SEAL_LINE.match(line):
            following = "\n".join([later for later in lines[at + 1 : at + 8] if later][:3])
            secret, reply = _SECRET_LINE.search(following), _REPLY_LINE.search(following)
            return Block(
                start, at + 1, inside, seal[1], secret[1] if secret else None, reply[1] if reply else ""
            )
        inside.append(line)
    return Block(start, limit, inside, "")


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


def title_of(block: Block) -> str:
    """The title in a block, which may be empty."""
    return "" if _is_untitled(block.lines) else next(filter(None, block.lines), "")


def read_terms(block: Block) -> Terms:
    """The terms that a block holds."""
    filled = (line for line in block.lines if line)
    title = "" if _is_untitled(block.lines) else next(filled, "")
    rule = next(filled, "")
    witness = next(filled, "")
    entries = [ENTRY.fullmatch(line) for line in filled]
    if not block.seal or not all(entries):
        raise InputError("This message is cut off or edited: its list does not end with the whole seal.")
    return Terms(title, rule, witness, tuple(Entry(entry[2], int(entry[1])) for entry in entries if entry))


def unmarked(text: str) -> str:
    """The text without the marks that a chat may have taken for formatting."""
    return " ".join(_MARKS.sub("", text).split())


def sealed_lines(draw: Draw) -> list[str]:
    """The lines that a block of this draw holds, without marks."""
    return [line for line in map(unmarked, draw.terms.text().splitlines()[1:]) if line]


def _may_continue(earlier: list[str], line: str) -> bool:
    """Whether a cut may have come before this line. Joining whole lines would let a host hide an entry."""
    if len(earlier) <= _LINES_BEFORE_ANY_CUT:
        return False
    return not (ENTRY.fullmatch(earlier[-1]) and ENTRY.fullmatch(line))


def posted_lines(block: Block, draw: Draw) -> list[str]:
    """The block's lines, without marks. One of the draw's that was cut between two messages is made whole."""
    known = set(sealed_lines(draw))
    lines: list[str] = []
    for line in filter(None, map(unmarked, block.lines)):
        if line not in known and _may_continue(lines, line):
            whole = known & {lines[-1] + line, f"{lines[-1]} {line}"}
            if whole:
                lines[-1] = whole.pop()
                continue
        lines.append(line)
    return lines


def answers(lines: Sequence[str]) -> list[tuple[str, str]]:
    """The seal and the digits of each answer that a witness's page wrote."""
    return [(seal, _DIGIT_SEPARATOR.sub("", digits)) for seal, digits in _ANSWER.findall("\n".join(lines))]


def _without_time(message: str) -> str:
    timed = _NUMBER_THEN_TIME.fullmatch(message)
    if timed and len(_DIGIT_SEPARATOR.sub("", timed[1])) >= 6:
        return timed[1]
    return "" if re.fullmatch(_TIME, message) else message


def bare_numbers(lines: Sequence[str]) -> list[str]:
    """The digits of each line that is only a number, without the times and dates that a chat adds."""
    messages = [_without_time(_SENDER.sub("", line)) for line in lines if not _PLACE.match(line)]
    numbers = [message for message in messages if _DIGITS.fullmatch(message)]
    undated = [number for number in numbers if not _DATE.fullmatch(number)]
    return [_DIGIT_SEPARATOR.sub("", number) for number in undated or numbers]


def every_digit(lines: Sequence[str]) -> str:
    """The lines that are only numbers as one, times and all. Some receipts' replies were read so."""
    messages = [_SENDER.sub("", line) for line in lines]
    return _DIGIT_SEPARATOR.sub("", "".join(message for message in messages if _DIGITS.fullmatch(message)))


def read_answer(text: str, seal: str) -> str:
    """The digits of the first answer to this seal, or a bare number named in advance."""
    lines = split(text)
    found = answers(lines)
    reply = next((digits for quoted, digits in found if quoted == seal), None)
    if reply is None:
        if found:
            raise InputError("This answer quotes the seal of another draw.")
        if "peluang-" in text or SEAL.search(text):
            raise InputError("No answer was found in this text. Copy the witness’s whole message.")
        reply = "".join(bare_numbers(lines))
    check_reply(reply)
    return reply
