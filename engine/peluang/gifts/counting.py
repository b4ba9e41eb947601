"""Counting every valid outcome, giver by giver, so that one can be picked by its number.

All that matters part of the way through is who has a giver so far, and who chooses next. In one circle,
that is the last receiver.
"""

from peluang.gifts.puzzle import Puzzle, Receivers, members
from peluang.slicing.work import Work

MOST_STEPS = 200_000

# The set of those who have a giver, and the giver who chooses next.
State = tuple[int, int]
START = (0, 0)


class Outcomes:
    """After `count`, there are `total` of them."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.end = ((1 << len(puzzle.names)) - 1, 0)
        self.ways = {START: 1}
        self.leading_to: dict[State, list[State]] = {}

    @property
    def total(self) -> int:
        """How many outcomes keep the rules."""
        return self.ways.get(self.end, 0)

    def count(self) -> Work[bool]:
        """False, if there are too many states to count."""
        steps = 0
        states = [START]
        for state in states:  # The list grows as we go.
            for following in self._after(state):
                if following not in self.ways:
                    states.append(following)
                self.ways[following] = self.ways.get(following, 0) + self.ways[state]
                self.leading_to.setdefault(following, []).append(state)
                steps += 1
            if steps > MOST_STEPS:
                return False
            yield
        return True

    def _after(self, state: State) -> list[State]:
        taken, giver = state
        size = len(self.puzzle.names)
        free = self.puzzle.allowed[giver] & ~taken
        if not self.puzzle.one_circle:
            return [(taken | 1 << receiver, (giver + 1) % size) for receiver in members(free)]
        if taken.bit_count() < size - 1:
            free &= ~1  # Only the last gift comes back to the first giver.
        return [(taken | 1 << receiver, receiver) for receiver in members(free)]

    def numbered(self, number: int) -> Receivers:
        """The outcome of this number, from 0 up to `total`."""
        receivers = [0] * len(self.puzzle.names)
        state = self.end
        while state != START:
            for before in self.leading_to[state]:
                if number < self.ways[before]:
                    break
                number -= self.ways[before]
            receivers[before[1]] = (state[0] - before[0]).bit_length() - 1
            state = before
        return receivers

    def possible_receivers(self) -> list[int]:
        """The set that each gives to in some outcome."""
        possible = [0] * len(self.puzzle.names)
        on_a_way = {self.end}
        for state in reversed(self.leading_to):
            for before in self.leading_to[state] if state in on_a_way else ():
                possible[before[1]] |= state[0] - before[0]
                on_a_way.add(before)
        return possible
