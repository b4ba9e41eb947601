"""What version 2 stored in place of people."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from peluang.names.model import Role


class Line(NamedTuple):
    """One line of the list's text. Its id stays the same while the text is edited."""

    id: str
    text: str


class Reason(Enum):
    """Why a line is not a person."""

    TITLE = "title"
    HEADING = "heading"
    LABEL = "label"
    REMARK = "remark"
    CHOSEN = "chosen"


class Choices(NamedTuple):
    """The user's answers, which settle what the text alone leaves open.

    `lines` and `sections` say by id what is in or out, and `roles` is by column key.
    """

    lines: Mapping[str, bool] = {}
    sections: Mapping[str, bool] = {}
    roles: Mapping[str, Role] = {}
    commas_are_columns: bool | None = None
    expand_ranges: bool = False
