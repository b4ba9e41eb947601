"""The few fields that belong to the shell and not to a tool's view, such as the embed code."""

from peluang_site.browser import dom


def text(selector: str) -> str:
    """What the field holds."""
    return dom.find(selector).value


def put(selector: str, value: str) -> None:
    """Write into the field."""
    dom.find(selector).value = value


def ticked(selector: str) -> bool:
    """Whether the box is ticked."""
    return dom.find(selector).checked
