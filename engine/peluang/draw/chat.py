"""The two messages of a draw, and finding them again in what was copied from a chat."""

import re

from peluang.draw.rules import WRITTEN_RULE
from peluang.draw.sealing import FORMAT, Draw, Terms, check_reply
from peluang.errors import InputError
from peluang.names import Entry
from peluang.text import clean

MAX_TEXT = 1_000_000
SEAL = re.compile(r"(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])")

_ENTRY = re.compile(r"([0-9]{1,6}) (.+)")
_SEAL_LINE = re.compile(rf"peluang-seal ({SEAL.pattern})")
_ANSWER = re.compile(rf"({SEAL.pattern})[\s>]*\[([^\]]*)\]")
_DIGITS = re.compile(r"[0-9 .,;/_–-]+")
# "[25/12 10:31] Dewi: ", "25/12/2026, 10:31 - Dewi: " or just "Dewi: ".
_SENDER = re.compile(r"^(?:\[[^\]]*\] ?)?(?:.*: )?")


def sealed_block(draw: Draw) -> str:
    return f"{draw.terms.text()}\npeluang-seal {draw.seal}"


def answer_block(seal: str, number: str) -> str:
    """The brackets keep a time that a chat adds from running into the digits."""
    return f"peluang-answer {seal}\n[{' '.join(re.findall('.{1,5}', number))}]"


def _lines(text: str) -> list[str]:
    if len(text) > MAX_TEXT:
        raise InputError("This is longer than {limit} characters.", limit=MAX_TEXT)
    return [clean(line) for line in text.splitlines()]


def read_terms(text: str) -> tuple[Terms, str]:
    """The posted terms and the posted seal."""
    lines = _lines(text)
    start = next((at for at, line in enumerate(lines) if line.endswith(FORMAT)), None)
    if start is None:
        raise InputError("No sealed draw was found in this text. Copy the whole message.")
    quoting = lines[start].removesuffix(FORMAT)
    after = [line.removeprefix(quoting.strip()).strip() for line in lines[start + 1 :]]
    body = [line for line in after if line] + [""] * 4
    # An empty title is a blank line, which some chats drop.
    if WRITTEN_RULE.fullmatch(body[0]) and (not after[0] or not WRITTEN_RULE.fullmatch(body[1])):
        body.insert(0, "")
    title, rule, witness, *rest = body
    entries = []
    for line in rest:
        if not (match := _ENTRY.fullmatch(line)):
            break
        entries.append(Entry(match[2], int(match[1])))
    seal = _SEAL_LINE.match(rest[len(entries)])
    if not seal:
        raise InputError("This message is cut off or edited: its list does not end with the whole seal.")
    if any(line.endswith(FORMAT) for line in rest[len(entries) :]):
        raise InputError("This text holds more than one sealed draw. Paste one message at a time.")
    return Terms(title, rule, witness, tuple(entries)), seal[1]


def read_answer(text: str, seal: str) -> str:
    """The digits of the first answer to this seal, or a bare number named in advance."""
    lines = _lines(text)
    joined = "\n".join(lines)
    if answers := _ANSWER.findall(joined):
        found = [digits for quoted, digits in answers if quoted == seal]
        if not found:
            raise InputError("This answer quotes the seal of another draw.")
    elif "peluang-" in joined or SEAL.search(joined):
        raise InputError("No answer was found in this text. Copy the witness’s whole message.")
    else:
        found = [" ".join(bare for line in lines if _DIGITS.fullmatch(bare := _SENDER.sub("", line)))]
    reply = re.sub(r"[\s.,;/_–-]", "", found[0])
    check_reply(reply)
    return reply


def check_message(draw: Draw, text: str) -> None:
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
    if (reply := read_answer(text, draw.seal)) != draw.reply:
        raise InputError(
            "The witness answered {posted}, but the receipt uses {used}.", posted=reply, used=draw.reply
        )
