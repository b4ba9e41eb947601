"""A formula once read. Chains are flat, so a long formula is not a deep one."""

from collections.abc import Iterator, Sequence

from peluang.errors import InputError, Span

TOURNAMENT_VARIABLES = "pnbzmt"
PLAYER_VARIABLES = "fckraxwd"
VARIABLES = tuple(TOURNAMENT_VARIABLES + PLAYER_VARIABLES)

# Pyodide does not survive a stack overflow, so the depth of every recursion is counted.
MAX_HEIGHT = 320


def too_deep(span: Span) -> InputError:
    return InputError("This is nested more than {limit} deep.", limit=MAX_HEIGHT, span=span)


class Node:
    """`words` are a number's digits, a name, or the symbols between the children.

    The children of an "if" are condition, value, condition, value … and the value otherwise.
    """

    __slots__ = ("children", "height", "kind", "span", "words")

    def __init__(
        self, kind: str, span: Span, children: Sequence["Node"] = (), words: Sequence[str] = ()
    ) -> None:
        self.kind, self.span, self.children, self.words = kind, span, children, words
        self.height: int = 1 + max([child.height for child in children], default=0)
        if self.height > MAX_HEIGHT:
            raise too_deep(span)

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    def variables(self) -> set[str]:
        return {node.words[0] for node in self.walk() if node.kind == "variable"}

    def source(self, text: str) -> str:
        return text[self.span[0] : self.span[1]]
