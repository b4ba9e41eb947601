"""The date where the visitor is."""

import js


def today() -> str:
    """The local date, as 2026-08-03."""
    now = js.Date.new()
    return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"
