"""The changes that Teams makes to a list."""

from collections.abc import Callable, Sequence

from peluang.errors import InputError
from peluang.lists.model import Groups, NameList, Plan, Split
from peluang.lists.steps import Step
from peluang.storage.keeping import new_key

# The history drops its oldest splits past this many places in all: 100 splits of 200 people, say.
MOST_PLACES_IN_HISTORY = 20_000
MOST_FORGOTTEN = 10


def change_plan(change: Callable[[Plan], Plan]) -> Step:
    """Change some of the settings."""
    return lambda names: names._replace(plan=change(names.plan))


def set_rule(kind: str, group: tuple[str, ...], is_on: bool) -> Step:
    """Add or remove a rule. `kind` is "apart" or "together"."""

    def changed(groups: Groups) -> Groups:
        others = tuple(other for other in groups if set(other) != set(group))
        return (*others, group) if is_on else others

    if kind == "apart":
        return change_plan(lambda plan: plan._replace(apart=changed(plan.apart)))
    return change_plan(lambda plan: plan._replace(together=changed(plan.together)))


def show(split: Split | None) -> Step:
    """Make this the result. If it has been saved, the saved one takes its teams and keeps its title."""

    def step(names: NameList) -> NameList:
        for saved in names.history:
            if split and saved.id == split.id:
                titles = saved.titles if split.titles is None else split.titles
                return _showing(names, split._replace(date=saved.date, title=saved.title, titles=titles))
        return names._replace(split=split)

    return step


def _showing(names: NameList, split: Split) -> NameList:
    """The list, with this version of a split on show and in its history."""
    history = tuple(split if saved.id == split.id else saved for saved in names.history)
    return names._replace(split=split, history=history)


def rename(split_id: str, change: Callable[[Split], Split]) -> Step:
    """Change the title of the result, or those of its teams."""
    return lambda names: _showing(names, change(_shown(names, split_id)))


def go_back(split_id: str, earlier: Split) -> Step:
    """Show an earlier result in place of this one, unless another has taken its place since."""

    def step(names: NameList) -> NameList:
        _shown(names, split_id)
        return show(earlier)(names)

    return step


def _shown(names: NameList, split_id: str) -> Split:
    if not names.split or names.split.id != split_id:
        raise InputError("The teams have been shuffled again.")
    return names.split


def use(split: Split) -> Step:
    """Put this split in the history, in the place of its date."""

    def step(names: NameList) -> NameList:
        history = sorted([*_without(names.history, split.id), split], key=lambda used: used.date)
        while sum(len(team) for used in history for team in used.teams) > MOST_PLACES_IN_HISTORY:
            history.pop(0)
        shown = split if names.split and names.split.id == split.id else names.split
        forgotten = _without(names.forgotten, split.id)
        return names._replace(split=shown, history=tuple(history), forgotten=forgotten)

    return step


def _without(splits: tuple[Split, ...], split_id: str) -> tuple[Split, ...]:
    return tuple(split for split in splits if split.id != split_id)


def forget(split_id: str) -> Step:
    """Take this split out of the history. It can be used again for as long as it is among the `forgotten`."""

    def step(names: NameList) -> NameList:
        forgotten = names.forgotten + tuple(used for used in names.history if used.id == split_id)
        return names._replace(
            history=_without(names.history, split_id), forgotten=forgotten[-MOST_FORGOTTEN:]
        )

    return step


def _adjust(split_id: str, today: str, change: Callable[[NameList, Split], Split]) -> Step:
    """Change the result. Teams saved on an earlier day stay in the history, and today's are a copy."""
    id_of_copy = new_key()

    def step(names: NameList) -> NameList:
        split = change(names, _shown(names, split_id))
        if any(used.id == split_id and used.date != today for used in names.history):
            split = split._replace(id=id_of_copy, date=today)
        return show(split)(names)

    return step


def swap(split_id: str, today: str, first: str, second: str) -> Step:
    """Put each of two people in the other's place."""
    other = {first: second, second: first}

    def swapped(_names: NameList, split: Split) -> Split:
        teams = tuple(tuple(other.get(person, person) for person in team) for team in split.teams)
        return split._replace(teams=teams, is_adjusted=True)

    return _adjust(split_id, today, swapped)


def fit_in(split_id: str, today: str, movers: Sequence[str]) -> Step:
    """Take out those who are not here, add the latecomers, and even out the sizes.

    Whoever must change teams is the first of `movers`, though captains and people with a rule go last.
    """
    turn = {person: at for at, person in enumerate(movers)}

    def fitted(names: NameList, split: Split) -> Split:
        here = dict.fromkeys(person.id for person in names.present)
        placed = {person for team in split.teams for person in team}
        teams = [[person for person in team if person in here] for team in split.teams]
        for person in here:
            if person not in placed:
                min(teams, key=len).append(person)
        bound = names.captains.union(*names.plan.apart, *names.plan.together)
        while len(max(teams, key=len)) - len(min(teams, key=len)) > 1:
            largest = max(teams, key=len)
            mover = min(largest, key=lambda person: (person in bound, turn.get(person, 0)))
            min(teams, key=len).append(mover)
            largest.remove(mover)
        return split._replace(teams=tuple(map(tuple, teams)), is_adjusted=True)

    return _adjust(split_id, today, fitted)
