"""Reads a list of people.

Plain lines are entries, as typed. Anything else becomes a `review`, which the user checks once: `proposal`
makes it, from `rows` (text or a grid as cells), `ticks` (which rows are people) and `columns`.
"""

from peluang.names import proposal
from peluang.names.model import MAX_NAMES
from peluang.slicing.work import finish

__all__ = ["parse"]


def parse(text: str) -> list[str]:
    """The names in a pasted list, as they are written.

    `text` holds up to 1,000 names: one on each line, a list on one line, a table or a chat. For a table or
    a chat, the result is the names that the page would propose.
    """
    return [person.written for person in finish(proposal.people(text, MAX_NAMES))]
