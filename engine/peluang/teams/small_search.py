"""The best split of a few people, found by trying them all but for those that cannot win."""

import math
from itertools import combinations

from peluang.slicing.work import Work
from peluang.teams import costs
from peluang.teams.meetings import Meetings
from peluang.teams.problem import Problem, Teams

MOST_PEOPLE = 12
# A split must be better by this much to replace the best so far, so that near ties differ at each shuffle.
NEAR_TIE = 0.008 * costs.RATING_GAP


class SmallSearch:
    """Builds a split one team at a time, each around the first person who is left."""

    def __init__(self, problem: Problem, met: Meetings) -> None:
        self.problem = problem
        self.met = met
        self.best: Teams | None = None
        self.best_cost = math.inf
        self.team_costs: dict[tuple[int, ...], float] = {}

    def run(self) -> Work[Teams | None]:
        """The best split, or None if no split keeps the rules."""
        everyone = list(range(len(self.problem.names)))
        mean = self._average(tuple(everyone))
        yield from self._extend([], everyone, self.problem.sizes, 0, mean, mean)
        return self.best

    def _extend(
        self, teams: Teams, left: list[int], sizes: list[int], repeats: float, lowest: float, highest: float
    ) -> Work[None]:
        """Finish `teams` in every way.

        Their averages so far, and the mean, run from `lowest` to `highest`.
        """
        cost = repeats + costs.RATING_GAP * (highest - lowest)
        if cost > self.best_cost - NEAR_TIE or cost == math.inf:
            return
        if not left:
            self.best, self.best_cost = teams, cost
            return
        for size in set(sizes):
            other_sizes = list(sizes)
            other_sizes.remove(size)
            for partners in combinations(left[1:], size - 1):
                team = (left[0], *partners)
                average = self._average(team)
                yield
                yield from self._extend(
                    [*teams, list(team)],
                    [person for person in left if person not in team],
                    other_sizes,
                    repeats + self._cost_of(team),
                    min(lowest, average),
                    max(highest, average),
                )

    def _average(self, team: tuple[int, ...]) -> float:
        if not self.problem.ratings:
            return 0
        return sum(self.problem.ratings[person] for person in team) / len(team)

    def _cost_of(self, team: tuple[int, ...]) -> float:
        """The cost of a team's repeats, which is endless if it breaks a rule."""
        if team not in self.team_costs:
            repeats = sum(costs.of_meeting_again(self.met[a][b]) for a, b in combinations(team, 2))
            self.team_costs[team] = repeats if self._keeps_the_rules(set(team)) else math.inf
        return self.team_costs[team]

    def _keeps_the_rules(self, team: set[int]) -> bool:
        problem = self.problem
        if any(len(team.intersection(group)) > 1 for group in problem.apart):
            return False
        if any(0 < len(team.intersection(unit)) < len(unit) for unit in problem.units):
            return False
        return all(kind.least <= len(team.intersection(kind.people)) <= kind.most for kind in problem.spreads)
