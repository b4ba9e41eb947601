"""An organiser's day, through the page."""

import pytest
from hypothesis.stateful import invariant

from mashing import Mashing, mash
from peluang.slicing.work import finish
from peluang.tournament import formats
from peluang.tournament.progress import Progress
from peluang_site.loop.requests import CopyLink, OpenTool
from peluang_site.tools.teams.update import PROGRAM as TEAMS
from peluang_site.tools.tournament.model import Advance, Projected
from peluang_site.tools.tournament.update import PROGRAM
from peluang_site.views import markup
from peluang_site.widgets.shelf.view import DeleteThing
from tabs import text_of, walk

PLAYERS = "Ani Budi Citra Dewi Eko Farid Gita Hana Intan Joko Kiki Lina Made".split()  # noqa: SIM905


def started(device, count, **fields):
    tab = device.tab(PROGRAM)
    tab.use_names(*PLAYERS[:count])
    for field, value in fields.items():
        tab.type(field.replace("_", "-"), value)
    tab.press("draw")
    tab.wait(1)
    return tab


def tap(tab, card, at):
    """`at` is 0 or 1 for a name, and 2 for the score."""
    tab.send(markup.message_of([node for node in walk([tab.find(card)]) if node.tag == "button"][at]))


def score(tab, card, **fields):
    tap(tab, card, 2)
    for field, value in fields.items():
        tab.type(field.replace("_", "-"), str(value))
    tab.press("save-score")


def test_the_format_is_proposed_with_its_number_of_matches_and_the_fields_outlast_a_reload(device):
    tab = device.tab(PROGRAM)
    tab.use_names(*PLAYERS)
    tab.press("Dewi")
    tab.type("third-place", "on")
    tab.reload()
    assert tab.texts("formats", "span") == ["13 matches", "78 matches", "23 matches"]
    tab.press("draw")
    tab.wait(1)
    assert (tab.model.own.format, tab.model.own.seeds) == ("knockout", (3,))
    text = tab.copied("copy")
    assert "Bye: Dewi, " in text and all(name in text for name in PLAYERS)


def test_eight_teams_go_through_two_groups_to_a_final_on_penalties(device):
    tab = started(device, 8)
    for goals in range(1, 13):
        score(tab, "now", score_one=goals, score_other=0)
    firsts, seconds = zip(
        *([row.name for row in rows[:2]] for rows in Progress(tab.model.own).tables), strict=True
    )
    progress = Progress(tab.model.own)
    semis = [set(progress.entrants(match)) for match in progress.fixtures.knockout[0]]
    assert semis == [{firsts[0], seconds[1]}, {firsts[1], seconds[0]}]
    tap(tab, "now", 0)
    tap(tab, "now", 0)
    score(tab, "now", score_one=1, score_other=1)
    assert "Enter the penalties" in tab.text("score-error")
    tab.type("penalties-one", "4")
    tab.type("penalties-other", "5")
    tab.press("save-score")
    assert tab.texts("champion", "strong") == [PLAYERS[seconds[0]]]
    assert "(5–4 on penalties)" in tab.copied("copy")


@pytest.mark.parametrize(
    ("typed", "cause"), [("-1", "from 0 to 999"), ("", "from 0 to 999"), ("2,5", "decimal")]
)
def test_a_bad_score_is_refused_and_what_was_typed_stays(device, typed, cause):
    tab = started(device, 2)
    score(tab, "now", score_one=3, score_other=typed)
    assert cause in tab.text("score-error")
    assert (tab.find("score-one").attributes["value"], tab.model.own.results) == ("3", {})


@pytest.mark.parametrize("count", [1, 129])
def test_too_few_or_too_many_are_refused_and_the_list_stays(device, count):
    tab = device.tab(PROGRAM)
    tab.use_names(*(f"Player {at}" for at in range(count)))
    tab.press("draw")
    assert f"2 to 128 entrants, not {count}" in tab.text("draw-error")
    assert len(tab.model.listing.names.people) == count


def test_a_correction_asks_before_it_clears_the_final_and_undo_brings_that_back(device):
    tab = started(device, 4, format="knockout")
    score(tab, "now", scored_in="sets", set_0_one=21, set_0_other=15, set_1_one=21, set_1_other=19)
    tap(tab, "now", 0)
    tap(tab, "now", 0)
    champion = tab.text("champion")
    tab.press("earlier")
    score(tab, "match-1", set_0_one=12, set_1_one=17)
    assert tab.text("cleared").startswith("Final: ")
    assert tab.text("champion") == champion
    tab.press("go-ahead")
    assert tab.find("champion") is None
    tab.press("undo")
    assert tab.text("champion") == champion


