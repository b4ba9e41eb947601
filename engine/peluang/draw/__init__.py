"""Sealed draws, in the format that docs/sealed-draws.md specifies."""

from collections.abc import Mapping

from peluang.draw import receipts

__all__ = ["verify"]


def verify(receipt: Mapping[str, object]) -> list[str]:
    """The names in drawn order. An `InputError` unless the receipt matches its own seal."""
    return receipts.from_record(receipt).order()
