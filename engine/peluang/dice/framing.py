"""What stands around a roll in a chat: a command, a count, inline brackets, and the words of a label."""

import re
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from peluang.errors import Span

MAX_REPEATS = 100

_PLAIN = str.maketrans(ascii_uppercase + "−–×÷", ascii_lowercase + "--*/")
_COMMAND = re.compile(r"\s*[/!](?:(?:gm|blind|self|public)?roll|gmr|[gbsp]r|r)(?![a-ce-z])")
_WHISPER = re.compile(r'\s*/w\s+(?:"[^"]*"|\S+)')
_DICE = r"(?<![a-z])d(?:[0-9%{(]|f\b)"
_REPEAT = re.compile(rf"\s*(?P<times>[0-9]+)\s*#(?=[-+*/0-9\s({{\[]*(?:[a-z]+\([0-9]*)?{_DICE})")
_LEADING_LABEL = re.compile(r"\s*\[(?P<label>[^][]*)\]")
_BRACKETED_OR_COMMENT = re.compile(r"\[[^][]*\]|#(?P<comment>.*)", re.DOTALL)

# A word after a space, where a roll could have ended. Letters that are notation in some dialect are no word.
_FIRST_WORD = re.compile(
    r"(?<=[\w%!)\]}])\s+(?!(?:df|kh|kl|dh|dl|ph|pl|rr|ro|ra|xo|min?|max?|cs|cf|sa|sd)\b)"
    r"(?=[^\W\d_]{2,}(?![\w(]))"
)
EDGE_WORD = re.compile(r"\b(?:adv|dis|disadv|(?:dis)?advant\w*)\b", re.IGNORECASE)
# Words that would change the roll are no label, as in "2d6 fire + 3".
_CHANGES_THE_ROLL = re.compile(rf"{_DICE}|[-+*/<>=]\s*[0-9]|[/!]r|\[\[")
# Another roller ignores these. Typed here, they are likely a slip: "2d6 plus 3", "2d20 hk", "2d20 highest".
_LIKELY_A_SLIP = re.compile(
    r"[0-9]|^[a-z]{2}\s*$|^k[hl]|highest|lowest|explod|reroll|\b(?:plus|minus|twice)\b"
)
_LEADS_INTO_A_ROLL = re.compile(r"(?:[-+*/(<>!]=?|\bx|\bd|[])0-9]\s*[=#]+|[0-9])\s*\Z")
_GOES_ON_FROM_A_ROLL = re.compile(r"\w|\s*(?:[-+*/<>=)[]|!=|x\b|x[0-9])")


class Framed(NamedTuple):
    """`plain` is the text as the parser sees it: in lower case, with plain signs, and blank around the roll.

    Each character keeps the position at which it was typed. `times` is the 6 of `6#4d6`.
    """

    plain: str
    label: str = ""
    times: int | None = None


@lru_cache(maxsize=16)
def read(typed: str) -> Framed:
    """Tell the roll in this text from what surrounds it."""
    text = typed.translate(_PLAIN)
    start, end = 0, len(text)
    words = []
    if inline := _only_inline_roll(text):
        whisper = _WHISPER.match(text) or _COMMAND.match(text)
        words += [typed[whisper.end() if whisper else 0 : inline[0]], typed[inline[1] :]]
        start, end = inline[0] + 2, inline[1] - 2
    if command := _COMMAND.match(text, start, end):
        start = command.end()
    if repeat := _REPEAT.match(text, start, end):
        start = repeat.end()
    if leading := _LEADING_LABEL.match(text, start, end):
        words.append(typed[slice(*leading.span("label"))])
        start = leading.end()
    for found in _BRACKETED_OR_COMMENT.finditer(text, start, end):
        if found["comment"] is not None:
            words.append(typed[found.start() + 1 : end])
            end = found.start()
    if trailing := _trailing_words(text[start:end], is_pasted(typed)):
        words.append(typed[end - len(trailing) : end])
        end -= len(trailing)
    plain = text[start:end].rjust(end).ljust(len(text))
    return Framed(plain, _as_label(" ".join(words)), int(repeat["times"]) if repeat else None)


def plain(typed: str) -> str:
    """The text as the parser sees it."""
    return read(typed).plain


def is_pasted(typed: str) -> bool:
    """Whether it has a chat command or inline brackets, which nobody would type here."""
    return "[[" in typed or bool(_COMMAND.match(typed.lower()))


def without_labels(text: str) -> str:
    """The text with blanks inside each [label]. An [[inline roll]] stays."""
    return re.sub(r"(?<!\[)\[[^][]*\]", lambda label: "[".ljust(len(label[0]) - 1) + "]", text)


def _as_label(words: str) -> str:
    """The words without a template's marks, or the signs that set them off."""
    words = re.sub(r"&\{[^}]*\}|[{}=#]", " ", words)
    return " ".join(words.split()).strip(" :,;|*.")


def _trailing_words(text: str, was_pasted: bool) -> str:
    """The label that ends the text, if it has one."""
    first = _FIRST_WORD.search(without_labels(text))
    if not first:
        return ""
    words = text[first.end() :]
    if _CHANGES_THE_ROLL.search(words) or EDGE_WORD.search(words):
        return ""
    if not was_pasted and _LIKELY_A_SLIP.search(words):
        return ""
    return words


def _inline_spans(text: str) -> list[Span]:
    """Where each outermost [[…]] is, with its brackets."""
    spans = []
    depth = start = 0
    for bracket in re.finditer(r"[][]", text):
        if bracket[0] == "[":
            start = start if depth else bracket.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth and text.startswith("[[", start) and text.endswith("]]", 0, bracket.end()):
                spans.append((start, bracket.end()))
    return spans


def _only_inline_roll(text: str) -> Span | None:
    """The span of the text's one [[…]] with dice, if all that is outside it is words."""
    spans = [(start, end) for start, end in _inline_spans(text) if re.search(_DICE, text[start:end])]
    if len(spans) != 1:
        return None
    before, after = text[: spans[0][0]], text[spans[0][1] :]
    if re.search(_DICE, f"{before} {after}"):
        return None
    if _LEADS_INTO_A_ROLL.search(before) or _GOES_ON_FROM_A_ROLL.match(after):
        return None
    return spans[0]


def inline_rolls(typed: str) -> list[str]:
    """Each [[…]] that has dice, as a text of its own, with the words that lead up to it."""
    text = typed.translate(_PLAIN)
    rolls = []
    previous_end = 0
    for start, end in _inline_spans(text):
        lead = re.split(r"\{\{|\}\}|\n", typed[previous_end:start])[-1]
        name = " ".join(re.findall(r"\b[^\W\d_]{2,}\b", lead)[-3:])
        if re.search(_DICE, text[start:end]):
            rolls.append(f"{name}: {typed[start:end]}" if name else typed[start:end])
        previous_end = end
    return rolls
