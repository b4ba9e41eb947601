"""The numbers that a table's results hold, player by player, for checking the rest of the sheet against."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate

from peluang.league.sheets import sums, values
from peluang.league.sheets.gathered import NightCells
from peluang.slicing.work import Work

# A number for each player, by name.
Figures = Mapping[str, float]


class Season:
    """`numbers` are each player's, and `beaten` is how many others they were level with or ahead of, in all.

    It is counted both ways: `beaten[True]` holds if the highest number wins.
    """

    def __init__(self) -> None:
        self.nights = 0
        self.numbers: dict[str, list[float]] = {}
        self.own_points: dict[str, list[float]] = {}
        self.beaten: dict[bool, dict[str, float]] = {True: {}, False: {}}
        self.wins: dict[bool, dict[str, float]] = {True: {}, False: {}}

    @cached_property
    def totals(self) -> Figures:
        return {player: sum(numbers) for player, numbers in self.numbers.items()}

    @cached_property
    def averages(self) -> Figures:
        return {player: sum(numbers) / len(numbers) for player, numbers in self.numbers.items()}

    def statistics(self) -> list[Figures]:
        """What a sheet may work out beside its totals: averages, counts, wins, best and worst."""
        numbers = self.numbers.items()
        counted = {player: [number for number in each if number] or [0] for player, each in numbers}
        return [
            self.averages,
            {player: total / self.nights for player, total in self.totals.items()},
            {player: sum(each) / len(each) for player, each in counted.items()},
            {player: len(each) for player, each in numbers},
            {player: sum(map(bool, each)) for player, each in numbers},
            {player: min(each) for player, each in counted.items()},
            {player: max(each) for player, each in numbers},
            *self.wins.values(),
        ]

    def nights_summed(self, given: Figures) -> int | None:
        """0 if these are the totals, or how many best nights they add up. None if they are neither."""
        series = self.own_points or self.numbers
        if sums.match(given, {player: sum(numbers) for player, numbers in series.items()}):
            return 0
        possible = set(range(2, self.nights))
        for player, numbers in series.items():
            best = list(accumulate(sorted(numbers, reverse=True)))
            possible = {n for n in possible if sums.close(given.get(player, 0), best[min(n, len(best)) - 1])}
        return min(possible, default=None)

    def agreement(self, merit: Figures, highest_wins: bool) -> float | None:
        """How far an order of merit agrees with the results, by the kindest usual way to score them."""
        sign = 1 if highest_wins else -1
        ways: list[Figures] = [
            self.beaten[highest_wins],
            {player: sign * mean for player, mean in self.averages.items()},
        ]
        if highest_wins:
            ways.append(self.totals)
        found = [sums.agreement(merit, way) for way in ways]
        return max((each for each in found if each is not None), default=None)


def of(nights: Sequence[NightCells]) -> Work[Season]:
    """The season in these nights' cells. Cells that hold no number are passed over."""
    season = Season()
    season.nights = len(nights)
    for night in nights:
        found = {}
        for result in night.results:
            number = values.quantity(result.rank.text)
            if number is not None:
                found[result.player.text] = number
            if "own_points" in result.beside:
                points = values.number(result.beside["own_points"].text) or 0
                season.own_points.setdefault(result.player.text, []).append(points)
            yield
        for highest_wins in (True, False):
            _count(season, found, highest_wins)
        for player, number in found.items():
            season.numbers.setdefault(player, []).append(number)
    return season


def _count(season: Season, night: Figures, highest_wins: bool) -> None:
    played = {player: number for player, number in night.items() if number or highest_wins}
    beaten = {number: at for at, number in enumerate(sorted(played.values(), reverse=not highest_wins), 1)}
    for player, number in played.items():
        season.beaten[highest_wins][player] = season.beaten[highest_wins].get(player, 0) + beaten[number]
        won = beaten[number] == len(played)
        season.wins[highest_wins][player] = season.wins[highest_wins].get(player, 0) + won
