"""Where a tournament stands: its tables, who is in each match, and its champion."""

from peluang.tournament import fixtures
from peluang.tournament.fixtures import Match, Side
from peluang.tournament.model import LEAGUE, LEGS, LOST, THIRD_PLACE, WON, Key, Result, Tournament, key_of
from peluang.tournament.tables import Game, Ranking, Row


def _game(result: Result) -> Game[int]:
    _stage, one, other, verdict, score, sets, _penalties, _is_walkover = result
    set_points = sum(ones - others for ones, others in sets) if sets else 0
    return Game(one, other, verdict, *(score or (0, 0)), set_points)


class Progress:
    """`results` are those that count, with a walkover for each match that a withdrawal leaves unplayed."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.fixtures = fixtures.of(tournament)
        self.results: dict[Key, Result] = {}
        self.tables: list[list[Row[int]]] = []
        self.finished_groups: set[int] = set()
        self._known: dict[Side, int] = {}
        for at, results in enumerate(self._results_by_group()):
            self._add_group(at, results)
        for matches in self.fixtures.knockout:
            for match in matches:
                self._add_knockout_match(match)

    def _results_by_group(self) -> list[list[Result]]:
        groups = self.tournament.draw.groups
        legs = LEGS[: self.tournament.rules.legs]
        group_of = {entrant: at for at, group in enumerate(groups) for entrant in group}
        by_group: list[list[Result]] = [[] for _group in groups]
        for key, result in self.tournament.results.items():
            stage, one, other = key
            if stage in legs and one in group_of and group_of[one] == group_of.get(other):
                by_group[group_of[one]].append(result)
                self.results[key] = result
        return by_group

    def _add_group(self, at: int, played: list[Result]) -> None:
        tournament = self.tournament
        group, rules = tournament.draw.groups[at], tournament.rules
        walkovers = self._walkovers_in(group)
        # One who withdraws after the last of their group's matches keeps their place.
        unfinished = {entrant for result in walkovers for entrant in (result.one, result.other)}
        ranking = Ranking(group, list(map(_game, played + walkovers)), rules.points, rules.tiebreaks)
        rows = ranking.rows(
            unfinished.intersection(tournament.withdrawn), tournament.lots, tournament.rulings
        )
        self.tables.append(rows)
        if len(played) + len(walkovers) < rules.legs * len(group) * (len(group) - 1) // 2:
            return
        self.finished_groups.add(at)
        for rank, side in enumerate([Side("first", at), Side("second", at)], 1):
            holders = [row.name for row in rows if row.rank == rank]
            if len(holders) == 1:
                self._known[side] = holders[0]

    def _walkovers_in(self, group: tuple[int, ...]) -> list[Result]:
        walkovers = []
        for gone in set(group).intersection(self.tournament.withdrawn):
            for leg in LEGS[: self.tournament.rules.legs]:
                for other in group:
                    if other != gone and key_of(leg, gone, other) not in self.results:
                        walkovers.append(Result(leg, gone, other, LOST, is_walkover=True))
                        self.results[walkovers[-1].key] = walkovers[-1]
        return walkovers

    def _add_knockout_match(self, match: Match) -> None:
        one, other = self.entrants(match)
        if one is None or other is None:
            return
        withdrawn = self.tournament.withdrawn
        result = self.tournament.results.get(key_of(match.stage, one, other))
        if result is None and (one in withdrawn or other in withdrawn):
            result = Result(match.stage, one, other, WON if other in withdrawn else LOST, is_walkover=True)
        if result:
            self.results[result.key] = result
            self._known[Side("winner", match.number)] = one if result.winner == one else other
            self._known[Side("loser", match.number)] = other if result.winner == one else one

    def entrant(self, side: Side | None) -> int | None:
        """Who is on this side, if that is known by now."""
        if side is None:
            return None
        return side.of if side.kind == "entrant" else self._known.get(side)

    def entrants(self, match: Match) -> tuple[int | None, int | None]:
        """The two in this match, as far as they are known."""
        return self.entrant(match.one), self.entrant(match.other)

    def has_match(self, stage: str, one: int, other: int) -> bool:
        """Whether these two meet at this stage, as things stand."""
        if stage in LEGS[: self.tournament.rules.legs]:
            return one != other and any(
                one in group and other in group for group in self.tournament.draw.groups
            )
        matches = (match for in_round in self.fixtures.knockout for match in in_round if match.stage == stage)
        return any(set(self.entrants(match)) == {one, other} for match in matches)

    @property
    def is_in_knockout(self) -> bool:
        """Whether there is a knockout, and any groups before it are over."""
        return (
            bool(self.fixtures.knockout)
            and len(self.finished_groups) == len(self.tables)
            and not self.ties_to_settle
        )

    def is_played(self, match: Match) -> bool:
        """Whether the match has a result."""
        one, other = self.entrants(match)
        return one is not None and other is not None and key_of(match.stage, one, other) in self.results

    def result(self, match: Match) -> Result | None:
        """How the match ended, as its first side sees it."""
        one, other = self.entrants(match)
        if one is None or other is None:
            return None
        result = self.results.get(key_of(match.stage, one, other))
        return result.seen_by(one) if result else None

    @property
    def places_that_count(self) -> int:
        """How many of each table's first places lead to something."""
        if self.tournament.format == LEAGUE:
            return 1
        rules = self.tournament.rules
        return 2 if rules.has_third_place and len(self.tables) == 2 else rules.through

    def level_with(self, group: int, entrant: int) -> list[int]:
        """All who share this entrant's rank."""
        rank = next(row.rank for row in self.tables[group] if row.name == entrant)
        return [row.name for row in self.tables[group] if row.rank == rank]

    def level_for_good(self, entrant: int) -> list[int]:
        """All who share this entrant's rank, once their group has no match left that could part them."""
        groups = self.tournament.draw.groups
        return next(
            (self.level_with(at, entrant) for at in self.finished_groups if entrant in groups[at]), []
        )

    @property
    def ties_to_settle(self) -> list[tuple[int, list[int]]]:
        """Each finished group in which some are level for a place that counts, with those entrants."""
        ties = []
        for group in sorted(self.finished_groups):
            for row in self.tables[group][: self.places_that_count]:
                if len(level := self.level_with(group, row.name)) > 1:
                    ties.append((group, level))
                    break
        return ties

    @property
    def podium(self) -> list[int]:
        """The champion, and then the second and third as far as they are settled. Empty until then."""
        if self.tournament.format == LEAGUE:
            podium = []
            for row in self.tables[0][:3] if self.finished_groups else []:
                if len(self.level_with(0, row.name)) > 1:
                    break
                podium.append(row.name)
            return podium
        last_round = self.fixtures.rounds[-1]
        sides = [Side("winner", last_round[-1].number), Side("loser", last_round[-1].number)]
        if sides[0] not in self._known:
            return []
        sides += [Side("winner", match.number) for match in last_round if match.stage == THIRD_PLACE]
        if (
            self.tournament.rules.has_third_place
            and len(self.fixtures.knockout) == 2
            and len(last_round) == 1
        ):
            sides += [
                Side("loser", match.number) for match in self.fixtures.rounds[-2]
            ]  # Of three, there is one.
        return [self._known[side] for side in sides if side in self._known]

    def cut_off_in(self, later: "Progress") -> list[Result]:
        """The results that were entered and count here, and that a change has left without their match."""
        lost = (self.results.keys() - later.results.keys()) & self.tournament.results.keys()
        return [result for key, result in self.results.items() if key in lost] if lost else []
