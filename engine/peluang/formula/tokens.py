"""Cuts a formula into tokens, and refuses the habits of other languages with the fix at hand."""

import re
from typing import NamedTuple

from peluang.errors import InputError, Span

MAX_LENGTH = 4000
MAX_BRACKETS = 100

_TOKEN = re.compile(
    # Pasted text brings invisible marks, which count as spaces.
    r"(?P<space>[\s\u200b-\u200f\u2060\ufeff]+)"
    r"|(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
    r"|(?P<name>[A-Za-z_][A-Za-z0-9_]*)"
    # Any other character, or a longer symbol. Foreign ones are taken whole, to be refused whole.
    r"|(?P<symbol>\*\*|&&|\|\||===?|!==?|<>|=[<>]|[<>]=?|.)"
)
_PASTED = {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}
_SYMBOLS = {"+", "-", "*", "/", "^", "(", ")", "[", "]", ",", "?", ":", "<", ">", "<=", ">=", "==", "!="}
_OPERATOR_WORDS = {"and", "or", "not", "mod"}
# The symbols of other languages, and what to write instead.
_FOREIGN = {
    "=": "==",
    "===": "==",
    "!==": "!=",
    "<>": "!=",
    "=<": "<=",
    "=>": ">=",
    "**": "^",
    "&&": " and ",
    "&": " and ",
    "||": " or ",
    "|": " or ",
    "!": " not ",
    ";": ",",
    "²": "^2",
    "³": "^3",
}


class Token(NamedTuple):
    """A piece of a formula, in lower case. `kind` is "number", "name", "end" or the symbol itself."""

    kind: str
    text: str
    span: Span


def instead(wrong: str, right: str, span: Span) -> InputError:
    """The error that says to write `right` for `wrong`. Its `fix` is what to put in place of the span."""
    return InputError(
        "Write {right} instead of {wrong}.", wrong=wrong, right=right.strip(), fix=right, span=span
    )


def tokens(text: str) -> list[Token]:
    """The tokens of `text` without its spaces, and then an "end" token."""
    if len(text) > MAX_LENGTH:
        raise InputError(
            "This is longer than {limit} characters.", limit=MAX_LENGTH, span=(MAX_LENGTH, len(text))
        )
    found = []
    open_brackets = 0
    for match in _TOKEN.finditer(text):
        if match.lastgroup == "space":
            continue
        token = _token(match)
        found.append(token)
        if token.kind in ("(", "["):
            open_brackets += 1
        elif token.kind in (")", "]"):
            open_brackets -= 1
        if open_brackets > MAX_BRACKETS:
            raise InputError("This is nested more than {limit} deep.", limit=MAX_BRACKETS, span=token.span)
    end = found[-1].span[1] if found else 0
    return [*found, Token("end", "", (end, end))]


def _token(match: re.Match[str]) -> Token:
    word = _PASTED.get(match[0], match[0].lower())
    span = match.span()
    if word in _SYMBOLS or word in _OPERATOR_WORDS:
        return Token(word, word, span)
    if match.lastgroup == "symbol":
        raise _refusal(match.string, match[0], span)
    if match.lastgroup == "number":
        return Token("number", word, span)
    if word == "if":
        raise InputError("Write a condition as f == 1 ? 50 : 10.", span=span)
    return Token("name", word, span)


def _refusal(text: str, symbol: str, span: Span) -> InputError:
    """The error for a symbol that formulas do not have, with a fix if there is one."""
    if symbol == "%":
        return InputError("Instead of %, write 0.1 for 10%, or mod for a remainder.", span=span)
    if symbol == "=" and not text[: span[0]].strip():
        return InputError("Leave out the = at the start.", fix="", span=span)
    if symbol in _FOREIGN:
        return instead(symbol, _FOREIGN[symbol], span)
    return InputError("“{text}” does not belong here.", text=symbol, span=span)
