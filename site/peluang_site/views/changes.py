"""Rendering only what has changed: a view remembers its parts, and the page gets those that differ."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple, ParamSpec, TypeVar

from peluang_site.views import language
from peluang_site.views.markup import Node

Inputs = ParamSpec("Inputs")
Made = TypeVar("Made")

# A field is always rendered whole, since its value is more than its attributes.
_FIELDS = ("input", "textarea", "select")


def remembered(make: Callable[Inputs, Made]) -> Callable[Inputs, Made]:
    """Make a function give its last result again while its arguments and the language stay the same."""
    last: list[tuple[object, Made]] = []

    @wraps(make)
    def remembering(*arguments: Inputs.args, **named: Inputs.kwargs) -> Made:
        inputs = (language.current(), arguments, named)
        if not last or last[0][0] != inputs:
            last[:] = [(inputs, make(*arguments, **named))]
        return last[0][1]

    return remembering


class Change(NamedTuple):
    """An element with an id, to be rendered. Without `children`, only its attributes have changed."""

    tag: str
    attributes: dict[str, str]
    children: list[Node | str] | None


def changed(old: Node | str, new: Node | str) -> list[Change] | None:
    """The smallest elements with an id that hold every difference. None, if the parent must be rendered."""
    if old is new or old == new:
        return []
    if isinstance(old, str) or isinstance(new, str):
        return None
    if old.tag != new.tag or old.attributes.get("id") != new.attributes.get("id"):
        return None
    inside = _changed_children(old, new)
    if inside is not None and old.attributes == new.attributes:
        return inside
    if "id" not in new.attributes:
        return None
    if inside is None or new.tag in _FIELDS:
        return [Change(*new)]
    return [Change(new.tag, new.attributes, None), *inside]


def _changed_children(old: Node, new: Node) -> list[Change] | None:
    if len(old.children) != len(new.children):
        return None
    found = []
    for old_child, new_child in zip(old.children, new.children, strict=True):
        inside = changed(old_child, new_child)
        if inside is None:
            return None
        found += inside
    return found
