"""Two tabs change one league, undo and reload. No accepted change is lost."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from peluang.league import editing, roster, undoing
from peluang.league.model import League, Night, Result
from peluang.storage.keeping import Collection
from peluang.storage.stores import Stored
from peluang_site.widgets.kept.leagues import LEAGUES
from searching import seeded
from stores import Records

TABS = st.integers(0, 1)
THREAD = ThreadPoolExecutor(1)  # Playwright may hold this thread's event loop.


def run(job):
    return THREAD.submit(asyncio.run, job).result()


def opened(store):
    leagues = Collection(store, LEAGUES)
    run(leagues.load())
    return leagues


def test_a_refused_write_is_made_with_the_next_and_an_unreadable_record_is_kept():
    store = Records()
    store.records["x"] = Stored(1, "{oops")
    leagues = opened(store)
    store.full = True
    key = leagues.add(League("A"))
    run(leagues.save())
    assert (leagues.failing, leagues.is_saved, leagues.unread) == (True, False, [("x", "{oops")])
    store.full = False
    run(leagues.save())
    assert (leagues.failing, opened(store).all()) == (False, {key: League("A")})


class TwoTabs(RuleBasedStateMachine):
    """The model is a dict of what the store should hold: each night and bonus by id, and each rule."""

    def __init__(self):
        super().__init__()
        self.store, self.numbers = Records(), count(1)
        first = opened(self.store)
        self.key = first.add(League("L", roster=("Ani",)))
        run(first.save())
        self.tabs = [first, opened(self.store)]
        self.unsaved = [{}, {}]
        # Each tab's nights that were added and undone since it last saved.
        self.undone = [{}, {}]
        self.model = {"best": 0, "minimum": 0}

    def league(self, tab):
        return self.tabs[tab].get(self.key)

    def change(self, tab, step, effect):
        self.tabs[tab].change(self.key, step)
        self.unsaved[tab] |= effect

    @rule(tab=TABS, undone=st.booleans())
    def add_a_night(self, tab, undone):
        night = Night(results=(Result(self.league(tab).roster[0], 1),), id=f"night {next(self.numbers)}")
        before = self.league(tab)
        self.change(tab, lambda league: editing.add_nights(league, [night]), {night.id: not undone})
        if undone:
            after = self.league(tab)
            self.change(tab, lambda league: undoing.take_back(league, before, after), {})
            self.undone[tab][night.id] = night

    @rule(tab=TABS)
    def delete_a_night(self, tab):
        for night in self.league(tab).nights[:1]:
            self.change(
                tab, lambda league, night=night: editing.delete_night(league, night.id), {night.id: False}
            )

    @rule(tab=TABS)
    def give_a_bonus(self, tab):
        bonus = editing.new_adjustment(self.league(tab), self.league(tab).roster[0], 1, "Host")
        self.change(tab, lambda league: editing.add_adjustment(league, bonus), {bonus.id: True})

    @rule(tab=TABS, name=st.sampled_from(["best", "minimum"]))
    def change_a_rule(self, tab, name):
        before, value = self.league(tab).rules, next(self.numbers)
        after = before._replace(**{name: value})
        self.change(tab, lambda league: editing.change_rules(league, before, after), {name: value})

    @rule(tab=TABS)
    def rename_the_player(self, tab):
        old, new = self.league(tab).roster[0], f"Ani {next(self.numbers)}"
        self.change(tab, lambda league: roster.rename(league, old, new), {})

    @rule(tab=TABS, reloads=st.booleans())
    def save(self, tab, reloads):
        leagues = self.tabs[tab]
        run(leagues.save())
        self.hear_refusals(tab)
        self.model |= self.unsaved[tab]
        self.unsaved[tab] = {}
        self.undone[tab] = {}
        if reloads:
            self.tabs[tab] = opened(self.store)

    @rule(tab=TABS)
    def hear_from_the_other_tab(self, tab):
        run(self.tabs[tab].load())
        self.hear_refusals(tab)

    def hear_refusals(self, tab):
        """Only an undo is refused: that of a night whose player the other tab renamed. The night stays."""
        stayed = [night for night in self.league(tab).nights if night.id in self.undone[tab]]
        assert len(self.tabs[tab].refusals) == len(stayed)
        self.tabs[tab].refusals.clear()
        for night in stayed:
            assert night.results != self.undone[tab].pop(night.id).results
            self.unsaved[tab][night.id] = True

    @invariant()
    def the_store_holds_every_accepted_change(self):
        (league,) = opened(self.store).all().values()
        held = {each.id: True for each in (*league.nights, *league.adjustments)}
        held |= {"best": league.rules.best, "minimum": league.rules.minimum}
        assert held == {name: value for name, value in self.model.items() if value is not False}
        assert len(league.roster) == 1


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = seeded(30, stateful_step_count=25)
