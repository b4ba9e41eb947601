"""Pasted text as lines, one for each person."""

import re
from itertools import takewhile

from peluang.errors import InputError
from peluang.names import words
from peluang.names.model import MAX_NAMES
from peluang.slicing.work import Work, each, finish
from peluang.text import clean

MAX_TEXT = 1_000_000
# Titles, remarks and empty numbers make a list longer than its names.
LINES_PER_NAME = 3
COMMAS = re.compile("[,;，、；]")

# What a chat puts before each message when several are copied: "[25/12 10.31] Ani: ".
_SENDER = re.compile(r"^\[[0-9/., -]{0,14}[0-9][:.][0-9]{2}[^]]{0,16}\] ([^:]{1,60}): ")
# A spreadsheet quotes a copied cell that has a line break in it.
_QUOTED_CELL = re.compile(r'(?m)(?<=\t)"([^"\t]{1,500})"(?=\t|\r?$)|^"([^"\t]{1,500})"(?=\t)')
_BEFORE_A_NUMBER = re.compile(r" (?=[0-9]{1,4}[.)](?![0-9]))")
_STARTS_NUMBERED = re.compile(r"\(?[0-9]{1,4} ?[.)](?![0-9])")
_LABEL_THEN_NAME = re.compile(r"([^:]{1,40}:) (.+)")
_AND = re.compile(r"(?:^| )(?:and|dan|&) ")
_DOTTED_DEGREE = re.compile(r"(?:[SM]|A\.Md)\.(?:[A-Z][a-z]{0,4}\.)+")
_DEGREE = re.compile(
    "s(?:pdi?|e|hi?|t|s|kom|si|sos|ag|kep|ked|km|ip|psi|farm|p|pt|sn|ikom|ak)"
    "|m(?:pdi?|m|h|t|kom|si|ag|kes|a|sc|ba|d|hum)|amd(?:keb|kep)?|phd|bsc|ba|lc|jr|sr|gr|ak|apt|esq"
)


def split(text: str) -> list[str]:
    """The cleaned lines, with tabs between cells. A list on one line is cut up.

    >>> split("Ani, Budi, S.Pd.; Citra")
    ['Ani', 'Budi, S.Pd.', 'Citra']
    """
    return finish(splitting(text, MAX_NAMES))


def splitting(text: str, most_names: int) -> Work[list[str]]:
    """Like `split`, a line at a time."""
    if len(text) > MAX_TEXT:
        raise InputError("This is longer than {limit} characters.", limit=MAX_TEXT)
    pasted = _QUOTED_CELL.sub(_on_one_line, text).splitlines()
    _check_length([line for line in pasted if line.strip()], most_names)  # Before the slow part.
    lines = _without_spare_blanks((yield from each(_cleaned, pasted)))
    if len(lines) == 1:
        lines = _cut(lines[0])
        _check_length(lines, most_names)
    return _cells_joined_up(lines)


def one_name_a_line(text: str) -> str:
    """The text with each comma between two names turned into a line break."""
    return "\n".join(name for line in split(text) for name in between_commas(line))


def too_many_names(count: int, limit: int) -> InputError:
    """The error for a list that is past the limit."""
    return InputError("This list has {count} names. The limit is {limit}.", count=count, limit=limit)


def is_degree(text: str) -> bool:
    """Whether this is what follows a comma in a name, as S.Pd. does. "Ma" is a name, and "MA" is not."""
    if _DOTTED_DEGREE.fullmatch(text):
        return True
    is_abbreviated = "." in text or text[1:] != text[1:].lower()
    return is_abbreviated and bool(_DEGREE.fullmatch(re.sub("[. ]", "", text).lower()))


def between_commas(line: str) -> list[str]:
    """The parts of a line between commas or semicolons. A degree stays with its name."""
    parts: list[str] = []
    for part in COMMAS.split(line):
        part = part.strip()
        if parts and is_degree(part):
            parts[-1] += f", {part}"
        elif part:
            parts.append(part)
    return parts


def _on_one_line(cell: re.Match[str]) -> str:
    inside = cell[1] or cell[2]
    return " ".join(inside.split()) if "\n" in inside else cell[0]


def _check_length(lines: list[str], most_names: int) -> None:
    if len(lines) > LINES_PER_NAME * most_names:
        raise too_many_names(len(lines), most_names)


def _cleaned(line: str) -> str:
    return _without_sender("\t".join(clean(cell) for cell in line.split("\t")))


def _without_spare_blanks(pasted: list[str]) -> list[str]:
    """The lines, with at most one blank between two others: a blank can end a section."""
    lines: list[str] = []
    for cleaned in pasted:
        if cleaned.strip():
            lines.append(cleaned)
        elif lines and lines[-1]:
            lines.append("")
    if lines and not lines[-1]:
        lines.pop()
    return lines


def _without_sender(line: str) -> str:
    """A copied chat message without its time and sender.

    Where it only says yes or no, the sender is meant.
    """
    copied = _SENDER.match(line)
    if not copied:
        return line
    sender, message = copied[1], line[copied.end() :]
    if words.says_not_coming(message):
        return f"{sender} ({message})"
    if words.says_coming(message) and not _STARTS_NUMBERED.match(message):
        return sender
    return message


def _cells_joined_up(lines: list[str]) -> list[str]:
    """The rows of a table that was copied a cell to a line, as its run of headings at the top shows."""
    headings = list(
        takewhile(lambda line: words.name_heading(line) or words.heads_something_else(line), lines)
    )
    width = len(headings)
    has_names = any(words.name_heading(line) == words.NameHeading.WHOLE for line in headings)
    if width < 2 or not has_names or not any(map(words.heads_something_else, headings)) or len(lines) % width:
        return lines
    return ["\t".join(lines[start : start + width]) for start in range(0, len(lines), width)]


def _cut(line: str) -> list[str]:
    if "\t" in line.strip():
        return [cell for cell in line.split("\t") if cell]
    parts = between_commas(line)
    if len(parts) == 1 and _STARTS_NUMBERED.match(line):
        return _BEFORE_A_NUMBER.split(line)
    if len(parts) < 2:
        return parts
    parts[-1:] = [name for name in _AND.split(parts[-1]) if name]
    labelled = _LABEL_THEN_NAME.fullmatch(parts[0])
    if labelled and ":" not in parts[1] and not labelled[1][0].isdigit():
        return [labelled[1], labelled[2], *parts[1:]]
    return parts
