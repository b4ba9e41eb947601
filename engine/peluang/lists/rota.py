"""A rota is Teams at work on a list's `rota`, with a team for each day.

It is for the whole class, so absences and captains play no part in it.
"""

from peluang.errors import InputError
from peluang.lists import team_columns, team_steps
from peluang.lists.model import BY_SEX, NameList, Plan, Rota
from peluang.lists.steps import Step

SATURDAY = 5
SUNDAY = 6


def as_teams(names: NameList) -> NameList:
    """The list, with its rota in the place of its teams."""
    plan, split, history, forgotten = names.rota
    plan = plan._replace(mode="teams", amount=len(plan.days))
    if plan.mix == BY_SEX:
        plan = plan._replace(mix=team_columns.of_sex(names))
    return names._replace(
        plan=plan, split=split, history=history, forgotten=forgotten, absent={}, captains=frozenset()
    )


def on_rota(step: Step) -> Step:
    """The step, made to change the rota where it would have changed the teams."""

    def rota_step(names: NameList) -> NameList:
        before = as_teams(names)
        after = step(before)
        plan = after.plan
        if plan.mix == before.plan.mix:
            plan = plan._replace(mix=names.rota.plan.mix)
        rota = Rota(plan, after.split, after.history, after.forgotten)
        return names._replace(people=after.people, columns=after.columns, typed=after.typed, rota=rota)

    return rota_step


def set_day(day: int, is_on: bool) -> Step:
    """Add a day to the plan, or take it out. A week that has Sunday but no Saturday starts on Sunday."""

    def changed(plan: Plan) -> Plan:
        days = sorted({*plan.days, day} if is_on else set(plan.days) - {day})
        if not days:
            raise InputError("A rota needs at least one day.")
        if SUNDAY in days and SATURDAY not in days:
            days = [SUNDAY, *days[:-1]]
        return plan._replace(days=tuple(days))

    return team_steps.change_plan(changed)
