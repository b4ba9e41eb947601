"""A split that knows its cost, and what swapping any two people would do to it."""

from collections import Counter, defaultdict
from itertools import permutations

from peluang.slicing.work import Work
from peluang.teams import costs
from peluang.teams.meetings import Meetings
from peluang.teams.problem import Problem, Teams

# For each person, what it costs to share a team with each other person. Most pairs cost nothing.
Ties = list[dict[int, int]]
# A team this near the mean, as a share of the ratings' range, is left in peace.
NEAR_THE_MEAN = 0.002


def ties_of(problem: Problem, met: Meetings) -> Work[Ties]:
    """The cost of each pair. Those who must be together gain a broken rule's worth by it."""
    ties: Ties = []
    for partners in met:
        ties.append({other: costs.of_meeting_again(times) for other, times in partners.items()})
        yield
    for groups, cost in ((problem.apart, costs.BROKEN_RULE), (problem.units, -costs.BROKEN_RULE)):
        for group in groups:
            for a, b in permutations(group, 2):
                ties[a][b] = cost
            yield
    return ties


class ScoredSplit:
    """`pull[person][team]` is the cost of that person's ties with that team's members."""

    def __init__(self, problem: Problem, ties: Ties, teams: Teams) -> None:
        self.problem = problem
        self.ties = ties
        self.spreads = problem.spreads
        self.team_of = [0] * len(problem.names)
        for at, team in enumerate(teams):
            for person in team:
                self.team_of[person] = at
        self.kinds_of: list[set[int]] = [set() for _name in problem.names]
        self.kind_counts: list[Counter[int]] = [Counter() for _team in teams]
        for kind, spread in enumerate(self.spreads):
            for person in spread.people:
                self.kinds_of[person].add(kind)
                self.kind_counts[self.team_of[person]][kind] += 1
        self.unit_pull = {
            person: -costs.BROKEN_RULE * (len(unit) - 1) for unit in problem.units for person in unit
        }
        self.pull: list[defaultdict[int, int]] = []
        self.pair_and_kind_cost = 0
        # How far each team's average is above the mean.
        self.leads = [0.0] * len(teams)
        if problem.ratings:
            mean = sum(problem.ratings) / len(problem.ratings)
            self.leads = [sum(problem.ratings[each] for each in team) / len(team) - mean for team in teams]
        self.rating_cost = costs.RATING_DEVIATION * sum(lead**2 for lead in self.leads)

    def add_up(self) -> Work[None]:
        """Work out the pulls and the cost, once, before any swap."""
        for person_ties in self.ties:
            pull: defaultdict[int, int] = defaultdict(int)
            for other, cost in person_ties.items():
                pull[self.team_of[other]] += cost
            self.pull.append(pull)
            yield
        self.pair_and_kind_cost = sum(map(self._cost_to, range(len(self.team_of)))) // 2
        for counts in self.kind_counts:
            self.pair_and_kind_cost += sum(
                self._off_by(kind, counts[kind]) for kind in range(len(self.spreads))
            )
            yield

    @property
    def cost(self) -> float:
        """Broken rules, repeats and uneven averages together."""
        return self.pair_and_kind_cost + self.rating_cost

    @property
    def keeps_the_rules(self) -> bool:
        """Whether only aims are left to meet."""
        return self.pair_and_kind_cost < costs.BROKEN_RULE

    def is_troubled(self, person: int) -> bool:
        """Whether moving this person could help. While a rule is broken, only that counts."""
        team = self.team_of[person]
        if self.keeps_the_rules:
            return self._cost_to(person) > 0 or abs(self.leads[team]) > NEAR_THE_MEAN
        if self._cost_to(person) >= costs.BROKEN_RULE:
            return True
        counts = self.kind_counts[team]
        return any(self._off_by(kind, counts[kind]) for kind in range(len(self.spreads)))

    def change_if_swapped(self, a: int, b: int) -> float:
        """What swapping these two would add to the cost."""
        change: float = self._pair_change(a, b)
        if self.kinds_of[a] != self.kinds_of[b]:
            change += self._kind_change(a, b)
        if self.problem.ratings:
            change += self._rating_change(a, b)
        return change

    def swap(self, a: int, b: int) -> None:
        """Put each of these two in the other's team."""
        team_a, team_b = self.team_of[a], self.team_of[b]
        self.pair_and_kind_cost += self._pair_change(a, b) + self._kind_change(a, b)
        if self.problem.ratings:
            self.rating_cost += self._rating_change(a, b)
            self.leads[team_a], self.leads[team_b] = self._leads_after(a, b)
        self._move(a, team_b)
        self._move(b, team_a)

    def _move(self, person: int, new_team: int) -> None:
        old_team = self.team_of[person]
        self.team_of[person] = new_team
        for other, cost in self.ties[person].items():
            self.pull[other][old_team] -= cost
            self.pull[other][new_team] += cost
        for kind in self.kinds_of[person]:
            self.kind_counts[old_team][kind] -= 1
            self.kind_counts[new_team][kind] += 1

    def _cost_to(self, person: int) -> int:
        """The cost of this person's own repeats and broken rules."""
        return self.pull[person].get(self.team_of[person], 0) - self.unit_pull.get(person, 0)

    def _off_by(self, kind: int, count: int) -> int:
        """The cost of a team having this many of a kind."""
        spread = self.spreads[kind]
        return costs.BROKEN_RULE * max(0, count - spread.most, spread.least - count)

    def _pair_change(self, a: int, b: int) -> int:
        team_a, team_b = self.team_of[a], self.team_of[b]
        pull_a, pull_b = self.pull[a], self.pull[b]
        arriving = pull_a.get(team_b, 0) + pull_b.get(team_a, 0)
        leaving = pull_a.get(team_a, 0) + pull_b.get(team_b, 0)
        # Each one's pull to the other's team counts the other, who will have left it.
        return arriving - leaving - 2 * self.ties[a].get(b, 0)

    def _kind_change(self, a: int, b: int) -> int:
        team_a, team_b = self.team_of[a], self.team_of[b]
        broken = 0
        for kind in self.kinds_of[a] - self.kinds_of[b]:
            broken += self._broken_by_moving(kind, team_a, team_b)
        for kind in self.kinds_of[b] - self.kinds_of[a]:
            broken += self._broken_by_moving(kind, team_b, team_a)
        return costs.BROKEN_RULE * broken

    def _broken_by_moving(self, kind: int, old_team: int, new_team: int) -> int:
        """How many more rules are broken once one of this kind has moved. Fewer, if it is negative."""
        _people, least, most = self.spreads[kind]
        leaving = self.kind_counts[old_team][kind]
        joining = self.kind_counts[new_team][kind]
        broken = (leaving <= least) + (joining >= most)
        mended = (leaving > most) + (joining < least)
        return broken - mended

    def _leads_after(self, a: int, b: int) -> tuple[float, float]:
        team_a, team_b = self.team_of[a], self.team_of[b]
        gain = self.problem.ratings[b] - self.problem.ratings[a]
        sizes = self.problem.sizes
        return self.leads[team_a] + gain / sizes[team_a], self.leads[team_b] - gain / sizes[team_b]

    def _rating_change(self, a: int, b: int) -> float:
        new_a, new_b = self._leads_after(a, b)
        old_a, old_b = self.leads[self.team_of[a]], self.leads[self.team_of[b]]
        return costs.RATING_DEVIATION * (new_a * new_a + new_b * new_b - old_a * old_a - old_b * old_b)
