"""Reading fields, and saying beside them what is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

from peluang.errors import InputError
from peluang.text.numerals import parse_amount, parse_whole
from peluang_site.browser import dom
from peluang_site.browser.events import RefusedError
from peluang_site.views.faults import Fault, explanation


def text(selector: str) -> str:
    """What the field holds."""
    return dom.find(selector).value


def put(selector: str, value: object) -> None:
    """Write into the field."""
    dom.find(selector).value = str(value)


def untouched(selector: str) -> bool:
    """Whether the field still holds what the page came with."""
    field = dom.find(selector)
    return field.value == field.defaultValue


def ticked(selector: str) -> bool:
    """Whether the box is ticked."""
    return dom.find(selector).checked


def chosen(name: str) -> str:
    """The value of a radio group."""
    return dom.find(f'input[name="{name}"]:checked').value


def choose(name: str, value: object) -> None:
    """Pick this value in a radio group. One that the group lacks leaves nothing picked."""
    for radio in dom.find_all(f'input[name="{name}"]'):
        radio.checked = radio.value == str(value)


def whole(selector: str) -> int:
    """The number in a stepper, within that stepper's own limits."""
    field = dom.find(selector)
    with about(selector):
        return parse_whole(field.value, int(field.min), int(field.max))


def amount(selector: str) -> float | None:
    """The number in the field, or None if it is blank."""
    with about(selector):
        if not text(selector).strip():
            return None
        return parse_amount(text(selector))


def clear_error(selector: str) -> None:
    """Empty the field's line for errors, which its neighbours may share."""
    line = dom.find(selector).getAttribute("aria-describedby")
    for field in dom.find_all(f'[aria-describedby="{line}"][aria-invalid]'):
        field.removeAttribute("aria-invalid")
    dom.fill(f"#{line}")


def _label(selector: str) -> str:
    field = dom.find(selector)
    return field.getAttribute("aria-label") or dom.find(f"label[for='{field.id}']").textContent


def show_error(selector: str, error: InputError, reveal: bool = True, named: bool = False) -> None:
    """Say what is wrong on the field's line for errors, and bring that into view if `reveal`.

    If `named`, the message starts with the field's label, for where many fields share the line.
    """
    field = dom.find(selector)
    line = f"#{field.getAttribute('aria-describedby')}"
    fault = Fault(field.id, error, reveal, _label(selector) if named else "")
    dom.fill(line, explanation(fault, field.value))
    field.setAttribute("aria-invalid", "true")
    details = field.closest("details")
    if details:
        details.open = True
    if reveal:
        dom.reveal(line)


@contextmanager
def about(selector: str, reveal: bool = True, named: bool = False) -> Iterator[None]:
    """Show an `InputError` from this block at the field, and end the handler."""
    clear_error(selector)
    try:
        yield
    except InputError as error:
        show_error(selector, error, reveal, named)
        raise RefusedError from error