def test_when_only_two_winners_go_through_the_runners_up_play_for_third_place(device):
    tab = started(device, 6, through="1", third_place="on")
    for goals in range(1, 7):
        score(tab, "now", score_one=goals, score_other=0)
    tap(tab, "now", 0)
    tap(tab, "now", 0)
    progress = Progress(tab.model.own)
    assert progress.podium[2] == progress.tables[0][1].name


def test_a_tie_waits_for_a_lot_and_a_tap_says_why(device):
    tab = started(device, 3)
    for _match in range(3):
        tap(tab, "now", 2)
        tab.press("tie")
    assert "are level on every tie-break" in tab.text("tie-0")
    tab.press("Draw lots")
    assert "A lot put" in tab.text("why")
    assert tab.copied("copy").count("by lot") == 3
    champion = tab.text("champion")
    tab.press("undo")
    tap(tab, "now", 2)
    tab.press("tie")
    assert tab.text("champion") == champion


def test_a_redraw_is_counted_even_when_undone_and_a_swap_is_marked(device):
    tab = started(device, 6)
    first = tab.model.own.draw
    tab.press("redraw")
    tab.wait(1)
    tab.press("Undo: the new draw")
    one, other = (group[0] for group in first.groups)
    tab.type("entrant", str(one))
    tab.type("swap-with", str(other))
    tab.press("swap")
    assert tab.model.own.draw.groups[0] == (other, *first.groups[0][1:])
    assert "Drawn 2 times\n✋ Swapped by hand: " in tab.copied("copy")


def test_a_projector_reveals_the_draw_name_by_name(device):
    tab = device.tab(PROGRAM)
    tab.send(Projected(True))
    tab.send(Advance())
    tab.wait(1)
    for count in range(8):
        shown = tab.text("lead") + tab.text("cup-screen") + tab.text("bracket")
        assert sum(name in shown for name in PLAYERS[:8]) == count
        tab.send(Advance())
    assert tab.text("latest").endswith("Group B")


def test_a_link_shows_the_tournament_and_changes_nothing(device):
    tab = started(device, 5, title="Piala RT")
    tap(tab, "now", 1)
    tab.press("copy-link")
    link = tab.asked(CopyLink)[-1].link
    guest = device.tab(PROGRAM, link)
    guest.wait(1)
    assert guest.copied("copy") == tab.copied("copy")
    assert not any("wins" in node.attributes.get("aria-label", "") for node in guest.buttons())
    guest.open({"view": link["view"][:-9]})
    guest.wait(1)
    assert "cut off" in guest.text("posted")


def test_pairs_from_teams_are_the_entrants(device):
    tab = device.tab(TEAMS)
    tab.type("amount", "4")
    tab.press("split")
    tab.wait(1)
    tab.press("to-tournament")
    tab.program, tab.link = PROGRAM, tab.asked(OpenTool)[-1].link
    tab.reload()
    tab.press("draw")
    tab.wait(1)
    assert [entrant.name.count(" / ") for entrant in tab.model.own.entrants] == [1] * 4


def test_results_from_two_tabs_at_once_both_count_and_a_deleted_tournament_comes_back(device):
    tab = started(device, 4)
    other = device.tab(PROGRAM)
    tap(tab, "match-1", 0)
    tap(other, "match-2", 1)
    tab.wait(1)
    assert len(tab.model.own.results) == 2
    tab.press("Delete Tournament")
    tab.wait(1)
    assert other.model.own is None
    tab.press("undo")
    assert len(tab.model.own.results) == 2


class TournamentMashing(Mashing):
    program = PROGRAM
    texts = ("3", "21", "Zaki", "09:30")

    def prepare(self, tab):
        tab.use_names(*PLAYERS[:6])
        tab.type("format", self.device.source.choice(["knockout", "groups", "league"]))
        tab.press("draw")
        tab.wait()
        self.key = tab.model.key

    def send(self, tab, message):
        if not isinstance(message, DeleteThing):
            super().send(tab, message)

    @invariant()
    def what_is_shown_is_recorded_and_can_be_read_back(self):
        for tab in self.tabs:
            cup = tab.model.own
            assert finish(formats.loads(formats.dumps(cup))) == cup
            shown = [text_of(node) for node in walk([tab.find("champion")]) if node.tag == "strong"]
            assert shown == [cup.name(entrant) for entrant in Progress(cup).podium[:1] if tab.is_open]


def test_any_message_at_any_moment():
    mash(TournamentMashing, examples=15)
