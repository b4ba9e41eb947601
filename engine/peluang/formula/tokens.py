"""Cuts a formula into tokens, and refuses the habits of other languages with the fix at hand."""

import re
from typing import NamedTuple

from peluang.errors import InputError, Span

MAX_LENGTH = 4000
MAX_BRACKETS = 100

_TOKEN = re.compile(
    r"(?P<space>[\s\u200b-\u200f\u2060\ufeff]+)"
    r"|(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
    r"|(?P<name>[A-Za-z_][A-Za-z0-9_]*)"
    r"|(?P<symbol>\*\*|&&|\|\||===?|!==?|<>|=[<>]|[<>]=?|.)"
)
_PASTED = {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}
_SYMBOLS = {*"+-*/^()[],?:<>", "<=", ">=", "==", "!="}
_WORDS = {"and", "or", "not", "mod"}
_FOREIGN = {
    "=": "==", "===": "==", "!==": "!=", "<>": "!=", "=<": "<=", "=>": ">=", "**": "^", "&&": " and ", "&": " and ",
    "||": " or ", "|": " or ", "!": " not ", ";": ",", "²": "^2", "³": "^3",
}  # fmt: skip


class Token(NamedTuple):
    """`kind` is "number", "name", "end" or the symbol itself."""

    kind: str
    text: str
    span: Span


def instead(wrong: str, right: str, span: Span) -> InputError:
    """`fix` is what to put in the place of the span."""
    return InputError(
        "Write {right} instead of {wrong}.", wrong=wrong, right=right.strip(), fix=right, span=span
    )


def tokens(text: str) -> list[Token]:
    if len(text) > MAX_LENGTH:
        raise InputError(
            "This is longer than {limit} characters.", limit=MAX_LENGTH, span=(MAX_LENGTH, len(text))
        )
    found, depth = [], 0
    for match in _TOKEN.finditer(text):
        kind, word = match.lastgroup or "", _PASTED.get(match[0], match[0].lower())
        if kind == "symbol" and word not in _SYMBOLS:
            raise _refusal(text, match[0], match.span())
        if word == "if":
            raise InputError("Write a condition as f == 1 ? 50 : 10.", span=match.span())
        if kind != "space":
            found.append(Token(word if kind == "symbol" or word in _WORDS else kind, word, match.span()))
        depth += (word in ("(", "[")) - (word in (")", "]"))
        if depth > MAX_BRACKETS:
            raise InputError("This is nested more than {limit} deep.", limit=MAX_BRACKETS, span=match.span())
    end = found[-1].span[1] if found else 0
    return [*found, Token("end", "", (end, end))]


def _refusal(text: str, symbol: str, span: Span) -> InputError:
    if symbol == "%":
        return InputError("Instead of %, write 0.1 for 10%, or mod for a remainder.", span=span)
    if symbol == "=" and not text[: span[0]].strip():
        return InputError("Leave out the = at the start.", fix="", span=span)
    if symbol in _FOREIGN:
        return instead(symbol, _FOREIGN[symbol], span)
    return InputError("“{text}” does not belong here.", text=symbol, span=span)
