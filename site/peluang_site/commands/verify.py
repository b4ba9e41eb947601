"""`peluang verify`"""

import argparse
import os
from pathlib import Path

from peluang import text
from peluang.draw import chat, receipts
from peluang.draw.rules import Rule, read_rule
from peluang_site.commands import read_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("receipt", type=Path, metavar="RECEIPT.json")
    parser.add_argument("--message", metavar="FILE_OR_TEXT", help="the host's sealed message, from the chat")
    parser.add_argument("--answer", metavar="FILE_OR_TEXT", help="the witness's answer, from the chat")
    parser.set_defaults(run=run)


def _posted(file_or_text: str) -> str:
    if not os.path.exists(file_or_text):  # noqa: PTH110 - Path.exists raises on long text
        return file_or_text
    return text.decode(read_file(Path(file_or_text), 4 * chat.MAX_TEXT))


def _remarks(rule: Rule, size: int) -> dict[int, str]:
    """What the rule makes of each place in the order. Places stand in for names, which may repeat."""
    outcome = rule.outcome(range(size))
    remarks = dict.fromkeys(outcome.reserves, " (reserve)")
    for number, team in enumerate(outcome.teams, 1):
        remarks |= dict.fromkeys(team, f" (team {number})")
    return remarks


def run(options: argparse.Namespace) -> None:
    draw = receipts.read(text.decode(read_file(options.receipt, 4 * receipts.MAX_BYTES)))
    if options.message is not None:
        chat.check_message(draw, _posted(options.message))
    if options.answer is not None:
        chat.check_answer(draw, _posted(options.answer))
    if None in (options.message, options.answer):
        print(
            "Consistent: the receipt matches its seal. To check it against the chat, give both --message and --answer."
        )
    else:
        print("Verified: the posted terms, the posted seal and the witness's reply all equal the receipt's.")
    print(f"Rule: {draw.terms.rule}")
    order = draw.order()
    remarks = _remarks(read_rule(draw.terms.rule), len(order))
    for at, name in enumerate(order):
        print(f"{at + 1}. {text.clean(name)}{remarks.get(at, '')}")
