"""The changes that can be made to a list. Each says what it does, so it fits any version of the list."""

from collections.abc import Callable, Collection, Sequence

from peluang.lists.model import NameList
from peluang.names.model import Choices, Line, Role

Step = Callable[[NameList], NameList]


def rename(title: str) -> Step:
    """Give the list this title."""
    return lambda names: names._replace(title=title)


def mark_used(now: int) -> Step:
    """Note that the list was opened."""
    return lambda names: names._replace(used=now)


def mark_absent(dates: dict[str, str]) -> Step:
    """Mark each of these people absent, on their date."""
    return lambda names: names._replace(absent={**names.absent, **dates})


def mark_present(ids: Collection[str]) -> Step:
    """Clear these people's absences."""

    def step(names: NameList) -> NameList:
        return names._replace(absent={each: date for each, date in names.absent.items() if each not in ids})

    return step


def set_captain(person: str, is_captain: bool) -> Step:
    """Make this person a captain, or an ordinary member."""
    if is_captain:
        return lambda names: names._replace(captains=names.captains | {person})
    return lambda names: names._replace(captains=names.captains - {person})


def remove_winners(groups: Sequence[tuple[str, ...]]) -> Step:
    """Take these groups of people off the wheel. Someone who is already off it keeps their place."""

    def step(names: NameList) -> NameList:
        already = {each for group in names.removed for each in group}
        return names._replace(removed=names.removed + _without(groups, already))

    return step


def put_back(ids: Collection[str]) -> Step:
    """Return these people to the wheel."""
    return lambda names: names._replace(removed=_without(names.removed, set(ids)))


def _without(groups: Sequence[tuple[str, ...]], ids: set[str]) -> tuple[tuple[str, ...], ...]:
    thinned = [tuple(each for each in group if each not in ids) for group in groups]
    return tuple(group for group in thinned if group)


def _choose(change: Callable[[Choices], Choices]) -> Step:
    return lambda names: names._replace(choices=change(names.choices))


def include_line(line: str, included: bool | None) -> Step:
    """Take a line back, or leave it out. With None, the reader decides again."""

    def change(choices: Choices) -> Choices:
        lines = {other: answer for other, answer in choices.lines.items() if other != line}
        if included is not None:
            lines[line] = included
        return choices._replace(lines=lines)

    return _choose(change)


def include_section(section: str, included: bool) -> Step:
    """Tick or untick a whole section."""
    return _choose(lambda choices: choices._replace(sections={**choices.sections, section: included}))


def set_roles(roles: dict[str, Role]) -> Step:
    """Say what these columns are for."""
    return _choose(lambda choices: choices._replace(roles={**choices.roles, **roles}))


def set_commas_are_columns(answer: bool) -> Step:
    """Say whether commas separate columns, or belong to the names."""
    return _choose(lambda choices: choices._replace(commas_are_columns=answer))


def set_expand_ranges(answer: bool) -> Step:
    """Say whether `1-300` is three hundred entries."""
    return _choose(lambda choices: choices._replace(expand_ranges=answer))


def edit(before: Sequence[Line], after: Sequence[Line]) -> Step:
    """Add, rewrite, move and remove the lines that differ between two versions, and touch no other."""
    texts_before = dict(before)
    written = {line.id: line.text for line in after if texts_before.get(line.id) != line.text}
    order = [line.id for line in after]
    kept = set(order)
    removed = set(texts_before) - kept
    were_moved = [each for each in texts_before if each in kept] != [
        each for each in order if each in texts_before
    ]

    def step(names: NameList) -> NameList:
        texts = {line.id: line.text for line in names.lines if line.id not in removed} | written
        stored_order = [line.id for line in names.lines]
        merged = _woven(order, stored_order) if were_moved else _woven(stored_order, order)
        return names._replace(lines=tuple(Line(each, texts[each]) for each in merged if each in texts))

    return step


def repeat_changes(before: NameList, after: NameList) -> Step:
    """Make the changes that led from a list to a copy of it: to its lines, its marks and its teams."""
    edit_lines = edit(before.lines, after.lines)
    changed = {}
    for part, value in after._asdict().items():
        if part not in ("title", "used", "lines") and value != getattr(before, part):
            changed[part] = value
    return lambda names: edit_lines(names)._replace(**changed)


def _woven(leading: list[str], other: list[str]) -> list[str]:
    """The ids in the `leading` order. One that only `other` has goes after the id that it follows there."""
    known = set(leading)
    extras_after: dict[str | None, list[str]] = {}
    anchor = None
    for each in other:
        if each in known:
            anchor = each
        else:
            extras_after.setdefault(anchor, []).append(each)
    merged = extras_after.get(None, [])
    for each in leading:
        merged += [each, *extras_after.get(each, [])]
    return merged
