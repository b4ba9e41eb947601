"""All that we use of PyScript's package. The rest holds objects that a snapshot could not carry over."""

from js import document, window  # type: ignore[attr-defined]

__all__ = ["document", "window"]
