"""Dates as Excel counts them."""

import datetime

SERIALS = range(20_000, 80_000)  # 1954 to 2119


def from_serial(serial: int) -> str:
    """The date that Excel counts as this number."""
    return (datetime.date(1899, 12, 30) + datetime.timedelta(serial)).isoformat()
