"""`peluang verify`: recompute a sealed draw from its receipt."""

import argparse
import os
from pathlib import Path

from peluang.draw import announcements, changes, chat, checking, receipts
from peluang.draw.rules import Rule, read_rule
from peluang.draw.sealing import Draw
from peluang.text import clean, decoding
from peluang_site.commands import read_file

MAX_BYTES_PER_CHARACTER = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Give the command's parser its arguments."""
    parser.add_argument(
        "receipts", type=Path, nargs="+", metavar="RECEIPT.json", help="one, or several from the oldest"
    )
    parser.add_argument(
        "--chat", metavar="FILE_OR_TEXT", help="the chat, with the sealed message and the answer"
    )
    parser.add_argument("--message", metavar="FILE_OR_TEXT", help="the host's sealed message, from the chat")
    parser.add_argument("--answer", metavar="FILE_OR_TEXT", help="the witness's answer, from the chat")
    parser.set_defaults(run=run)


def _read_text(path: Path, max_characters: int) -> str:
    return decoding.decode(read_file(path, MAX_BYTES_PER_CHARACTER * max_characters))


def _posted(file_or_text: str) -> str:
    """Return the text of the file with this name, or the argument itself if there is no such file."""
    if not os.path.exists(file_or_text):  # noqa: PTH110 - Path.exists raises on long text
        return file_or_text
    return _read_text(Path(file_or_text), chat.MAX_TEXT)


def _remarks(rule: Rule, size: int) -> dict[int, str]:
    """Return what the rule makes of each place in the order. Places stand in for names, which may repeat."""
    outcome = rule.outcome(range(size))
    remarks = dict.fromkeys(outcome.reserves, " (reserve)")
    for number, team in enumerate(outcome.teams, 1):
        remarks |= dict.fromkeys(team, f" (team {number})")
    return remarks


def run(options: argparse.Namespace) -> None:
    """Check each receipt, and the chat if it is given. Print each drawn order, and how the lists differ."""
    texts = [_read_text(path, receipts.MAX_BYTES) for path in options.receipts]
    draws = [(draw, text) for text in texts for draw in receipts.read_all(text)]
    for at, (draw, text) in enumerate(draws):
        if len(draws) > 1:
            print(f"\n# {draw.terms.title or draw.seal[:8]}")
        announcements.check(draw, text)
        _check_against_chat(draw, options)
        _print_order(draw)
        if at > 0:
            _print_changes(draws[at - 1][0], draw)


def _check_against_chat(draw: Draw, options: argparse.Namespace) -> None:
    given = [
        _posted(option) for option in (options.chat, options.message, options.answer) if option is not None
    ]
    if options.chat is not None or len(given) > 1:
        checking.check_chat(draw, "\n".join(given))
        print("Verified: the posted terms, the posted seal and the witness's reply all equal the receipt's.")
        if checking.was_sealed_again(draw, "\n".join(given)):
            print("The chat also has this list under another seal.")
        return
    if options.message is not None:
        checking.check_message(draw, given[0])
    if options.answer is not None:
        checking.check_answer(draw, given[0])
    print("Consistent: the receipt matches its seal. To check it against the chat, give --chat.")


def _print_changes(earlier: Draw, later: Draw) -> None:
    found = changes.between(earlier, later)
    if not found:
        print("The list is the one before, less its winners.")
    for change in found:
        print(f"Changed: {clean(str(changes.in_words(change)))}")


def _print_order(draw: Draw) -> None:
    print(f"Rule: {draw.terms.rule}")
    order = draw.order()
    remarks = _remarks(read_rule(draw.terms.rule), len(order))
    for place, name in enumerate(order):
        remark = remarks.get(place, "")
        print(f"{place + 1}. {clean(name)}{remark}")
