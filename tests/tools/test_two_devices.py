"""Edits, backups, restores and deletions across two devices whose stores fail.

Every edit adds a mark that no other has, so a thing's version is the set of its marks.
"""

from itertools import combinations, count

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from mashing import PICKS, mash
from peluang.dice.saved_rolls import SavedRoll
from peluang.league.model import League
from peluang.lists.model import NameList
from peluang.names.model import Person
from peluang.numbers import Hat
from peluang.prizes.model import Series
from peluang.slicing.work import finish
from peluang.storage import backups, lineage
from peluang_site.loop.kinds import OnShelf
from peluang_site.loop.requests import Download
from peluang_site.tools.data.model import FilePicked, RemoveForGood
from peluang_site.tools.data.update import PROGRAM
from peluang_site.widgets.kept.hats import HATS
from peluang_site.widgets.kept.leagues import LEAGUES
from peluang_site.widgets.kept.lists import LISTS
from peluang_site.widgets.kept.rolls import ROLLS
from peluang_site.widgets.kept.series import SERIES
from peluang_site.widgets.kept.table import KINDS
from tabs import Device

DEVICES = st.integers(0, 1)
EMPTY = {
    LEAGUES: League("Jumat"),
    SERIES: Series("Arisan", False, ()),
    LISTS: NameList("7A"),
    ROLLS: SavedRoll("Axe", "", "", 1, ""),
    HATS: Hat(1, 10**6),
}


def with_mark(thing, mark):
    match thing:
        case League():
            return thing._replace(roster=(*thing.roster, str(mark)))
        case Series():
            return thing._replace(names=(*thing.names, str(mark)), weights=(*thing.weights, 1))
        case NameList():
            return thing._replace(people=(*thing.people, Person(*[str(mark)] * 3)))
        case SavedRoll():
            return thing._replace(text=f"{thing.text} {mark}")
    return thing._replace(drawn=(*thing.drawn, mark))


def marks(thing):
    match thing:
        case League():
            found = thing.roster
        case Series():
            found = thing.names
        case NameList():
            found = [person.name for person in thing.people]
        case SavedRoll():
            found = thing.text.split()
        case _:
            found = thing.drawn
    return frozenset(map(int, found))


