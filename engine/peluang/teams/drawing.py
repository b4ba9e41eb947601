"""Drawing a split so that every one that keeps the rules is equally likely.

One column's kinds are spread by counting. A draw that then breaks another rule is thrown away whole, which
leaves the others equally likely. The people with rules are seated first, so that a bad draw ends early.
"""

from collections import Counter

from peluang.randomness import Source
from peluang.slicing.work import Work
from peluang.teams.counting import Counts
from peluang.teams.problem import Problem, Teams

# Redrawing stops once it has handed out about this many seats.
MOST_SEATS = 250_000


class Drawing:
    """The draws for one problem."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        counted = problem.mixed or problem.captains
        self.counts = Counts(problem.sizes, counted)
        self.kind_of = {person: at for at, kind in enumerate(counted) for person in kind.people}
        self.unit_of = {person: at for at, unit in enumerate(problem.units) for person in unit}
        # An apart rule is a kind of which a team may have one.
        self.limits = [(group, 1) for group in problem.apart]
        self.uncounted = problem.captains if problem.mixed else []
        self.limits += [(spread.people, spread.most) for spread in self.uncounted]
        self.limits_of: dict[int, list[int]] = {}
        for at, (people, _most) in enumerate(self.limits):
            for person in people:
                self.limits_of.setdefault(person, []).append(at)
        everyone = range(len(problem.names))
        self.order = list(dict.fromkeys([*self.unit_of, *self.limits_of, *everyone]))

    def redraw(self, source: Source) -> Work[Teams | None]:
        """A valid split, or None if those are too rare or too many to count."""
        if not (yield from self.counts.count()):
            return None
        for _ in range(1 + MOST_SEATS // len(self.order)):
            teams = self.draw_once(source)
            if teams:
                return teams
            yield
        return None

    def draw_once(self, source: Source) -> Teams | None:
        """One draw, or None if it breaks a rule. The counting must have been done."""
        seats = self.counts.draw(source)
        teams: Teams = [[] for _size in self.problem.sizes]
        team_of_unit: dict[int, int] = {}
        used: Counter[tuple[int, int]] = Counter()
        for person in self.order:
            free = seats[self.kind_of.get(person, -1)]
            team = free.pop(source.below(len(free)))
            if person in self.unit_of and team_of_unit.setdefault(self.unit_of[person], team) != team:
                return None
            for limit in self.limits_of.get(person, ()):
                used[limit, team] += 1
                if used[limit, team] > self.limits[limit][1]:
                    return None
            teams[team].append(person)
        for spread in self.uncounted:
            if any(len(set(team).intersection(spread.people)) < spread.least for team in teams):
                return None
        return teams
