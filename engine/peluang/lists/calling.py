"""Calling on the people of a list, so that nobody is called twice until all who are here have been."""

from collections.abc import Collection

from peluang.lists.model import Call, NameList
from peluang.lists.steps import Step
from peluang.names.model import Person
from peluang.randomness import Source


def this_round(names: NameList) -> list[Call]:
    """The calls of the latest round, in order."""
    latest = max((call.round for call in names.calls), default=1)
    return [call for call in names.calls if call.round == latest]


def still_to_call(names: NameList) -> list[Person]:
    """Those who are here, and have not been called in this round."""
    called = {call.person for call in this_round(names)}
    return [person for person in names.present if person.id not in called]


def draw(names: NameList, today: str, source: Source) -> Call:
    """The next call. A new round does not start with the one who ended the round before."""
    calls = this_round(names)
    round_number = calls[-1].round if calls else 1
    people = still_to_call(names)
    if not people:
        round_number += 1
        people = [person for person in names.present if person.id != calls[-1].person] or names.present
    return Call(people[source.below(len(people))].id, today, round_number)


def add(calls: Collection[Call]) -> Step:
    """Record these calls. The round before the latest is kept too, for when a call is taken back."""

    def step(names: NameList) -> NameList:
        known = {(call.person, call.round) for call in names.calls}
        new = [call for call in calls if (call.person, call.round) not in known]
        in_order = sorted([*names.calls, *new], key=lambda call: call.round)
        return names._replace(calls=tuple(call for call in in_order if call.round >= in_order[-1].round - 1))

    return step


def take_back(calls: Collection[Call]) -> Step:
    """Forget these calls, so that their people can be called again."""
    return lambda names: names._replace(calls=tuple(call for call in names.calls if call not in calls))
