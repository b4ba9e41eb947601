"""The one source of chance."""

import os
from typing import Protocol


class Source(Protocol):
    def below(self, n: int, /) -> int:
        """One of 0 … n − 1, each equally likely."""


class SystemSource:
    """The operating system's generator. It holds no state, so a memory snapshot cannot repeat it."""

    def below(self, n: int, /) -> int:
        if n < 1:
            raise ValueError("n must be positive")
        bits = (n - 1).bit_length()
        while True:  # Rejecting what is too large, rather than wrapping it, leaves no bias.
            value = int.from_bytes(os.urandom((bits + 7) // 8)) >> (-bits % 8)
            if value < n:
                return value


SYSTEM = SystemSource()
