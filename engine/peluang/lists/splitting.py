"""A list's plan as a problem for the teams engine, and what can be said of the result."""

from collections.abc import Sequence

from peluang.errors import Message
from peluang.lists import team_columns
from peluang.lists.model import Groups, NameList, Split
from peluang.names import entries
from peluang.names.model import Person
from peluang.randomness import Source, shuffled
from peluang.slicing.work import Work
from peluang.storage.keeping import new_key
from peluang.teams import arranging, meetings, problem
from peluang.teams.problem import Wishes


def team_count(names: NameList) -> int:
    """How many teams the plan makes of those who are here."""
    if names.plan.mode == "size":
        return problem.count_for_size(len(names.present), names.plan.amount)
    return names.plan.amount


def wishes(names: NameList) -> Wishes:
    """The plan's rules and aims, by id. A column that is gone, or no longer fits, is passed over."""
    plan, people = names.plan, names.present
    can_mix = plan.mix and any(column.key == plan.mix for column in team_columns.to_mix_by(names))
    return Wishes(
        captains=names.captains,
        mix=team_columns.kinds(people, plan.mix) if can_mix else {},
        ratings=team_columns.ratings(people, plan.balance) if plan.balance else {},
        apart=plan.apart,
        together=plan.together,
        history=[split.teams for split in names.history if not split.is_order] if plan.new_partners else [],
        shown_as=entries.distinct_labels(people),
    )


def shuffle(names: NameList, today: str, source: Source) -> Work[Split]:
    """A new result for those who are here."""
    ids = [person.id for person in names.present]
    if names.plan.mode == "order":
        return Split(new_key(), today, (tuple(shuffled(ids, source)),), is_order=True)
    found = yield from arranging.arrange(ids, team_count(names), wishes(names), source)
    # A search's order could hint at the ratings, so a team is listed as the list has it, captains first.
    place = {person: (person not in names.captains, at) for at, person in enumerate(ids)}
    teams = tuple(tuple(sorted(team, key=lambda person: place[person])) for team in found.teams)
    return Split(new_key(), today, teams, is_even=found.is_even, days=names.plan.days)


def members(names: NameList, teams: Groups) -> list[list[Person]]:
    """The people in these teams, but for any who have left the list."""
    by_id = {person.id: person for person in names.people}
    return [[by_id[each] for each in team if each in by_id] for team in teams]


def titles(names: NameList, split: Split) -> tuple[str, ...]:
    """The names or topics that the user gave these teams."""
    return names.plan.titles if split.titles is None else split.titles


def is_outdated(names: NameList, split: Split) -> bool:
    """Whether other people are here now than the split has."""
    return {person for team in split.teams for person in team} != {person.id for person in names.present}


def is_used(names: NameList, split: Split) -> bool:
    """Whether the split is in the history."""
    return any(used.id == split.id for used in names.history)


def repeats(names: NameList, split: Split) -> int | None:
    """How many of the split's pairs have met in another used one. None if there is no other."""
    others = [used.teams for used in names.history if used.id != split.id and not used.is_order]
    return meetings.repeats(split.teams, others, names.plan.together) if others else None


def average(team: Sequence[Person], column: str) -> float | None:
    """The team's average in this column. None where it would be one person's own mark."""
    numbers = team_columns.ratings(team, column)
    return sum(numbers.values()) / len(numbers) if len(numbers) > 1 else None


def broken_rules(names: NameList, split: Split) -> list[Message]:
    """The rules that the split does not keep, as after a swap by hand or a new rule."""
    ids = [person for team in split.teams for person in team]
    has_rules = names.captains or names.plan.mix or names.plan.apart or names.plan.together
    if not has_rules or split.is_order or len(ids) < len(split.teams):
        return []
    posed = problem.make(ids, len(split.teams), wishes(names))
    number_of = {person: at for at, person in enumerate(ids)}
    teams = [[number_of[person] for person in team] for team in split.teams]
    broken = []
    if breakers := problem.rule_breakers(posed, teams):
        broken.append(Message("These teams break the rule for {names}.", names=posed.named(breakers)))
    if not all(problem.is_spread(spread, teams) for spread in posed.mixed):
        broken.append(Message("These teams are not evenly mixed."))
    if not all(problem.is_spread(spread, teams) for spread in posed.captains):
        broken.append(Message("The captains are not evenly spread."))
    return broken
