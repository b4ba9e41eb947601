"""Reading fields, and saying beside them what is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

from peluang.errors import InputError, Span
from peluang.numerals import parse_amount, parse_whole
from peluang_site.browser import dom
from peluang_site.browser.events import RefusedError
from peluang_site.views.language import say
from peluang_site.views.markup import Node, h

_CONTEXT = 24


def text(selector: str) -> str:
    return dom.find(selector).value


def put(selector: str, value: object) -> None:
    dom.find(selector).value = str(value)


def ticked(selector: str) -> bool:
    return dom.find(selector).checked


def whole(selector: str) -> int:
    """The number in a stepper, within that stepper's own limits."""
    field = dom.find(selector)
    with about(selector):
        return parse_whole(field.value, int(field.min), int(field.max))


def amount(selector: str) -> float | None:
    """Nothing, if the field is blank."""
    with about(selector):
        return parse_amount(text(selector)) if text(selector).strip() else None


def _excerpt(typed: str, span: Span) -> Node:
    start, stop = span[0], min(span[1], span[0] + 2 * _CONTEXT)
    before = ("…" if start > _CONTEXT else "") + typed[max(0, start - _CONTEXT) : start]
    after = typed[stop : stop + _CONTEXT] + ("…" if len(typed) > stop + _CONTEXT else "")
    return h("code", before, h("mark", typed[start:stop]), after)


def clear(selector: str) -> None:
    line = dom.find(selector).getAttribute("aria-describedby")
    for field in dom.find_all(f'[aria-describedby="{line}"][aria-invalid]'):
        field.removeAttribute("aria-invalid")
    dom.fill(f"#{line}")


def complain(selector: str, error: InputError) -> None:
    field = dom.find(selector)
    marked = _excerpt(field.value, error.span) if error.span and field.value.strip() else None
    line = f"#{field.getAttribute('aria-describedby')}"
    dom.fill(line, marked, h("p", say(error.message)))
    field.setAttribute("aria-invalid", "true")
    if fold := field.closest("details"):
        fold.open = True
    dom.reveal(line)


@contextmanager
def about(selector: str) -> Iterator[None]:
    """An `InputError` in here is shown at this field, and ends the handler."""
    clear(selector)
    try:
        yield
    except InputError as error:
        complain(selector, error)
        raise RefusedError from error
