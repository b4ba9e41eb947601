"""Moves through dice notation, and words the errors for what does not belong."""

import re
from collections.abc import Mapping

from peluang.dice.dialects import UNSUPPORTED_FORMS
from peluang.dice.framing import EDGE_WORD, plain
from peluang.errors import InputError, Message, Span

END = r"\Z"
COMPARISON = r"<=|>=|==|[<>=≤≥]"
SHORT_FORMS = {"≤": "<=", "≥": ">=", "==": "="}

_WORD = re.compile(r"(?<!\S)[^\W\d_]{2,}(?![0-9(])")
# What people write after or around a roll, and how to say it here.
_ADVICE = {
    r"\b(?:vs|dc|ac)(?![a-z])": Message("Write a target as in d20+5>=15."),
    r"!rr+\b": Message("Leave this out with its number, and use “Repeat or save this roll”."),
    r"[/!]r(?:oll)?\b": Message("Paste one roll at a time."),
}


class UnknownNotationError(InputError):
    """The text is not in this dialect, though another might read it."""


def unsupported(form: Message, span: Span) -> InputError:
    """The error that names a form which we do not support."""
    return UnknownNotationError("This roller does not support {form}.", form=form, span=span)


class Scanner:
    """A place in the text. Spaces before a pattern are skipped."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = plain(typed)
        self.at = 0

    def next_place(self) -> int:
        """Where the next character is that is not a space."""
        return len(self.text) - len(self.text[self.at :].lstrip())

    def follows_directly(self) -> bool:
        """Whether no space comes before the next character."""
        return self.next_place() == self.at

    def peek(self, pattern: str) -> re.Match[str] | None:
        """The match of `pattern`, if it comes next."""
        return re.compile(pattern).match(self.text, self.next_place())

    def take(self, pattern: str) -> re.Match[str] | None:
        """Moves past `pattern` if it comes next, and returns its match."""
        match = self.peek(pattern)
        if match:
            self.at = match.end()
        return match

    def refuse(self, forms: Mapping[str, Message]) -> None:
        """Raises the error that names one of these forms, if it comes next."""
        for pattern, form in forms.items():
            if match := self.peek(pattern):
                raise unsupported(form, match.span())

    def unexpected(self) -> InputError:
        """The error for whatever comes next, when no rule can use it."""
        self.refuse(UNSUPPORTED_FORMS)
        if edge := EDGE_WORD.search(self.text, self.at):
            return UnknownNotationError(
                "Tap Advantage or Disadvantage in place of this word.", span=edge.span()
            )
        for pattern, advice in _ADVICE.items():
            for found in re.finditer(pattern, self.text):
                if found.start() <= self.next_place() < found.end():
                    return UnknownNotationError(advice.template, span=found.span())
        at = self.next_place()
        if at == len(self.text):
            last = max(1, len(self.text.rstrip()))
            return UnknownNotationError("Something is missing at the end.", span=(last - 1, last))
        for word in _WORD.finditer(self.text):
            if word.start() <= at < word.end():
                return UnknownNotationError(
                    "“{text}” is not dice notation. Put a label in [ ], or # before a last comment.",
                    text=self.typed[word.start() : word.end()],
                    span=word.span(),
                )
        return UnknownNotationError("“{text}” does not belong here.", text=self.typed[at], span=(at, at + 1))
