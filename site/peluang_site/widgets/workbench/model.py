"""A points formula as it is being written, and the messages that change it.

A tool holds a `Workbench` in its model, and:

- passes each `WorkbenchMessage` to `update.update`, and shows a saved formula with `update.load`;
- puts `view.panel(workbench)` and `view.gallery()` among its parts;
- calls `keys.attach(self)` in its page's `open`;
- reads `text`, `formula` (None while it has a fault), or `checked_text()` to save it.
"""

from typing import NamedTuple

from peluang import InputError
from peluang.formula import parse, systems, without_label
from peluang.formula.evaluation import Formula
from peluang.formula.misreadings import Finding
from peluang_site.views.faults import Fault, FieldError
from peluang_site.views.fields import Fields

MAX_PLAYERS = 500
_FIRST_FIELDS = {
    "system": "logarithmic",
    "formula": systems.DEFAULT,
    "fixed-places": "100, 85, 70, 60, 50",
    "fixed-rest": "10",
    "players": "9",
}


class Workbench(NamedTuple):
    """`reading` is the formula, or what is wrong with it or with the table of fixed points.

    `findings` are None until the checker has answered. A fault is not shown while `is_half_typed`.
    """

    fields: Fields = Fields(_FIRST_FIELDS)
    reading: Formula | Fault = parse(systems.DEFAULT)
    findings: tuple[Finding, ...] | None = ()
    is_half_typed: bool = False
    shown_place: int = 0

    @property
    def text(self) -> str:
        """The formula as it is typed."""
        return self.fields.text("formula")

    @property
    def formula(self) -> Formula | None:
        """The formula, unless it has a fault."""
        return self.reading if isinstance(self.reading, Formula) else None

    def checked_text(self) -> str:
        """The formula as it is to be saved. One with a fault refuses the message, at the field to blame."""
        if isinstance(self.reading, Fault):
            raise FieldError(self.reading._replace())  # A new fault, so that the page scrolls to it again.
        return without_label(self.text).strip()


class Edited(NamedTuple):
    """As `Typed`, for the workbench's own fields."""

    field: str
    value: str = ""


class UseFormula(NamedTuple):
    """Take a pattern from the gallery, or a fix."""

    text: str


class ShowPlace(NamedTuple):
    place: int


class TypingPaused(NamedTuple):
    pass


class Checked(NamedTuple):
    findings: list[Finding]


class CheckFailed(NamedTuple):
    error: InputError


WorkbenchMessage = Edited | UseFormula | ShowPlace | TypingPaused | Checked | CheckFailed
