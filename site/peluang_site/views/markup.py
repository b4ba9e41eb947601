"""Markup as a tree. The build writes it as HTML and the browser as DOM nodes; text is always text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

Child: TypeAlias = "Node | str | Iterable[Child] | None"

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_VOID_TAGS = {"br", "input"}


class Node:
    __slots__ = ("attributes", "children", "tag")

    def __init__(self, tag: str, attributes: dict[str, str], children: list["Node | str"]) -> None:
        self.tag = tag
        self.attributes = attributes
        self.children = children

    def __html__(self) -> str:
        """Jinja calls this to place a node in a template."""
        attributes = "".join(
            f' {name}="{value.translate(_ESCAPES)}"' for name, value in self.attributes.items()
        )
        if self.tag in _VOID_TAGS:
            return f"<{self.tag}{attributes}>"
        inner = "".join(c.translate(_ESCAPES) if isinstance(c, str) else c.__html__() for c in self.children)
        return f"<{self.tag}{attributes}>{inner}</{self.tag}>"


def flatten(child: Child) -> Iterator[Node | str]:
    if isinstance(child, Node | str):
        yield child
    elif child is not None:
        for inner in child:
            yield from flatten(inner)


def h(selector: str, /, *children: Child, **attributes: object) -> Node:
    """`h("p.note", "Hi", aria_hidden="true")`. An attribute that is `None` or `False` is left out."""
    tag, *classes = selector.split(".")
    named = {"class": " ".join(classes)} if classes else {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else f"{value:.6g}" if isinstance(value, float) else str(value)
            named[name.rstrip("_").replace("_", "-")] = text
    return Node(tag, named, list(flatten(children)))


def icon(name: str) -> Node:
    return h("svg.icon", h("use", href=f"#i-{name}"), aria_hidden="true")


def table(
    caption: str, head: Sequence[Child], rows: Iterable[Sequence[Child]], kind: str = "figures"
) -> Node:
    """A table whose first column names its rows, in a box that the keyboard can scroll."""
    header = h("thead", h("tr", (h("th", cell, scope="col") for cell in head)))
    body = h(
        "tbody", (h("tr", h("th", first, scope="row"), (h("td", c) for c in rest)) for first, *rest in rows)
    )
    grid = h(f"table.{kind}", h("caption.unseen", caption), header, body)
    return h("div.table-box", grid, tabindex=0, role="group", aria_label=caption)


def disclosure(summary: str, *content: Child, **attributes: object) -> Node:
    return h("details", h("summary", summary), content, **attributes)


def facts(*pairs: tuple[str, Child]) -> Node:
    """A row of labelled figures."""
    return h("dl.facts", (h("div", h("dt", label), h("dd", value)) for label, value in pairs))
