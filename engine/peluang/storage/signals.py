"""Telling whoever listens that something has happened."""

from collections.abc import Callable

Listener = Callable[[], object]


class Signal:
    """One kind of happening, with its listeners."""

    def __init__(self) -> None:
        self._listeners: list[Listener] = []

    def add_listener(self, listener: Listener) -> None:
        """Call `listener` each time from now on."""
        self._listeners.append(listener)

    def remove_listener(self, listener: Listener) -> None:
        """Stop calling `listener`."""
        self._listeners.remove(listener)

    def send(self) -> None:
        """Call every listener, in the order that they were added."""
        for listener in list(self._listeners):
            listener()
