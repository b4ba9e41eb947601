from chance import Seeded
from leagues import FULL_NIGHT, adjusted, league, night, table
from peluang.league import (
    editing,
    scoring,
    standings,
)
from peluang.slicing.work import finish


def test_the_variables():
    assert scoring.tournament_variables(FULL_NIGHT) == {"p": 5, "n": 6, "b": 20, "z": 160, "m": 1, "t": 3}
    winner = FULL_NIGHT.results[0]
    assert scoring.player_variables(FULL_NIGHT, winner) == {
        "f": 1,
        "c": 80,
        "k": 3,
        "r": 2,
        "a": 1,
        "x": 4,
        "w": 90.5,
        "d": 2,
    }
    assert scoring.player_variables(FULL_NIGHT._replace(format=1), winner)["d"] == 1
    overridden = scoring.tournament_variables(FULL_NIGHT._replace(pool=0, paid=3))
    assert (overridden["z"], overridden["m"]) == (0, 3)


def test_ties_share_a_place_or_split_its_points():
    assert table(league("A B=C D")) == [(1, "A", 4), (2, "B", 3), (2, "C", 3), (4, "D", 1)]
    assert table(league("A B=C D", split_ties=True))[1:3] == [(2, "B", 2.5), (2, "C", 2.5)]


def test_nights_are_rounded_then_summed_and_weighted():
    assert table(league("A", "A", night("A", weight=2), formula="1.005")) == [(1, "A", 4.03)]


def test_a_failure_scores_nothing_and_is_flagged():
    season = finish(standings.season(league("A B", formula="[5][f]")))
    assert (season.rows[1].hundredths, season.rows[1].failures) == (0, 1)
    assert "table ends at 1" in str(season.records["B"][0].failure)


def test_best_nights_attendance_bonuses_and_movement():
    played = league("A B C", "A B", "D B E F G A", best=2, minimum=2)
    season = finish(standings.season(adjusted(played, "A", -0.5)))
    assert [tuple(row[:5]) for row in season.rows[:3]] == [
        (1, "B", 700, 3, 1),
        (2, "A", 450, 3, -1),
        (0, "D", 600, 1, None),
    ]
    assert standings.race(played, "B", season.records["B"]) == [200, 300, 700]


def test_the_order_agrees_with_counting_wins_then_seconds():
    source = Seeded(3)
    for _ in range(100):
        orders = [source.sample("ABCDE", source.randint(2, 5)) for _ in range(3)]
        merit = {
            player: (
                sum(player in order for order in orders),
                *(sum(order[at : at + 1] == [player] for order in orders) for at in range(5)),
            )
            for player in set().union(*orders)
        }
        ranks = {player: 1 + sum(other > own for other in merit.values()) for player, own in merit.items()}
        assert {
            player: rank for rank, player, _ in table(league(*map(" ".join, orders), formula="1"))
        } == ranks


def test_a_penalty_counts_from_when_it_was_given():
    penalised = adjusted(league("A B", "A B"), "A", -5)
    season = finish(standings.season(penalised))
    assert [(row.player, row.climb) for row in season.rows] == [("B", 1), ("A", -1)]
    assert standings.race(penalised, "A", season.records["A"]) == [200, season.rows[1].hundredths]
    later = finish(standings.season(editing.add_nights(penalised, [night("B A")])))
    assert [row.climb for row in later.rows] == [0, 0]
