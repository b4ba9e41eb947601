"""The settings: how many teams, what to mix and balance by, the private rules, and the teams' names."""

from peluang import InputError
from peluang.errors import Message
from peluang.lists import rota, team_steps
from peluang.lists.model import Plan
from peluang.lists.steps import Step
from peluang.names.model import MAX_NAMES
from peluang.text import clean, shortened
from peluang_site.loop.effects import TYPING_SECONDS, After
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.teams.model import (
    AddRule,
    BalanceBy,
    MixBy,
    RemoveRule,
    Revert,
    SeekNewPartners,
    TakeTitles,
    Teams,
    TickDay,
    TickPerson,
)
from peluang_site.views.faults import FieldError, about
from peluang_site.views.fields import Fields, Typed
from peluang_site.widgets.name_list.listing import ChangeList
from peluang_site.widgets.undo import stack

LONGEST_TITLE = 80
MOST_TITLES = 1000
RENAMING = Message("the teams’ names")


def update(model: Teams, message: object, _world: World) -> Next[Teams]:
    match message:
        case Typed(field, value):
            return _type(model._replace(fields=model.fields.put(field, value)), field)
        case TakeTitles():
            return _take_titles(model)
        case MixBy(column):
            return model, [ChangeList(team_steps.change_plan(lambda plan: plan._replace(mix=column)))]
        case BalanceBy(column):
            return model, [ChangeList(team_steps.change_plan(lambda plan: plan._replace(balance=column)))]
        case SeekNewPartners(value):
            step = team_steps.change_plan(lambda plan: plan._replace(new_partners=bool(value)))
            return model, [ChangeList(step)]
        case TickDay(day, value):
            return model._replace(failure=None), [ChangeList(rota.set_day(day, bool(value)))]
        case TickPerson(person, value):
            return model._replace(ticked=model.ticked | {person} if value else model.ticked - {person}), []
        case AddRule(kind):
            return _add_rule(model, kind)
        case RemoveRule(kind, group):
            return _remove_rule(model, kind, group)
    return model, []


def fields_after(fields: Fields, earlier: Plan, plan: Plan) -> Fields:
    """The fields, with what has changed in the plan. A list with no plan yet leaves the number as it is."""
    if plan.mode and (plan.mode, plan.amount) != (earlier.mode, earlier.amount):
        fields = fields.put("mode", plan.mode).put("amount", str(plan.amount))
    if plan.titles not in (earlier.titles, _typed_titles(fields)):
        fields = fields.put("titles", "\n".join(plan.titles))
    return fields


def typed_plan(model: Teams) -> Plan:
    """The list's plan, with the mode and the number in the fields. A bad number is refused at its field."""
    plan = model.names.plan
    amount = plan.amount if model.is_order else model.fields.whole("amount", 1, MAX_NAMES)
    return plan._replace(mode=model.fields.text("mode"), amount=amount)


def keep_amount(model: Teams, typed: Plan) -> list[ChangeList]:
    """The effects that keep this mode and this number with the list."""
    if typed == model.names.plan:
        return []
    step = team_steps.change_plan(lambda plan: plan._replace(mode=typed.mode, amount=typed.amount))
    return [ChangeList(step)]


def _type(model: Teams, field: str) -> Next[Teams]:
    if field == "titles":
        return model, [After(TYPING_SECONDS, TakeTitles(), name="titles")]
    if field not in ("mode", "amount"):
        return model, []
    try:
        return model._replace(failure=None), keep_amount(model, typed_plan(model))
    except FieldError:  # A half-typed number is not refused until Shuffle.
        return model, []


def _typed_titles(fields: Fields) -> tuple[str, ...]:
    lines = fields.text("titles").rstrip().splitlines()[:MOST_TITLES]
    return tuple(shortened(clean(line), LONGEST_TITLE) for line in lines)


def _rename(titles: tuple[str, ...]) -> Step:
    return team_steps.change_plan(lambda plan: plan._replace(titles=titles))


def _take_titles(model: Teams) -> Next[Teams]:
    before, after = model.names.plan.titles, _typed_titles(model.fields)
    if before == after:
        return model, []
    undos = model.undos
    if not undos or undos[-1].what is not RENAMING:  # Typing is undone as a whole.
        undos = stack.add(undos, RENAMING, Revert(_rename(before)))
    return model._replace(undos=undos), [ChangeList(_rename(after))]


def _add_rule(model: Teams, kind: str) -> Next[Teams]:
    group = tuple(person.id for person in model.names.people if person.id in model.ticked)
    with about("keep-apart"):
        if len(group) < 2:
            raise InputError("Tap two or more people first.")
    return model._replace(ticked=frozenset()), [ChangeList(team_steps.set_rule(kind, group, True))]


def _remove_rule(model: Teams, kind: str, group: tuple[str, ...]) -> Next[Teams]:
    plan = model.names.plan
    if group not in (plan.apart if kind == "apart" else plan.together):
        return model, []
    undos = stack.add(model.undos, Message("removing a rule"), Revert(team_steps.set_rule(kind, group, True)))
    return model._replace(undos=undos), [ChangeList(team_steps.set_rule(kind, group, False))]
