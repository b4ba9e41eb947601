import json
import math
from pathlib import Path

import pytest

from leagues import FULL, league, table
from peluang import InputError
from peluang.league import (
    exports,
    formats,
    posting,
    standings,
)
from peluang.slicing.work import finish

SAMPLES = Path(__file__).parent.parent / "samples"


def test_version_1_samples_open_whole():
    assert (
        finish(formats.loads((SAMPLES / "league-1.json").read_text()))
        == FULL
        == finish(formats.loads(formats.dumps(FULL)))
    )
    posted = posting.Posted("Jumat", 1, finish(standings.season(FULL)).rows)
    assert (
        finish(posting.unpack((SAMPLES / "standings-link-1.txt").read_text().strip().partition("=")[2]))
        == posted
    )


def test_version_2_samples_open_whole():
    opened = finish(formats.loads((SAMPLES / "league-2.json").read_text()))
    assert opened == FULL._replace(aliases={"annie": "Ani"})
    posted = finish(posting.unpack((SAMPLES / "standings-link-2.txt").read_text().strip().partition("=")[2]))
    assert posted == posting.of_league(opened, finish(standings.season(opened)).rows)


def with_one_value_replaced(value, replacement, path=()):
    """Each copy of a JSON value that has one part replaced, after the path to that part."""
    yield path, replacement
    if isinstance(value, dict):
        keys = list(value)
    elif isinstance(value, list):
        keys = range(len(value))
    else:
        return
    for key in keys:
        for inner_path, inner in with_one_value_replaced(value[key], replacement, (*path, key)):
            copy = value.copy()
            copy[key] = inner
            yield inner_path, copy


@pytest.mark.parametrize(
    ("replacement", "harmless_in"),
    [
        (
            None,
            {
                "results",
                "rebuy_price",
                "live",
                "setup",
                "addon_price",
                "players",
                "pool",
                "paid",
                "draft",
                "replaces",
            },
        ),
        (-1, {"adjustments", "results"}),
        (math.inf, set()),
        (True, {"split_ties"}),
        ({}, {"replaces", "aliases"}),
        ([], {"nights", "adjustments", "results", "replaces"}),
        ("x", {"name", "formula", "roster", "date", "title", "results", "adjustments", "id", "sheet"}),
    ],
    ids=["null", "negative", "infinite", "true", "object", "list", "text"],
)
def test_a_damaged_record_opens_only_where_it_can_still_be_scored(replacement, harmless_in):
    opened_with = set()
    for path, record in with_one_value_replaced(json.loads(formats.dumps(FULL)), replacement):
        try:
            opened = finish(formats.loads(json.dumps(record)))
        except InputError:
            continue
        assert "Ani" in [player for _rank, player, _points in table(opened)]
        field_names = [key for key in path if isinstance(key, str)]
        opened_with.add(field_names[-1])
    assert opened_with == harmless_in


def test_names_stay_text_in_csv():
    rows = finish(standings.season(league("@a +b -c", formula="1.5 - f"))).rows
    assert (
        exports.standings_csv(rows) == "rank,player,points,played\n1,'@a,0.5,1\n2,'+b,-0.5,1\n3,'-c,-1.5,1\n"
    )


@pytest.mark.parametrize(
    ("player", "line"),
    [
        ('Budi, "B"', '1,"Budi, ""B""",2.5,1'),
        ("Ani;=1+1", '"1","Ani;=1+1","2.5","1"'),
        ("Ani\t=1+1", '"1","Ani\t=1+1","2.5","1"'),
        ("Ani\r=1+1", '"1","Ani\r=1+1","2.5","1"'),
    ],
)
def test_a_name_that_holds_a_separator_is_quoted(player, line):
    exported = exports.standings_csv([standings.Row(1, player, 250, 1)])
    assert exported == f"rank,player,points,played\n{line}\n"
