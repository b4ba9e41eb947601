"""The rota is the program of Teams. It sees and changes the list's rota where that has the list's teams."""

from peluang.lists import rota
from peluang_site.loop.running import Effect, Next, Program
from peluang_site.loop.visit import World
from peluang_site.tools.teams import update as teams
from peluang_site.tools.teams.model import Teams
from peluang_site.tools.teams.rota import view
from peluang_site.views.fields import Fields
from peluang_site.widgets.name_list import holding
from peluang_site.widgets.name_list.listing import ChangeList, ListChanged, Listing
from peluang_site.widgets.name_list.model import Options


def _seen(listing: Listing) -> Listing:
    return listing._replace(names=rota.as_teams(listing.names))


_EXAMPLE = _seen(Listing())
_FIRST = Teams(_EXAMPLE, Fields({"mode": "teams", "amount": str(_EXAMPLE.names.plan.amount)}))
_TEAMS = holding.program(Program(_FIRST, teams.update, view.view), Options(absences=False), teams.needs_list)


def update(model: Teams, message: object, world: World) -> Next[Teams]:
    if isinstance(message, ListChanged):
        message = ListChanged(_seen(message.listing))
    model, effects = _TEAMS.update(model, message, world)
    return model, [_on_rota(effect) for effect in effects]


def _on_rota(effect: Effect) -> Effect:
    if isinstance(effect, ChangeList):
        return effect._replace(step=rota.on_rota(effect.step))
    return effect


PROGRAM = Program(_FIRST, update, _TEAMS.view, _TEAMS.start)
