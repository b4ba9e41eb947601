"""Sealed draws, in the format that docs/sealed-draws.md specifies."""

from collections.abc import Mapping

from peluang.draw import receipts

__all__ = ["verify"]


def verify(receipt: Mapping[str, object]) -> list[str]:
    """The names in drawn order. An `InputError` unless the receipt matches its own seal.

    `receipt` is a receipt file's parsed JSON, as `json.load` gives it. It is not compared with any chat.
    """
    return receipts.from_record(receipt).order()
