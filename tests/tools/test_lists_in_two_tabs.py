"""Two tabs, each with two tools, edit, mark, save and reload one list. No accepted change is lost."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from peluang.lists import steps
from peluang.lists.model import NameList
from peluang.slicing.work import finish
from peluang.storage.keeping import Collection
from peluang_site.widgets.kept.lists import LISTS
from peluang_site.widgets.name_list.editor import Editor
from peluang_site.widgets.name_list.library import Library
from stores import Records, Texts

TABS = st.integers(0, 1)
PICKS = st.integers(0, 99)
THREAD = ThreadPoolExecutor(1)  # Playwright may hold this thread's event loop.


def run(job):
    return THREAD.submit(asyncio.run, job).result()


def name_for(number):
    """Names so unlike each other that none could pass for another's correction."""
    return "".join(chr(ord("a") + int(digit)) * 4 for digit in f"{number * 37 % 1000:03}")


def person_of(name):
    return name.lower()


class Tab:
    def __init__(self, store):
        self.store, self.session = store, Texts()
        self.reload()

    def reload(self):
        self.library = Library(Collection(self.store, LISTS), self.session, NameList())
        run(self.library.load(self.library.saved.load()))
        self.unsaved = []  # What the model does once this tab's steps are written.

    def type(self, names):
        finish(Editor(self.library).take("\n".join(names)))

    @property
    def names(self):
        return [person.name for person in self.library.current.people]

    def pick(self, number):
        people = self.library.current.people
        return people[number % len(people)]


class TwoTabs(RuleBasedStateMachine):
    """The model holds what the store should: each person's spelling, and the marks."""

    def __init__(self):
        super().__init__()
        self.store = Records()
        self.numbers = count()
        self.founders = [name_for(next(self.numbers)) for _ in range(4)]
        first = Tab(self.store)
        first.type(self.founders)
        run(first.library.save_as("7A"))
        self.key = first.library.key
        self.tabs = [first, Tab(self.store)]
        self.spellings = {name: name for name in self.founders}
        self.marks = {"absent": set(), "captain": set(), "removed": set()}

    def expect_mark(self, tab, kind, person, on):
        marked = self.marks[kind]
        tab.unsaved.append(lambda: (marked.add if on else marked.discard)(person_of(person.name)))

    @rule(tab=TABS, at=PICKS)
    def add_a_latecomer(self, tab, at):
        tab, name = self.tabs[tab], name_for(next(self.numbers))
        tab.type([*tab.names[:at], name, *tab.names[at:]])
        tab.unsaved.append(lambda: self.spellings.update({name: name}))

    @rule(tab=TABS, at=PICKS)
    def correct_a_spelling(self, tab, at):
        tab = self.tabs[tab]
        old = tab.pick(at).name
        tab.type([name.swapcase() if name == old else name for name in tab.names])
        tab.unsaved.append(lambda: self.spellings.update({person_of(old): old.swapcase()}))

    @rule(tab=TABS, at=PICKS)
    def take_someone_off(self, tab, at):
        tab = self.tabs[tab]
        gone = tab.pick(at).name
        if person_of(gone) not in self.founders:
            tab.type([name for name in tab.names if name != gone])
            tab.unsaved.append(lambda: self.spellings.pop(person_of(gone), None))

    @rule(tab=TABS, at=PICKS, on=st.booleans())
    def mark_absent_in_either_tool(self, tab, at, on):
        tab = self.tabs[tab]
        person = tab.pick(at)
        tab.library.change(
            steps.mark_absent({person.id: "2026-12-25"}) if on else steps.mark_present([person.id])
        )
        self.expect_mark(tab, "absent", person, on)

    @rule(tab=TABS, at=PICKS, on=st.booleans())
    def mark_a_captain_in_teams(self, tab, at, on):
        tab = self.tabs[tab]
        person = tab.pick(at)
        tab.library.change(steps.set_captain(person.id, on))
        self.expect_mark(tab, "captain", person, on)

    @rule(tab=TABS, at=PICKS, on=st.booleans())
    def remove_a_winner_on_the_wheel(self, tab, at, on):
        tab = self.tabs[tab]
        person = tab.pick(at)
        tab.library.change(steps.remove_winners([(person.id,)]) if on else steps.put_back([person.id]))
        self.expect_mark(tab, "removed", person, on)

    @rule(tab=TABS)
    def paste_another_class_and_come_back(self, tab):
        tab = self.tabs[tab]
        tab.type(["Xx", "Yy", "Zz"])
        assert (tab.library.key, tab.library.current.absent) == ("", {})
        tab.library.undo()
        assert tab.library.key == self.key

    @rule(tab=TABS)
    def save(self, tab):
        tab = self.tabs[tab]
        run(tab.library.saved.save())
        while tab.unsaved:
            tab.unsaved.pop(0)()

    @rule(tab=TABS)
    def hear_from_the_other_tab(self, tab):
        run(self.tabs[tab].library.saved.load())

    @rule(tab=TABS)
    def reload(self, tab):
        self.save(tab)  # The page asks before leaving while anything is unsaved.
        self.tabs[tab].reload()
        assert sorted(self.tabs[tab].names) == sorted(self.spellings.values())

    @invariant()
    def the_store_holds_every_accepted_change(self):
        names = Tab(self.store).library.current
        assert sorted(person.name for person in names.people) == sorted(self.spellings.values())
        removed = {each for group in names.removed for each in group}
        for kind, ids in (("absent", names.absent), ("captain", names.captains), ("removed", removed)):
            marked = {person_of(person.name) for person in names.people if person.id in ids}
            assert marked == self.marks[kind] & set(self.spellings)


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(
    max_examples=60, stateful_step_count=30, derandomize=True, database=None, deadline=None
)
