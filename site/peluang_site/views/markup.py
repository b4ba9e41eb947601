"""Markup as a tree. The build writes it as HTML and the browser as DOM nodes; text is always text."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias, cast

# What may go inside an element. Lists may nest, and `None` stands for nothing.
Child: TypeAlias = "Node | str | Iterable[Child] | None"

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_VOID_TAGS = {"br", "input"}


class Node(NamedTuple):
    """An element, with its attributes and its children. `h` makes one."""

    tag: str
    attributes: dict[str, str]
    children: list["Node | str"]

    def __html__(self) -> str:
        """The node as HTML. Jinja calls this to place a node in a template."""
        attributes = "".join(f' {name}="{_escaped(value)}"' for name, value in self.attributes.items())
        if self.tag in _VOID_TAGS:
            return f"<{self.tag}{attributes}>"
        inner = "".join(_as_html(child) for child in self.children)
        return f"<{self.tag}{attributes}>{inner}</{self.tag}>"


_NODE_OR_TEXT = (Node, str)


class Sends(str):
    """A message as an attribute, such as "Redraw(entry=3)". By that text the page finds the message again."""

    message: Any

    def __new__(cls, message: object) -> "Sends":
        written = super().__new__(cls, repr(message))
        written.message = message
        return written


def _escaped(text: str) -> str:
    return text.translate(_ESCAPES)


def _as_html(child: Node | str) -> str:
    if isinstance(child, str):
        return _escaped(child)
    return child.__html__()


def flatten(child: Child) -> list[Node | str]:
    """The nodes and texts in `child`, in order, however deeply they are nested."""
    found: list[Node | str] = []
    _gather((child,), found)
    return found


def _gather(children: Iterable[Child], found: list[Node | str]) -> None:
    for child in children:
        if isinstance(child, _NODE_OR_TEXT):
            found.append(child)
        elif child is not None:
            _gather(child, found)


def h(selector: str, /, *children: Child, **attributes: object) -> Node:
    """An element: `h("p.note", "Hi", aria_hidden="true")` is `<p class="note" aria-hidden="true">Hi</p>`.

    An attribute that is `None` or `False` is left out, and one that is `True` has no value.
    A name that Python reserves takes an underscore at its end, as in `for_`.

    `sends` is the message for a tap on the element. A field or a fold sends it with its `value` filled in.
    """
    tag, _dot, classes = selector.partition(".")
    written = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attributes.items():
        if value is None or value is False:
            continue
        if name == "sends":
            written["data-sends"] = Sends(value)
            continue
        if value is True:
            text = ""
        elif isinstance(value, float):
            text = f"{value:.6g}"
        else:
            text = str(value)
        written[name.rstrip("_").replace("_", "-")] = text
    found: list[Node | str] = []
    _gather(children, found)
    return Node(tag, written, found)


def find(nodes: Iterable[Node | str], attribute: str, value: str) -> Node | None:
    """An element among these, or inside them, whose attribute has this value."""
    waiting = list(nodes)
    for node in waiting:  # The list grows as we go, so the shallow buttons come before any long table.
        if isinstance(node, Node):
            if node.attributes.get(attribute) == value:
                return node
            waiting += node.children
    return None


def value_of(field: Node) -> str:
    """The text that a view has put in an input or a text area."""
    if field.tag == "textarea":
        return "".join(map(str, field.children))
    return field.attributes.get("value", "")


def message_of(node: Node, value: str | None = None) -> object:
    """The message that an element sends. A field's takes what the field now holds."""
    message = cast(Sends, node.attributes["data-sends"]).message
    return message if value is None else message._replace(value=value)


def rich(text: str) -> list[Node | str]:
    """A message with its `code` marked up."""
    pieces = text.split("`")
    return [h("code", piece) if at % 2 else piece for at, piece in enumerate(pieces)]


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


def disclosure(
    summary: Child, *content: Child, kind: str = "", open: bool = False, **attributes: object
) -> Node:
    """Content that is folded away until its summary is tapped. `kind` is its class.

    A render leaves it as the visitor set it, unless `open` has changed since the render before.
    """
    return h(f"details.{kind}", h("summary", summary), content, open=open, data_open=open, **attributes)


def facts(*pairs: tuple[str, Child]) -> Node:
    """A row of labelled figures."""
    return h("dl.facts", [h("div", h("dt", label), h("dd", value)) for label, value in pairs])
