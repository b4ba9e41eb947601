"""What restoring a backup does to a device. Nothing that the device has is ever lost by it.

A later version of a thing brings it up to date, and an earlier one changes nothing. Two versions that have
gone different ways are both kept, with their dates in their titles.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from peluang.slicing.work import Work
from peluang.storage import lineage
from peluang.storage.backups import Found, Keepers
from peluang.storage.keeping import new_key
from peluang.storage.kinds import Keeper, Kept, Kind

# Gives a thing's title with its date. Where that is taken, it is asked again with a higher number.
Dating = Callable[[Kind[Any], Kept[Any], int], str]


class Relation(Enum):
    """What a backup's thing is to one on the device."""

    SAME = auto()
    EARLIER = auto()
    LATER = auto()
    ANOTHER_WAY = auto()
    UNRELATED = auto()


class Action(Enum):
    """What restoring does with a backup's thing."""

    NOTHING = auto()
    ADD = auto()
    UPDATE = auto()
    KEEP_BOTH = auto()
    # There is room for only one, as with the wallet. The user chooses, and the other goes to the bin.
    REPLACE = auto()


class Step(NamedTuple):
    """`kept` is what will be stored, and `here` the device's own version, if it has one.

    `renamed` is that version under its dated title, and `binned` are versions that `kept` makes needless.
    One that `is_namesake` has got a date because an unrelated thing has its title.
    """

    kind: Kind[Any]
    action: Action
    kept: Kept[Any]
    here: Kept[Any] | None = None
    renamed: Kept[Any] | None = None
    binned: tuple[Kept[Any], ...] = ()
    is_namesake: bool = False


def _key(kind: Kind[Any], kept: Kept[Any]) -> str:
    own_key = kind.key(kept.thing)
    return kept.key if own_key is None else own_key


def relation(kind: Kind[Any], theirs: Kept[Any], ours: Kept[Any]) -> Relation:
    """Lineages settle it where they meet. Things from before there were lineages go by their content."""
    their_lineage = theirs.label.lineage
    our_lineage = ours.label.lineage
    are_related = lineage.are_related(their_lineage, our_lineage)
    share_a_key = _key(kind, theirs) == _key(kind, ours)
    is_old = lineage.is_incomplete(their_lineage) or lineage.is_incomplete(our_lineage)
    if not (are_related or share_a_key or is_old):
        return Relation.UNRELATED
    if kind.essence(theirs.thing) == kind.essence(ours.thing):
        return Relation.SAME
    if are_related and lineage.has_led_to(their_lineage, our_lineage):
        return Relation.EARLIER
    if are_related and lineage.has_led_to(our_lineage, their_lineage):
        return Relation.LATER
    if not are_related and kind.has_led_to(theirs.thing, ours.thing):
        return Relation.EARLIER
    if not are_related and kind.has_led_to(ours.thing, theirs.thing):
        return Relation.LATER
    return Relation.ANOTHER_WAY if are_related or share_a_key else Relation.UNRELATED


def plan(things: Sequence[Found], keepers: Keepers, dated: Dating) -> Work[list[Step]]:
    """A step for each thing."""
    steps = []
    for kind, keeper in keepers.items():
        planner = _Planner(kind, keeper, dated)
        for found in things:
            if found.kind is kind:
                steps.append(planner.step(found.kept))
                yield
    return steps


