"""Comparing a receipt with the chat. A paste that shows too little is told apart from one that disagrees."""

from collections import Counter

from peluang.draw import announcements, chat, receipts
from peluang.draw.chat import IncompleteError, MismatchError
from peluang.draw.sealing import REPLY, Draw

MOST_NAMED = 10


def check_chat(draw: Draw, text: str) -> None:
    """Refuse a chat unless it holds this draw's sealed message and answer, and announces no other winners."""
    missing = None
    for check in (announcements.check, check_receipts, check_message, check_answer):
        try:
            check(draw, text)
        except IncompleteError as error:
            missing = missing or error  # A later check may still find a mismatch, which matters more.
    if missing:
        raise missing


def check_receipts(draw: Draw, text: str) -> None:
    """Refuse a text that has another receipt under this seal, with another list or another number."""
    replies = [other.reply for other in receipts.linked(text) if other.seal == draw.seal]
    for block in chat.blocks(chat.split(text)):
        if block.seal == draw.seal and block.secret is not None:
            _check_terms(draw, block)
            replies.append(block.reply or draw.reply)
    for reply in replies:
        if reply != draw.reply:
            raise MismatchError(
                "A receipt in the chat uses the number {posted}, but this one uses {used}.",
                posted=reply,
                used=draw.reply,
            )


def check_message(draw: Draw, text: str) -> None:
    """Refuse a text that does not hold this draw's terms and seal, as they were posted."""
    found = chat.blocks(chat.split(text))
    posted = [block for block in found if block.secret is None]
    sealed = chat.sealed_lines(draw)
    ours = [block for block in posted if block.seal == draw.seal]
    for block in ours:
        _check_terms(draw, block)
    if ours:
        return
    if any(block.seal and chat.posted_lines(block, draw) == sealed for block in posted):
        raise MismatchError("The posted seal is not the seal in the receipt.")
    if any(not block.seal for block in posted):
        raise IncompleteError("This message is cut off or edited: its list does not end with the whole seal.")
    if posted:
        raise IncompleteError(
            "The sealed message here is of another draw. If the chat has no other, this receipt is not for what was posted."  # noqa: E501
        )
    if found:
        raise IncompleteError(
            "This is the receipt. Paste the message that was posted before the witness answered."
        )
    raise IncompleteError("No sealed draw was found in this text. Copy the whole message.")


def was_sealed_again(draw: Draw, text: str) -> bool:
    """Whether the chat has these terms under another seal too, as it does if the host gave up on a draw."""
    others = [block for block in chat.blocks(chat.split(text)) if block.seal not in ("", draw.seal)]
    return any(chat.posted_lines(block, draw) == chat.sealed_lines(draw) for block in others)


def _check_terms(draw: Draw, block: chat.Block) -> None:
    posted, sealed = chat.posted_lines(block, draw), chat.sealed_lines(draw)
    if posted == sealed:
        return
    heading = len(sealed) - len(draw.terms.entries)
    if posted[:heading] != sealed[:heading]:
        raise MismatchError("The posted title, rule or witness is not the one in the receipt.")
    missing = list((Counter(sealed) - Counter(posted)).elements())
    extra = list((Counter(posted) - Counter(sealed)).elements())
    # A part that was not pasted is a whole message long, and leaves half a line at each end.
    if chat.length("\n".join(missing)) > chat.LONGEST_MESSAGE // 2 and len(extra) <= 2:
        raise IncompleteError(
            "The posted list lacks {names}. If the message was cut into parts, paste them all.",
            names=_named(missing),
        )
    if missing and extra:
        raise MismatchError(
            "The posted list has {posted}, where the receipt has {names}.",
            posted=_named(extra),
            names=_named(missing),
        )
    if missing:
        raise MismatchError("The posted list lacks {names}, whom the receipt has.", names=_named(missing))
    if extra:
        raise MismatchError("The posted list has {names}, whom the receipt lacks.", names=_named(extra))
    raise MismatchError("The posted list is in another order than the receipt’s.")


def _named(lines: list[str]) -> str:
    """The first few of a list's lines, as names. More than one ticket follows the name, as in "Ani ×2"."""
    names = []
    for line in lines[:MOST_NAMED]:
        entry = chat.ENTRY.fullmatch(line)
        if entry and entry[1] != "1":
            names.append(f"{entry[2]} ×{entry[1]}")
        else:
            names.append(entry[2] if entry else line)
    rest = f", … (+{len(lines) - MOST_NAMED})" if len(lines) > MOST_NAMED else ""
    return ", ".join(names) + rest


def _outside_blocks(lines: list[str]) -> list[str]:
    outside = list(lines)
    for block in reversed(chat.blocks(lines)):
        if block.seal:
            del outside[block.start : block.end]
    return outside


def check_answer(draw: Draw, text: str) -> None:
    """Refuse a text unless the first answer in it is the one that this draw used."""
    lines = _outside_blocks(chat.split(text))
    answers = chat.answers(lines)
    posted = next((digits for seal, digits in answers if seal == draw.seal), None)
    if posted is None:
        parts = chat.bare_numbers(lines)
        numbers = [number for number in parts if REPLY.fullmatch(number)]
        # Only a number as long as the reply can be a rival to it. Others are phone numbers and the like.
        posted = next((number for number in numbers if len(number) == len(draw.reply)), None)
        if posted is None and draw.reply in ("".join(parts), chat.every_digit(lines)):
            return
    if posted is None and answers:
        raise IncompleteError("This answer quotes the seal of another draw.")
    if posted is None:
        raise IncompleteError("No answer was found in this text. Copy the witness’s whole message.")
    if posted != draw.reply:
        raise MismatchError(
            "The witness answered {posted}, but the receipt uses {used}.", posted=posted, used=draw.reply
        )
