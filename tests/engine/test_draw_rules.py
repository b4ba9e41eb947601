import pytest

from peluang import InputError
from peluang.draw.rules import ORDER, TEAMS, WINNERS, Outcome, Rule, read_rule

DRAWN = ["Ani", "Budi", "Citra", "Dewi", "Eko"]


@pytest.mark.parametrize(
    ("rule", "text"),
    [(Rule(WINNERS, 3), "winners=3"), (Rule(TEAMS, 12), "teams=12"), (Rule(ORDER), "order")],
)
def test_a_rule_is_written_and_read_back(rule, text):
    assert rule.text() == text
    assert read_rule(text) == rule


def test_an_order_seals_no_amount():
    assert Rule(ORDER, 4).text() == "order"


@pytest.mark.parametrize(
    "text",
    ["", "winners", "winners=0", "winners=01", "teams=1000000", "teams=٢", "order=1", "Order", "order\n"],
)
def test_other_text_is_no_rule(text):
    with pytest.raises(InputError, match="The rule must be"):
        read_rule(text)


def test_the_first_names_win_and_the_rest_are_reserves():
    assert Rule(WINNERS, 2).outcome(DRAWN) == Outcome(["Ani", "Budi"], reserves=["Citra", "Dewi", "Eko"])
    assert Rule(WINNERS, 5).outcome(DRAWN) == Outcome(DRAWN, reserves=[])


def test_teams_are_dealt_like_cards():
    assert Rule(TEAMS, 2).outcome(DRAWN) == Outcome(teams=[["Ani", "Citra", "Eko"], ["Budi", "Dewi"]])


def test_an_order_chooses_everyone():
    assert Rule(ORDER, 2).outcome(DRAWN) == Outcome(chosen=DRAWN)