class _Planner:
    """Plans one kind. Each thing on the device is updated or renamed once at most."""

    def __init__(self, kind: Kind[Any], keeper: Keeper, dated: Dating) -> None:
        self.kind = kind
        self.keeper = keeper
        self.dated = dated
        everything = keeper.kept()
        self.live = [kept for kept in everything if not kept.label.deleted]
        self.binned = [kept for kept in everything if kept.label.deleted]
        self.keys = {kept.key for kept in everything} | {unread.key for unread in keeper.unread}
        self.titles = {kept.key: kind.title(kept.thing).casefold() for kept in self.live}
        self.touched: set[str] = set()

    def step(self, theirs: Kept[Any]) -> Step:
        for ours in self._among(self.live, theirs, Relation.SAME, Relation.EARLIER):
            if self.keeper.is_stored(ours.key):
                return Step(self.kind, Action.NOTHING, theirs, ours)
            return Step(self.kind, Action.UPDATE, ours, ours)  # Only this tab has it so far.
        for later in self._among(self.binned, theirs, Relation.EARLIER):
            theirs = later._replace(label=later.label._replace(deleted=0))
        needless = self._among(self.binned, theirs, Relation.SAME, Relation.LATER)
        for kept in needless:
            self.binned.remove(kept)
            self.keys.remove(kept.key)
        was_here = any(kept.key == theirs.key for kept in needless)
        return self._store(theirs, was_here)._replace(binned=tuple(needless))

    def _among(self, ours: list[Kept[Any]], theirs: Kept[Any], *wanted: Relation) -> list[Kept[Any]]:
        """Those that `theirs` stands to in one of these ways. One with its key comes first."""
        found = [kept for kept in ours if relation(self.kind, theirs, kept) in wanted]
        return sorted(found, key=lambda kept: kept.key != theirs.key)

    def _store(self, theirs: Kept[Any], was_here: bool) -> Step:
        """One that `was_here`, and is now in the bin, has stood beside its rivals before."""
        rivals = self._among(self.live, theirs, Relation.ANOTHER_WAY)
        untouched = [kept for kept in self.live if kept.key not in self.touched]
        for ours in self._among(untouched, theirs, Relation.LATER):
            self.touched.add(ours.key)
            label = theirs.label._replace(lineage=lineage.joined(theirs.label.lineage, ours.label.lineage))
            return Step(
                self.kind, Action.UPDATE, self._placed(theirs._replace(label=label), ours, rivals), ours
            )
        if not rivals or (was_here and self.kind.can_keep_both):
            added = self._placed(theirs, None, [])
            return Step(self.kind, Action.ADD, added, is_namesake=added.thing is not theirs.thing)
        rival = rivals[0]
        if not self.kind.can_keep_both:
            return Step(self.kind, Action.REPLACE, theirs._replace(key=rival.key), rival)
        kept = self._placed(theirs, None, rivals)
        shares_its_title = self.titles[rival.key] == self.kind.title(theirs.thing).casefold()
        if not shares_its_title or rival.key in self.touched or self.kind.key(rival.thing) is not None:
            return Step(self.kind, Action.KEEP_BOTH, kept, rival)
        self.touched.add(rival.key)
        return Step(self.kind, Action.KEEP_BOTH, kept, rival, self._with_date(rival))

    def _placed(self, theirs: Kept[Any], over: Kept[Any] | None, rivals: list[Kept[Any]]) -> Kept[Any]:
        """The thing under a key and a title that nothing else on the device has."""
        title = self.kind.title(theirs.thing).casefold()
        is_taken = any(other == title for key, other in self.titles.items() if not over or key != over.key)
        for rival in rivals:
            is_taken = is_taken or self.titles[rival.key].startswith(f"{title} (")  # Dated already.
        keeps_its_title = over and self.titles[over.key] == title
        if is_taken and not keeps_its_title and self.kind.can_keep_both:
            theirs = self._with_date(theirs)
        key = self.kind.key(theirs.thing)
        if key is None and over:
            key = over.key
        elif key is None:
            key = new_key() if theirs.key in {"", *self.keys} else theirs.key
        self.keys.add(key)
        return theirs._replace(key=key)

    def _with_date(self, kept: Kept[Any]) -> Kept[Any]:
        """A new title is no change to the thing, so its lineage stays."""
        attempt = 0
        while (title := self.dated(self.kind, kept, attempt)).casefold() in self.titles.values():
            attempt += 1
        self.titles[title] = title.casefold()
        return kept._replace(thing=self.kind.retitled(kept.thing, title))


async def carry_out(step: Step, keeper: Keeper) -> bool:
    """False if the device has changed since the step was planned. A failing store raises its error."""
    if step.action is not Action.NOTHING and not await _put(step, keeper):
        return False
    if step.renamed:
        await keeper.put(step.renamed, step.here)
    for binned in step.binned:
        await keeper.remove_for_good(binned.key)
    return True


async def _put(step: Step, keeper: Keeper) -> bool:
    if step.action is Action.REPLACE:
        await keeper.delete(step.kept.key)
    if step.action is not Action.UPDATE or not step.here:
        in_the_bin = next((binned for binned in step.binned if binned.key == step.kept.key), None)
        return await keeper.put(step.kept, in_the_bin)
    if step.here.key == step.kept.key:
        return await keeper.put(step.kept, step.here)
    is_stored = await keeper.put(step.kept, None)  # Its key is its title, which has changed.
    if is_stored:
        await keeper.delete(step.here.key)
    return is_stored