class TwoDevices(RuleBasedStateMachine):
    @initialize(kinds=st.lists(st.sampled_from(list(EMPTY)), min_size=1, max_size=2, unique=True))
    def start(self, kinds):
        self.kinds = kinds
        self.devices = [Device(0), Device(1)]
        self.tabs = [device.tab(PROGRAM) for device in self.devices]
        self.new_marks = count(1)
        self.files = []
        # The versions that each device has said are saved or restored.
        self.promised = [set(), set()]

    def teardown(self):
        for device in getattr(self, "devices", ()):
            device.close()

    def all_kept(self, at):
        return [(kind, kept) for kind in self.kinds for kept in kind.keeper(self.tabs[at].visit).kept()]

    def pick_kept(self, at, pick, deleted):
        found = [(kind, kept) for kind, kept in self.all_kept(at) if bool(kept.label.deleted) == deleted]
        return found[pick % len(found)] if found else (None, None)

    def settle(self, at):
        self.tabs[at].wait(1)
        self.tabs[at].open()
        for item in self.tabs[at].model.inventory.things:
            if item.is_stored:
                self.promised[at].add(marks(item.kept.thing))

    @rule(at=DEVICES, pick=PICKS, is_new=st.sampled_from([False, False, False, True]))
    def edit(self, at, pick, is_new):
        kind, kept = self.pick_kept(at, pick, deleted=False)
        mark = next(self.new_marks)
        if is_new or not kind:
            kind, kept = self.kinds[pick % len(self.kinds)], None
        keeper = kind.keeper(self.tabs[at].visit)
        if not isinstance(kind, OnShelf):
            before = kept.thing if kept else keeper.get(kind.key(EMPTY[kind])) or EMPTY[kind]
            keeper.save(with_mark(before, mark))
        elif kept:
            keeper.change(kept.key, lambda thing: with_mark(thing, mark))
        else:
            keeper.add(with_mark(EMPTY[kind], mark))
        self.settle(at)

    @rule(at=DEVICES)
    def back_up(self, at):
        tab = self.tabs[at]
        tab.requests.clear()
        tab.press("backup")
        tab.wait(1)
        if tab.text("backup-lacks"):
            assert tab.asked(Download) == []
            tab.press("backup-cancel")
        for file in tab.asked(Download):
            held = {
                marks(found.kept.thing) for found in finish(backups.read(file.text.encode(), KINDS)).things
            }
            binned = {marks(kept.thing) for _kind, kept in self.all_kept(at) if kept.label.deleted}
            assert all(any(version <= other for other in held | binned) for version in self.promised[at])
            self.files.append((file.text, held))

    @rule(at=DEVICES, pick=PICKS)
    def restore(self, at, pick):
        if not self.files:
            return
        text, held = self.files[-1 - pick % len(self.files)]
        tab = self.tabs[at]
        tab.browser.toasts.clear()
        tab.send(FilePicked(text.encode()))
        tab.wait(1)
        for field in tab.fields():
            if field.attributes.get("type") == "checkbox":
                tab.type(field.attributes["id"], "on")
        if tab.find("restore"):
            tab.press("restore")
            tab.wait(2)
        if "Restored." in tab.browser.toasts or "already has all" in tab.text("restoring-count"):
            self.promised[at] |= held
        self.settle(at)

    @rule(at=DEVICES)
    def carry_a_backup_over(self, at):
        self.back_up(at)
        self.restore(1 - at, 0)

    @rule(at=DEVICES, pick=PICKS)
    def delete(self, at, pick):
        kind, kept = self.pick_kept(at, pick, deleted=False)
        if kind:
            deleting = self.devices[at].clock.create_task(kind.keeper(self.tabs[at].visit).delete(kept.key))
            self.settle(at)
            assert (
                deleting.exception() is None
                or self.devices[at].local.full
                or self.devices[at].blocks_databases
            )

    @rule(at=DEVICES, pick=PICKS)
    def take_from_the_bin(self, at, pick):
        tab = self.tabs[at]
        buttons = [node for node in tab.buttons() if "BringBack" in node.attributes["data-sends"]]
        if buttons:
            tab.send(buttons[pick % len(buttons)].attributes["data-sends"].message)
            self.settle(at)

    @rule(at=DEVICES, pick=PICKS)
    def remove_for_good(self, at, pick):
        kind, kept = self.pick_kept(at, pick, deleted=True)
        if kind:
            self.tabs[at].send(RemoveForGood(kind.name, kept.key))
            self.promised[at] = {version for version in self.promised[at] if not version <= marks(kept.thing)}
            self.settle(at)

    @rule(at=DEVICES, state=st.sampled_from(["working", "working", "full", "blocked"]))
    def change_the_storage(self, at, state):
        self.devices[at].fill(state == "full")
        self.devices[at].blocks_databases = state == "blocked"

    @rule(at=DEVICES)
    def reload(self, at):
        self.tabs[at].reload()

    @invariant()
    def nothing_that_was_reported_saved_is_lost_or_doubled(self):
        """By what a new tab finds in the stores."""
        for device, promised in zip(self.devices, self.promised, strict=True):
            was_blocked, device.blocks_databases = device.blocks_databases, False
            tab = device.tab(PROGRAM)
            inventory = tab.model.inventory
            tab.browser.close()
            device.blocks_databases = was_blocked
            live = [marks(item.kept.thing) for item in inventory.things]
            binned = [marks(item.kept.thing) for item in inventory.deleted]
            for version in promised:
                assert any(version <= other for other in live + binned), "lost"
            for one, other in combinations(live, 2):
                assert not (one <= other or other <= one), "doubled"


def test_nothing_that_was_reported_saved_is_lost_or_doubled():
    mash(TwoDevices, examples=80, steps=30)


@pytest.mark.parametrize(("has_led_to", "fault"), [(True, "lost"), (False, "doubled")])
def test_the_machine_finds_a_lineage_that_tells_wrong(monkeypatch, has_led_to, fault):
    monkeypatch.setattr(lineage, "has_led_to", lambda _earlier, _later: has_led_to)
    with pytest.raises(AssertionError, match=fault):
        mash(TwoDevices, examples=200, steps=30, shrink=False)
