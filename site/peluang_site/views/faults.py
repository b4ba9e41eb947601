"""Refusing what was typed, and saying beside its field what is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from peluang.errors import InputError, Span
from peluang_site.views.language import say
from peluang_site.views.markup import Child, Node, find, flatten, h, value_of

# Characters shown on each side of a fault in typed text.
_CONTEXT = 24


class Fault(NamedTuple):
    """An error, and the id of the field that caused it.

    `reveal` has the page scroll to it. `label` starts the message, for where many fields share one line.
    """

    field: str
    error: InputError
    reveal: bool = True
    label: str = ""


class FieldError(Exception):
    """Raised in an update, it leaves the model as it was and shows the fault until the next press."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.field)
        self.fault = fault


@contextmanager
def about(field: str, reveal: bool = True, label: str = "") -> Iterator[None]:
    """Blame an `InputError` from this block on the field of this id. With no field, it becomes a toast."""
    try:
        yield
    except InputError as error:
        if not field:
            raise
        raise FieldError(Fault(field, error, reveal, label)) from error


def _excerpt(typed: str, span: Span) -> Node:
    """The typed text around a fault, with the fault marked."""
    start = span[0]
    stop = min(span[1], start + 2 * _CONTEXT)
    before = typed[max(0, start - _CONTEXT) : start]
    if start > _CONTEXT:
        before = "…" + before
    after = typed[stop : stop + _CONTEXT]
    if len(typed) > stop + _CONTEXT:
        after += "…"
    return h("code", before, h("mark", typed[start:stop]), after)


def explanation(fault: Fault, typed: str) -> Child:
    """What a field's line for errors says."""
    excerpt = None
    if fault.error.span and typed.strip():
        excerpt = _excerpt(typed, fault.error.span)
    label = h("strong", f"{fault.label}: ") if fault.label else None
    return [excerpt, h("p", label, say(fault.error.message))]


def with_fault(parts: list[Node], fault: Fault | None) -> list[Node]:
    """The parts with the fault's field marked, and the line that its `aria-describedby` names filled in."""
    field = find(parts, "id", fault.field) if fault else None
    if fault is None or field is None:
        return parts
    line_id = field.attributes["aria-describedby"]
    said = flatten(explanation(fault, value_of(field)))

    def marked(node: Node) -> Node:
        if node is field:
            return node._replace(attributes=node.attributes | {"aria-invalid": "true"})
        if node.attributes.get("id") == line_id:
            return node._replace(children=said)
        children = [child if isinstance(child, str) else marked(child) for child in node.children]
        return Node(node.tag, node.attributes, children)

    return [marked(part) for part in parts]
