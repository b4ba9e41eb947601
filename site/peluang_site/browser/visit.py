"""What outlasts a move to another tool, or a change of language. A reload starts a new visit."""

from typing import TypeVar, cast

State = TypeVar("State")


class Visit:
    """Holds one object of each state class: `visit.state(WheelState)` is the same one every time."""

    def __init__(self) -> None:
        self._states: dict[type, object] = {}

    def state(self, kind: type[State]) -> State:
        """This visit's object of that class, made when it is first asked for."""
        if kind not in self._states:
            self._states[kind] = kind()
        return cast(State, self._states[kind])
