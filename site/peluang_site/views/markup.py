"""Markup as a tree. The build writes it as HTML and the browser as DOM nodes; text is always text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

# What may go inside an element. Lists may nest, and `None` stands for nothing.
Child: TypeAlias = "Node | str | Iterable[Child] | None"

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_VOID_TAGS = {"br", "input"}


class Node:
    """An element, with its attributes and its children. `h` makes one."""

    __slots__ = ("attributes", "children", "tag")

    def __init__(self, tag: str, attributes: dict[str, str], children: list["Node | str"]) -> None:
        self.tag = tag
        self.attributes = attributes
        self.children = children

    def __html__(self) -> str:
        """The node as HTML. Jinja calls this to place a node in a template."""
        attributes = "".join(f' {name}="{_escaped(value)}"' for name, value in self.attributes.items())
        if self.tag in _VOID_TAGS:
            return f"<{self.tag}{attributes}>"
        inner = "".join(_as_html(child) for child in self.children)
        return f"<{self.tag}{attributes}>{inner}</{self.tag}>"


def _escaped(text: str) -> str:
    return text.translate(_ESCAPES)


def _as_html(child: Node | str) -> str:
    if isinstance(child, str):
        return _escaped(child)
    return child.__html__()


def flatten(child: Child) -> Iterator[Node | str]:
    """The nodes and texts in `child`, in order, however deeply they are nested."""
    if isinstance(child, Node | str):
        yield child
    elif child is not None:
        for inner in child:
            yield from flatten(inner)


def h(selector: str, /, *children: Child, **attributes: object) -> Node:
    """An element: `h("p.note", "Hi", aria_hidden="true")` is `<p class="note" aria-hidden="true">Hi</p>`.

    An attribute that is `None` or `False` is left out, and one that is `True` has no value.
    A name that Python reserves takes an underscore at its end, as in `for_`.
    """
    tag, *classes = selector.split(".")
    written = {"class": " ".join(classes)} if classes else {}
    for name, value in attributes.items():
        if value is None or value is False:
            continue
        if value is True:
            text = ""
        elif isinstance(value, float):
            text = f"{value:.6g}"
        else:
            text = str(value)
        written[name.rstrip("_").replace("_", "-")] = text
    return Node(tag, written, list(flatten(children)))


def with_classes(selector: str, /, **classes: bool) -> str:
    """The selector with the classes that apply: `with_classes("p", old=True, new=False)` is "p.old"."""
    for name, applies in classes.items():
        if applies:
            selector += f".{name}"
    return selector


def icon(name: str) -> Node:
    """One of the symbols in `templates/icons.html`, hidden from screen readers."""
    return h("svg.icon", h("use", href=f"#i-{name}"), aria_hidden="true")


def table(
    caption: str, head: Sequence[Child], rows: Iterable[Sequence[Child]], kind: str = "figures"
) -> Node:
    """A table whose first column names its rows, in a box that the keyboard can scroll."""
    headings = [h("th", cell, scope="col") for cell in head]
    content = h(
        f"table.{kind}",
        h("caption.unseen", caption),
        h("thead", h("tr", headings)),
        h("tbody", [table_row(row) for row in rows]),
    )
    return h("div.table-box", content, tabindex=0, role="group", aria_label=caption)


def table_row(row: Sequence[Child]) -> Node:
    """A row whose first cell names it."""
    name, *cells = row
    return h("tr", h("th", name, scope="row"), [h("td", cell) for cell in cells])


def disclosure(summary: str, *content: Child, **attributes: object) -> Node:
    """Content that stays folded away until its summary is tapped."""
    return h("details", h("summary", summary), content, **attributes)


def facts(*pairs: tuple[str, Child]) -> Node:
    """A row of labelled figures."""
    return h("dl.facts", [h("div", h("dt", label), h("dd", value)) for label, value in pairs])
