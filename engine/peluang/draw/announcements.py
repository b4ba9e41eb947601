"""Finding the messages in a chat that announce a draw's result, and comparing them with its receipt."""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from peluang.draw import chat, receipts
from peluang.draw.chat import IncompleteError, MismatchError
from peluang.draw.sealing import Draw

MARK = "🎉"
_PLACE = re.compile(r"([0-9]{1,4})[.)] ?(.+)")
_CLOSING_LINKS = ("#receipt=", "#check=")
_TRAILING_NUMBER = re.compile(r"[0-9]+$")


class Announcement(NamedTuple):
    """It is on the chat's lines from `start` up to `end`. `lines` are its text, from the one before "1."."""

    start: int
    end: int
    lines: list[str]


def check(draw: Draw, text: str) -> None:
    """Refuse a text in which any announcement of this draw differs from the receipt."""
    lines = chat.split(text)
    blocks = chat.blocks(lines)
    for found in _announcements(lines, blocks):
        if _is_of(draw, found, lines, blocks):
            _compare(draw, found.lines)


def _announcements(lines: list[str], blocks: list[chat.Block]) -> Iterator[Announcement]:
    """Each numbered list that follows the mark, or that leads to a receipt or the checker."""
    in_blocks = {at for block in blocks if block.seal for at in range(block.start, block.end)}
    start = 0
    message: list[str] = []
    for at, line in enumerate([*lines, MARK]):
        text = chat.unmarked(chat.without_heading(line).lstrip("> "))
        is_marked = MARK in text and not _PLACE.fullmatch(text) and at not in in_blocks
        has_link = any(link in line for link in _CLOSING_LINKS)
        if is_marked or has_link or at in in_blocks or "peluang-" in line:
            if listed := _list_in(message, has_link):
                yield Announcement(start, at, listed)
            start, message = at, [text] if is_marked else []
        elif text:
            message.append(text)


def _list_in(message: list[str], leads_to_a_link: bool) -> list[str]:
    """The lines from just before the message's list, or none if it announces nothing."""
    places = [at for at, line in enumerate(message) if _PLACE.fullmatch(line)]
    if not places:
        return []
    if MARK in message[0] and places[0] <= 2:  # A team's title may come between.
        return message
    if leads_to_a_link and places[-1] >= len(message) - 2:  # A sentence introduces the link.
        start = places[-1]
        while start - 1 in places or (start - 2 in places and _TRAILING_NUMBER.search(message[start - 1])):
            start -= 1
        return message[max(0, start - 2) :]
    return []


def _is_of(draw: Draw, found: Announcement, lines: list[str], blocks: list[chat.Block]) -> bool:
    """An announcement is of the draw that it links to, or else of the last one sealed under its title."""
    posted = [block for block in blocks if block.seal and block.secret is None]
    linked = _linked_seal(found, lines, blocks)
    if linked == draw.seal or linked in [block.seal for block in posted]:
        return linked == draw.seal
    lead = " ".join(found.lines[:2])
    earlier = [block for block in posted if block.start < found.start + 1]
    named = [block for block in earlier if chat.unmarked(chat.title_of(block)) in lead]
    if named:
        return named[-1].seal == draw.seal
    if not linked and chat.unmarked(draw.terms.title) in lead:
        return True
    return not linked and bool(earlier) and earlier[-1].seal == draw.seal


def _linked_seal(found: Announcement, lines: list[str], blocks: list[chat.Block]) -> str:
    """The seal of the receipt that ends the announcement, as a link or as text."""
    if linked := receipts.linked("".join(lines[found.end : found.end + 1])):
        return linked[0].seal
    for block in blocks:
        if block.secret is not None and found.end <= block.start <= found.end + 2:
            return block.seal
    return ""


def _squeezed(text: str) -> str:
    return text.replace(" ", "")


def _compare(draw: Draw, lines: list[str]) -> None:
    outcome = draw.outcome()
    lists = outcome.teams or [outcome.chosen]
    length = sum(chat.length(f"000. {name}") for names in lists for name in names)
    waiting = deque(lines)
    for number, names in enumerate(lists, 1):
        heading = _take_heading(waiting, f"1. {chat.unmarked(names[0])}")
        team = _TRAILING_NUMBER.search(heading)
        if outcome.teams and team and team[0] != str(number):
            raise MismatchError("The message has its teams in another order than the receipt.")
        for place, name in enumerate(names, 1):
            _take_place(waiting, place, name, may_be_cut=length > chat.LONGEST_MESSAGE)
    if waiting and _PLACE.fullmatch(waiting[0]):
        raise MismatchError("The message announces more winners than were sealed: {said}", said=waiting[0])


def _take_heading(waiting: deque[str], first_line: str) -> str:
    """Take the lines before a list, and return the last of them."""
    heading = ""
    while waiting and not _PLACE.fullmatch(waiting[0]) and not _is_cut(waiting, first_line):
        heading = waiting.popleft()
    return heading


def _is_cut(waiting: deque[str], line: str) -> bool:
    """Whether the next two lines are this one, cut between two messages."""
    return len(waiting) > 1 and _squeezed(waiting[0] + waiting[1]) == _squeezed(line)


def _take_place(waiting: deque[str], place: int, name: str, may_be_cut: bool) -> None:
    """Take the line that must come next."""
    expected = f"{place}. {chat.unmarked(name)}".strip()
    if may_be_cut and _is_cut(waiting, expected):
        waiting.popleft()
        waiting.popleft()
        return
    line = waiting.popleft() if waiting else ""
    if line == expected:
        return
    said = _PLACE.fullmatch(line)
    is_its_place = said is not None and int(said[1]) == place
    if may_be_cut and (not is_its_place or expected.startswith(line)):
        raise IncompleteError("Part of the result is missing, from {name} on. Paste every part.", name=name)
    if not said:
        raise MismatchError("The message leaves out {name}, whom the receipt gives.", name=name)
    if not is_its_place:
        raise MismatchError(
            "The message announces {said}, but the receipt gives {name}.", said=line, name=expected
        )
    if said[2] != chat.unmarked(name):
        raise MismatchError(
            "The message announces {said}, but the receipt gives {name}.", said=said[2], name=name
        )
