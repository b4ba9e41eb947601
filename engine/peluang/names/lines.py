"""Pasted text as lines."""

import re

from peluang.errors import InputError
from peluang.slicing.work import Work, each
from peluang.text import clean

MAX_TEXT = 1_000_000
# Titles, remarks and empty numbers make a list longer than its names.
LINES_PER_NAME = 3
COMMAS = re.compile("[,;，、；]")

# What a chat puts before each message when several are copied: "[25/12 10.31] Ani: ".
SENDER = re.compile(r"^\[[0-9/., -]{0,14}[0-9][:.][0-9]{2}[^]]{0,16}\] ([^:]{1,60}): ")
_BEFORE_A_NUMBER = re.compile(r" (?=[0-9]{1,4}[.)](?![0-9]))")
_STARTS_NUMBERED = re.compile(r"\(?[0-9]{1,4} ?[.)](?![0-9])")
_LABEL_THEN_NAME = re.compile(r"([^:]{1,40}:) (.+)")
_AND = re.compile(r"(?:^| )(?:and|dan|&) ")
_DOTTED_DEGREE = re.compile(r"(?:[SM]|A\.Md)\.(?:[A-Z][a-z]{0,4}\.)+")
_DEGREE = re.compile(
    "s(?:pdi?|e|hi?|t|s|kom|si|sos|ag|kep|ked|km|ip|psi|farm|p|pt|sn|ikom|ak)"
    "|m(?:pdi?|m|h|t|kom|si|ag|kes|a|sc|ba|d|hum)|amd(?:keb|kep)?|phd|bsc|ba|lc|jr|sr|gr|ak|apt|esq"
)


def cleaned(text: str, most_names: int) -> Work[list[str]]:
    """The cleaned lines, blank ones too, with tabs between cells. Too many are refused before any work."""
    if len(text) > MAX_TEXT:
        raise InputError("This is longer than {limit} characters.", limit=MAX_TEXT)
    pasted = text.splitlines()
    check_count(sum(1 for line in pasted if line.strip()), most_names)
    return (yield from each(lambda line: "\t".join(map(clean, line.split("\t"))), pasted))


def check_count(lines: int, most_names: int) -> None:
    """Refuse more lines than a list within the limit could have."""
    if lines > LINES_PER_NAME * most_names:
        raise too_many_names(lines, most_names)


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


def cut(line: str) -> list[str]:
    """The names in a list that is written on one line.

    >>> cut("Ani, Budi, S.Pd.; Citra dan Dewi")
    ['Ani', 'Budi, S.Pd.', 'Citra', 'Dewi']
    """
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
