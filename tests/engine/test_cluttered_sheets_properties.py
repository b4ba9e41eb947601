"""A random season, written in every shape and cluttered, gives its true nights or a question."""

import random
from collections import Counter

import pytest

from peluang.league.sheets import reading
from peluang.league.sheets.reading import Choices
from peluang.slicing.work import finish
from peluang.tables import delimited

PLAYERS = ["Wulan", "Bagas", "Tiara", "Yoga", "Sekar", "Rangga", "Ani", "Budi", "Citra", "Dewi"]
VENUES = ["Sentul", "Kafe", "Gudang", "Teras", "Balai", "Saung", "Loteng"]
UNKNOWN = ["Gesamt", "Ladder", "Form", "Tally", "Kaliber", "Puntos"]
SEASONS = 100


class Season:
    """`nights` are finishing orders, and a cell has a place, or the points for it."""

    def __init__(self, source):
        self.source = source
        self.players = source.sample(PLAYERS, source.randint(4, 8))
        count = source.randint(3, 6)
        least = len(self.players) - source.choice([0, 1])
        self.nights = [
            source.sample(self.players, source.randint(least, len(self.players))) for _ in range(count)
        ]
        self.labels = source.choice(
            [
                [f"2026-03-{13 + at}" for at in range(count)],
                [f"Week {at + 1}" for at in range(count)],
                [str(at + 1) for at in range(count)],
                source.sample(VENUES, count),
            ]
        )
        self.scale = source.choice([None, None, "linear", [25, 18, 15, 12, 10, 8, 6, 4]])
        self.unit = source.choice(["", "", " pts"]) if self.scale else ""
        self.unknown = iter(source.sample(UNKNOWN, len(UNKNOWN)))
        if source.random() < 0.5:
            self.players.sort(key=self.merit, reverse=True)

    def number(self, night, player):
        if player not in night:
            return None
        at = night.index(player)
        if not self.scale:
            return at + 1
        return len(night) - at if self.scale == "linear" else self.scale[at]

    def cell(self, night, player):
        return "" if player not in night else f"{self.number(night, player)}{self.unit}"

    def numbers(self, player):
        return [self.number(night, player) for night in self.nights if player in night]

    def merit(self, player):
        if self.scale:
            return sum(self.numbers(player))
        return sum(len(night) - night.index(player) for night in self.nights if player in night)

    def heading(self, *known):
        return self.source.choice([*known, next(self.unknown, known[0])])

    def statistics(self):
        """Some headings, each with a figure for a player."""
        figures = {
            "Total": self.merit,
            "Rank": lambda player: 1 + sum(self.merit(other) > self.merit(player) for other in self.players),
            "Average": lambda player: round(sum(self.numbers(player)) / max(1, len(self.numbers(player))), 2),
            "Played": lambda player: len(self.numbers(player)),
            "Wins": lambda player: sum(night[0] == player for night in self.nights),
            "Best 2": lambda player: sum(sorted(self.numbers(player))[-2:]),
            "Age": lambda player: 20 + 7 * len(player) + PLAYERS.index(player),
        }
        chosen = self.source.sample(list(figures), self.source.randint(0, 3))
        return [(self.heading(name, name), figures[name]) for name in chosen]


def nights_in_columns(season):
    statistics = season.statistics()
    left = statistics[: season.source.randint(0, 1)]
    right = statistics[len(left) :]
    rows = [[*(name for name, _ in left), "Player", *season.labels, *(name for name, _ in right)]]
    for player in season.players:
        cells = [season.cell(night, player) for night in season.nights]
        rows.append([*(of(player) for _, of in left), player, *cells, *(of(player) for _, of in right)])
    if season.source.random() < 0.4:
        rows += [[]] * season.source.randint(0, 1)
        rows.append([*("" for _ in left), season.heading("Players"), *map(len, season.nights)])
    return {"": rows}


def players_in_columns(season):
    rows = [[season.heading("Night"), *season.players]]
    for label, night in zip(season.labels, season.nights, strict=True):
        rows.append([label, *(season.cell(night, player) for player in season.players)])
    rows += [[]] * season.source.randint(0, 1)
    return {"": rows + [[name, *map(of, season.players)] for name, of in season.statistics()]}


