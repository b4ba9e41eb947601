"""What is done with a result: swapping people, saving it, and passing it on."""

from peluang.errors import Message
from peluang.lists import splitting, team_steps
from peluang.lists.model import Split
from peluang.lists.steps import Step
from peluang.randomness import shuffled
from peluang_site.loop.effects import Send, Toast
from peluang_site.loop.requests import DownloadCsv, Print, Reveal
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.visit import World
from peluang_site.tools.teams import result_view
from peluang_site.tools.teams.model import (
    ApplyTitles,
    DownloadResult,
    FitIn,
    Forget,
    OpenSaved,
    PrintResult,
    Remember,
    Retitle,
    Revert,
    TapPerson,
    Teams,
    Use,
)
from peluang_site.views.language import Day, _, first_few
from peluang_site.widgets.name_list.listing import ChangeList
from peluang_site.widgets.name_list.model import KeepList
from peluang_site.widgets.undo import stack


def update(model: Teams, message: object, world: World) -> Next[Teams]:
    names = model.names
    # A result that a search is about to replace can no longer be acted on.
    result = None if model.is_searching else names.split
    match result, message:
        case Split() as split, TapPerson(person):
            return _tap(model, split, person, world.today)
        case Split() as split, FitIn() if splitting.is_outdated(names, split):
            return _fit_in(model, split, world)
        case Split() as split, Use() if not splitting.is_used(names, split):
            saved = split._replace(date=world.today, titles=splitting.titles(names, split))
            return model, [ChangeList(team_steps.use(saved)), Send(KeepList())]
        case Split() as split, Retitle(title):
            return model, [ChangeList(team_steps.rename(split.id, lambda old: old._replace(title=title)))]
        case Split() as split, ApplyTitles():
            step = team_steps.rename(split.id, lambda old: old._replace(titles=names.plan.titles))
            return change(model, Message("the teams’ names"), step)
        case _, OpenSaved(split_id) if not model.is_searching:
            return _open(model, split_id)
        case _, Forget(split_id):
            return _forget(model, split_id)
        case _, Remember(split_id):
            return model, [
                ChangeList(team_steps.use(each)) for each in names.forgotten if each.id == split_id
            ]
        case Split() as split, DownloadResult():
            title = result_view.title(names, split)
            return model, [DownloadCsv(title, result_view.as_csv(names, split), split.date)]
        case Split(), PrintResult():
            return model, [Print()]
    return model, []


def change(model: Teams, what: Message, step: Step, *effects: Effect) -> Next[Teams]:
    """Apply a step that gives a new result. Undo brings back the one before it, if there was one."""
    before, after = model.names.split, step(model.names).split
    if before and after:
        back = Revert(team_steps.go_back(after.id, before))
        model = model._replace(undos=stack.add(model.undos, what, back))
    return model, [ChangeList(step), *effects]


def _fit_in(model: Teams, split: Split, world: World) -> Next[Teams]:
    """Say who has joined a team, since the cards do not show it."""
    names = model.names
    step = team_steps.fit_in(
        split.id, world.today, shuffled([person.id for person in names.present], world.source)
    )
    after = step(names).split or split
    moves = []
    for at, (before, team) in enumerate(zip(split.teams, splitting.members(names, after.teams), strict=True)):
        title = result_view.team_title(names, split, at)
        moves += [f"{person.label} → {title}" for person in team if person.id not in before]
    told = [Toast(first_few(moves))] if moves and not split.is_order else []
    return change(model, Message("fitting it to the list"), step, *told)


def _tap(model: Teams, split: Split, tapped: str, today: str) -> Next[Teams]:
    names, picked = model.names, model.picked
    team_of = {person: at for at, team in enumerate(split.teams) for person in team}
    people = {person.id: person for person in names.people if person.id in team_of}
    if tapped not in people:
        return model, []
    if tapped == picked:
        return model._replace(picked=""), []
    tapped_name = result_view.label(people[tapped], names, split)
    if picked not in people:
        return model._replace(picked=tapped), [
            Toast(_("Now tap whom to swap {name} with.", name=tapped_name))
        ]
    if team_of[picked] == team_of[tapped]:
        return model._replace(picked=tapped), []
    picked_name = result_view.label(people[picked], names, split)
    what = Message("swapping {a} and {b}", a=picked_name, b=tapped_name)
    told = Toast(_("Swapped {a} and {b}.", a=picked_name, b=tapped_name))
    return change(model, what, team_steps.swap(split.id, today, picked, tapped), told)


def _open(model: Teams, split_id: str) -> Next[Teams]:
    for saved in model.names.history:
        if saved.id == split_id and saved != model.names.split:
            what = Message("opening {name}", name=saved.title or Day(saved.date))
            return change(model, what, team_steps.show(saved), Reveal("#shown"))
    return model, [Reveal("#shown")]


def _forget(model: Teams, split_id: str) -> Next[Teams]:
    for used in model.names.history:
        if used.id == split_id:
            what = Message("deleting {name}", name=used.title or Day(used.date))
            undos = stack.add(model.undos, what, Revert(team_steps.use(used)))
            return model._replace(undos=undos), [ChangeList(team_steps.forget(split_id))]
    return model, []
