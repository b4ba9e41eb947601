"""A formula once read. Chains are flat, so a long formula is not a deep one."""

from collections.abc import Iterator, Sequence

from peluang.errors import InputError, Span

# Each letter is a variable. docs/formula.md says what they mean.
TOURNAMENT_VARIABLES = "pnbzmt"
PLAYER_VARIABLES = "fckraxwd"
VARIABLES = tuple(TOURNAMENT_VARIABLES + PLAYER_VARIABLES)

# Pyodide does not survive a stack overflow, so the depth of every recursion is counted.
MAX_HEIGHT = 320


def too_deep(span: Span) -> InputError:
    """The error for a formula that is nested past `MAX_HEIGHT`."""
    return InputError("This is nested more than {limit} deep.", limit=MAX_HEIGHT, span=span)


class Node:
    """One part of a formula, such as a "number", a "sum" or a "call".

    `words` are a number's digits, a name, or the symbols between the children.
    The children of an "if" are condition, value, condition, value … and the value otherwise.
    """

    __slots__ = ("children", "height", "kind", "span", "words")

    def __init__(
        self, kind: str, span: Span, children: Sequence["Node"] = (), words: Sequence[str] = ()
    ) -> None:
        self.kind = kind
        self.span = span
        self.children = children
        self.words = words
        self.height: int = 1 + max([child.height for child in children], default=0)
        if self.height > MAX_HEIGHT:
            raise too_deep(span)

    def walk(self) -> Iterator["Node"]:
        """This node and all those below it: parents first, and from left to right."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    def variables(self) -> set[str]:
        """The names of the variables that this part uses."""
        return {node.words[0] for node in self.walk() if node.kind == "variable"}

    def source(self, text: str) -> str:
        """This part as it was typed in `text`, the whole formula."""
        return text[self.span[0] : self.span[1]]