def result_heading(season):
    return season.heading("Points" if season.scale else "Place", "Result")


def a_row_a_result(season):
    extra = season.statistics()[:1]
    extra = [(name, of) for name, of in extra if name != "Rank"]
    rows = [[season.heading("Night"), "Player", result_heading(season), *(name for name, _ in extra)]]
    for label, night in zip(season.labels, season.nights, strict=True):
        for player in night if season.source.random() < 0.5 else sorted(night):
            rows.append([label, player, season.cell(night, player), *(of(player) for _, of in extra)])
    return {"": rows}


def a_tab_a_night(season):
    heading = result_heading(season)
    return {
        label: [["Player", heading], *([player, season.cell(night, player)] for player in night)]
        for label, night in zip(season.labels, season.nights, strict=True)
    }


def names_under_places(season):
    season.scale = None
    rows = [
        [
            season.heading("Night"),
            "1st",
            "2nd",
            "3rd",
            *(f"{at + 1}th" for at in range(3, len(season.players))),
        ]
    ]
    return {"": rows + [[label, *night] for label, night in zip(season.labels, season.nights, strict=True)]}


def names_under_nights(season):
    season.scale = None
    places = range(len(season.players))
    rows = [[at + 1, *(night[at] if at < len(night) else "" for night in season.nights)] for at in places]
    return {"": [["Place", *season.labels], *rows]}


def side_by_side(season):
    season.scale = None
    rows = [
        [cell for label in season.labels for cell in (label, "", "")],
        ["Place", "Player", ""] * len(season.nights),
    ]
    for at in range(len(season.players)):
        blocks = [(at + 1, night[at], "") if at < len(night) else ("", "", "") for night in season.nights]
        rows.append([cell for block in blocks for cell in block])
    return {"": rows}


def cluttered(season, tabs):
    source = season.source
    if source.random() < 0.3:
        tabs = {name: [["Liga Jumat"], [], *rows] for name, rows in tabs.items()}
    if source.random() < 0.4:
        tabs = {name or "Season": rows for name, rows in tabs.items()}
        ranked = enumerate(sorted(season.players, key=season.merit, reverse=True), 1)
        others = {
            season.heading("Standings"): [
                ["Rank", "Player", "Points"],
                *([at, name, season.merit(name)] for at, name in ranked),
            ],
            "Money": [
                ["Player", "Nights in", "Paid in"],
                *([name, len(season.numbers(name)), 25] for name in season.players),
            ],
            "Wulan": [["Date", *season.labels], ["Spent", *(20 for _ in season.labels)]],
        }
        tabs |= dict(source.sample(list(others.items()), source.randint(1, 3)))
    grids = []
    for name, rows in tabs.items():
        (grid,) = finish(delimited.from_text("\n".join("\t".join(map(str, row)) for row in rows), "\t"))
        grids.append(grid._replace(name=name))
    return grids


def outcome(shape, seed):
    """Even the true answer to "places or points" must not give wrong nights with no further question."""
    season = Season(random.Random(seed))
    grids = cluttered(season, shape(season))
    sheet = finish(reading.read(grids, Choices()))
    how = "right"
    if sheet.numbers_are_open and "shape" not in sheet.unanswered:
        sheet = finish(reading.read(grids, Choices(points=bool(season.scale))))
        how = "right after an answer"
    if sheet.problems or sheet.unanswered or sheet.doubts:
        return "asked"
    found = [[(result.place, result.player) for result in night.results] for night in sheet.nights]
    return how if found == [list(enumerate(night, 1)) for night in season.nights] else "wrong"


@pytest.mark.parametrize(
    "shape",
    [
        nights_in_columns,
        players_in_columns,
        a_row_a_result,
        a_tab_a_night,
        names_under_places,
        names_under_nights,
        side_by_side,
    ],
)
def test_a_cluttered_season_is_right_or_a_question(shape):
    outcomes = [outcome(shape, seed) for seed in range(SEASONS)]
    assert [seed for seed, each in enumerate(outcomes) if each == "wrong"] == []
    assert Counter(outcomes)["asked"] < SEASONS / 2  # Asking every time would pass the line above.
