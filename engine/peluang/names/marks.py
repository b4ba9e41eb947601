"""How a chat marks its lines: numbers, bullets, bold type and striking out."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

# "1.", "(1)", "1:", "1 - " or a keycap emoji. "1.5 liter" and "10:30" have no number.
_NUMBER = re.compile(r"(?:\(?(\d{1,5}) ?[.):](?!\d)|(\d{1,5}) [-–] |((?:[0-9]\ufe0f?\u20e3|🔟)+)\.?) ?")
_BULLET = re.compile(r"(?:[-–—*](?: |$)|[•·◦▪●]\ufe0f?) ?(?:\[[ xX]\] )?")
BARE_NUMBER = re.compile(r"([0-9]{1,4}) (\D.*)")
_BOLD_OR_ITALIC = re.compile(r"(\*{1,2}|_)([^*_]+)\1")
_STRUCK_OUT_BEFORE_A_NAME = re.compile(r"^~{1,2}[^~]+~{1,2} (?=\w)")
# "Eko ✅", "Doni (lunas)" or "Gilang - telat".
_NOTE = re.compile(r" ?\([^()]*\)$| [-–] .*|[ ✅✔☑👍🙏💰\ufe0f]+$")
_STRUCK_OUT = re.compile(r"~{1,2}[^~]+~{1,2}")


class Marked(NamedTuple):
    """A line's text, and the number or the bullet that stood before it."""

    text: str
    number: int | None = None
    bulleted: bool = False


def split(line: str) -> Marked:
    """Take the mark off a line: "3. *Ani*" is Ani, with the number 3."""
    line = plain(line)
    if marker := _NUMBER.match(line):
        keycaps = re.sub(r"\D", "", (marker[3] or "").replace("🔟", "10"))
        return Marked(plain(line[marker.end() :]), int(marker[1] or marker[2] or keycaps[:5]))
    if bullet := _BULLET.match(line):
        return Marked(plain(line[bullet.end() :]), bulleted=True)
    return Marked(line)


def plain(cell: str) -> str:
    """The cell without a chat's marks for bold or italics, or a struck-out name that it replaces."""
    cell = _STRUCK_OUT_BEFORE_A_NAME.sub("", cell)
    marked = _BOLD_OR_ITALIC.fullmatch(cell)
    return marked[2].strip() if marked else cell


def without_note(name: str) -> str:
    """The name without a remark or a tick after it."""
    return _NOTE.sub("", _NOTE.sub("", name[:300])) or name


def is_vacant(text: str) -> bool:
    """Whether a place in a sign-up is struck out, or still empty."""
    return bool(_STRUCK_OUT.fullmatch(text)) or not text.strip(".…-_ ")


def is_label(text: str) -> bool:
    """Whether it ends in a colon, or is a Markdown heading."""
    return text.rstrip("*_ ").endswith((":", "：")) or re.match("#+ ", text) is not None


def counts_up(numbers: Sequence[int]) -> bool:
    """Whether these number a list: nearly all follow the one before, or start again at 1."""
    steps = list(pairwise(numbers))
    following = [after for before, after in steps if after == before + 1]
    restarting = [after for before, after in steps if after == 1 and before > 2]
    jumping = len(steps) - len(following) - len(restarting)
    return bool(numbers) and numbers[0] <= 2 and 3 * jumping <= len(following)
