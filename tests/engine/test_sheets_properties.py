"""Whatever we export imports again."""

from hypothesis import given
from hypothesis import strategies as st

from peluang.league import exports
from peluang.league.model import League, Night, Result
from peluang.league.sheets import reading
from peluang.slicing.work import finish
from peluang.tables import files
from peluang.text import clean, comparable
from searching import seeded

AWKWARD = st.sampled_from(
    ["Total", "-", "20", "1E+5", "=1+1", "'@x", '"', "a;b", 'a,"b"', "3 Aug 2026", "Player"]
)
TEXTS = (AWKWARD | st.text("aé =+-@',;\"|1", max_size=6)).map(clean)
AMOUNTS = st.integers(0, 10**7).map(lambda thousandths: thousandths / 1000)


@st.composite
def nights(draw):
    players = draw(st.lists(TEXTS.filter(comparable), min_size=1, max_size=4, unique_by=comparable))
    results = tuple(
        Result(player, place, draw(st.integers(0, 40)), draw(st.integers(0, 40)), winnings=draw(AMOUNTS))
        for place, player in enumerate(players, 1)
    )
    date = draw(st.sampled_from(["", "2026-03-08", "2026-08-03"]))
    return Night(date, draw(TEXTS), results, draw(AMOUNTS), draw(st.none() | AMOUNTS), weight=draw(AMOUNTS))


@seeded(60)
@given(st.lists(nights(), min_size=1, max_size=4), st.sampled_from(".,"))
def test_exported_results_import_again(played, decimal_mark):
    exported = exports.results_csv(League("", nights=tuple(played)), decimal_mark).encode("utf-8-sig")
    sheet = finish(reading.read(finish(files.from_file(exported)), reading.Choices()))
    assert (sheet.problems, sheet.doubts, sheet.questions) == ([], [], {})
    # A title may gain a number, where two nights would otherwise have one name.
    assert [night._replace(title="") for night in sheet.nights] == [
        night._replace(title="") for night in played
    ]
    assert all(new.title.startswith(old.title) for new, old in zip(sheet.nights, played, strict=True))
