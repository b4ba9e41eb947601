"""The messages that change a tournament's entrants, its rules and its times."""

import re

from peluang.errors import InputError, Message
from peluang.text import clean
from peluang.tournament import steps
from peluang.tournament.model import MAX_COURTS, MAX_MINUTES, MAX_POINTS, Rules, Timetable, Tournament
from peluang_site.loop.effects import Toast
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.tournament import changing, settings_view
from peluang_site.tools.tournament.changing import change
from peluang_site.tools.tournament.model import (
    AddLate,
    Cup,
    OrderTiebreaks,
    Rename,
    Retitle,
    SavePoints,
    SaveTimetable,
    SetRule,
    Swap,
    Withdraw,
)
from peluang_site.views.faults import about
from peluang_site.views.language import _

CHANGING_RULES = Message("the change of rules")


def update(model: Cup, message: object, world: World) -> Next[Cup]:
    tournament = model.own
    if tournament is None:
        return model, []
    match message:
        case Retitle(value):
            return changing.apply(model, steps.retitle(clean(value)))
        case SetRule(rule, value):
            return change(
                model, CHANGING_RULES, steps.change_rules(lambda rules: _with_rule(rules, rule, value))
            )
        case OrderTiebreaks(order):
            return change(
                model, CHANGING_RULES, steps.change_rules(lambda rules: rules._replace(tiebreaks=order))
            )
        case SavePoints():
            return _save_points(model, tournament)
        case SaveTimetable():
            return _save_timetable(model, tournament)
        case AddLate():
            return _add_late(model, tournament, world)
        case Rename(entrant) | Withdraw(entrant) | Swap(entrant) if entrant < len(tournament.entrants):
            return _change_entrant(model, tournament, message)
    return model, []


def _with_rule(rules: Rules, rule: str, value: str) -> Rules:
    if rule == "legs":
        return rules._replace(legs=2 if value else 1)
    if rule == "through":
        return rules._replace(through=int(value))
    return rules._replace(has_third_place=bool(value))


def _saved(model: Cup, *fields: str) -> Cup:
    """The model in which these fields show what is stored again."""
    return model._replace(fields=model.fields.without(*fields))


def _save_points(model: Cup, tournament: Tournament) -> Next[Cup]:
    typed = settings_view.filled_in(model.fields, tournament)
    win, draw, loss = (typed.whole(field, 0, MAX_POINTS) for field in settings_view.POINTS_FIELDS)
    with about("points-win"):
        if not (win > loss and win >= draw >= loss):
            raise InputError("A win must give more points than a loss, and a draw must be between them.")
    step = steps.change_rules(lambda rules: rules._replace(points=(win, draw, loss)))
    return change(_saved(model, *settings_view.POINTS_FIELDS), CHANGING_RULES, step)


def _save_timetable(model: Cup, tournament: Tournament) -> Next[Cup]:
    typed = settings_view.filled_in(model.fields, tournament)
    time = re.fullmatch("([01]?[0-9]|2[0-3])[:.]([0-5][0-9])", typed.text("start"))
    with about("start"):
        if typed.text("start") and not time:
            raise InputError("Enter a time such as 09:30.")
    start = 60 * int(time[1]) + int(time[2]) if time else None
    timetable = Timetable(typed.whole("courts", 1, MAX_COURTS), start, typed.whole("minutes", 1, MAX_MINUTES))
    saved = _saved(model, "courts", "start", "minutes")
    return change(saved, Message("the courts and times"), steps.set_timetable(timetable))


def _add_late(model: Cup, tournament: Tournament, world: World) -> Next[Cup]:
    name = clean(model.fields.text("late"))
    with about("late"):
        step = steps.add_late(tournament, name, world.source)
        changed, effects = change(_saved(model, "late"), Message("adding {names}", names=name), step)
    if changed.dialog:
        return changed, effects
    return changed, [
        *effects,
        Toast(_("{name} is in. Matches have new numbers, so post the bracket again.", name=name)),
    ]


def _change_entrant(model: Cup, tournament: Tournament, message: object) -> Next[Cup]:
    match message:
        case Rename(entrant):
            field, before = f"name-{entrant}", tournament.name(entrant)
            step = steps.rename(entrant, clean(model.fields.texts.get(field, before)))
            with about(field):
                return change(_saved(model, field), Message("renaming {name}", name=before), step)
        case Withdraw(entrant, is_out):
            name = tournament.name(entrant)
            what = (
                Message("withdrawing {name}", name=name)
                if is_out
                else Message("bringing back {name}", name=name)
            )
            return change(model, what, steps.withdraw(entrant, is_out))
        case Swap(entrant):
            other = model.fields.text("swap-with")
            with about("swap-with"):
                if other not in settings_view.swappable(tournament, entrant):
                    raise InputError("Choose whom to swap with first.")
            what = Message(
                "swapping {one} and {other}", one=tournament.name(entrant), other=tournament.name(int(other))
            )
            return change(_saved(model, "swap-with"), what, steps.swap(entrant, int(other)))
    return model, []
