"""A tool keeps `undos` in its model, puts `bar(undos)` among its parts, and answers `Undo`:

case Undo():
    undos, effects = stack.take_back(model.undos)
    return model._replace(undos=undos), effects
"""

from typing import NamedTuple

from peluang.errors import Message
from peluang_site.loop.effects import Send
from peluang_site.loop.requests import Announce
from peluang_site.loop.running import Next
from peluang_site.views.controls import button
from peluang_site.views.language import _
from peluang_site.views.markup import Node, h, icon

MOST_STEPS = 200


class Undoable(NamedTuple):
    """What was done, such as "the shuffle", and the message that takes it back."""

    what: Message
    back: object


class Undo(NamedTuple):
    """The button has been pressed."""


# Oldest first.
Undos = tuple[Undoable, ...]


def add(undos: Undos, what: Message, back: object) -> Undos:
    """Make this the next thing to be undone."""
    return (*undos, Undoable(what, back))[-MOST_STEPS:]


def take_back(undos: Undos) -> Next[Undos]:
    """Undo the last thing. It leaves the stack even if its message is refused, so that Undo never sticks."""
    if not undos:
        return undos, []
    last = undos[-1]
    return undos[:-1], [Send(last.back), Announce(_("Undid {what}.", what=last.what))]


def bar(undos: Undos) -> Node:
    """The button, which stays in view at the foot of the screen while there is something to undo."""
    if not undos:
        return h("div", id="undo-bar")
    label = [icon("undo"), h("span", _("Undo: {what}", what=undos[-1].what))]
    return h("div", button(label, id="undo", data_once=True, sends=Undo()), id="undo-bar")
