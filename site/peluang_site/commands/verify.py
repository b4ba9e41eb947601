"""`peluang verify`: recompute a sealed draw from its receipt."""

import argparse
import os
from pathlib import Path

from peluang import decoding, text
from peluang.draw import chat, receipts
from peluang.draw.rules import Rule, read_rule
from peluang_site.commands import read_file

MAX_BYTES_PER_CHARACTER = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Give the command's parser its arguments."""
    parser.add_argument("receipt", type=Path, metavar="RECEIPT.json")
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
    """Check the receipt, and the chat's messages if they are given. Then print the drawn order."""
    draw = receipts.read(_read_text(options.receipt, receipts.MAX_BYTES))
    if options.message is not None:
        chat.check_message(draw, _posted(options.message))
    if options.answer is not None:
        chat.check_answer(draw, _posted(options.answer))
    if options.message is None or options.answer is None:
        print(
            "Consistent: the receipt matches its seal. To check it against the chat, give both --message and --answer."  # noqa: E501
        )
    else:
        print("Verified: the posted terms, the posted seal and the witness's reply all equal the receipt's.")
    print(f"Rule: {draw.terms.rule}")
    order = draw.order()
    remarks = _remarks(read_rule(draw.terms.rule), len(order))
    for place, name in enumerate(order):
        remark = remarks.get(place, "")
        print(f"{place + 1}. {text.clean(name)}{remark}")
