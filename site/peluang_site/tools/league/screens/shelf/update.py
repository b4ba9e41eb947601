"""Starting and deleting leagues."""

from functools import partial

from peluang.league import sample
from peluang.league.model import League, read_name
from peluang_site.loop.kinds import moved_to_bin
from peluang_site.loop.requests import Confirm
from peluang_site.loop.running import Next
from peluang_site.loop.shelves import Delete
from peluang_site.loop.visit import World
from peluang_site.tools.league import changes
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.shelf.model import (
    AskToDelete,
    Create,
    Deleted,
    DeleteLeague,
    NewLeague,
    SeeSample,
)
from peluang_site.views.faults import about
from peluang_site.views.fields import Typed
from peluang_site.views.language import _
from peluang_site.widgets.kept.leagues import LEAGUES


def update(model: Leagues, screen: NewLeague, message: object, world: World) -> Next[Leagues]:
    match message:
        case Typed("new-name", name):
            return model._replace(screen=NewLeague(name)), []
        case Create():
            with about("new-name"):
                name = read_name(screen.name.strip() or _("Our league"))
            return changes.open_new(model, League(name), world)
        case SeeSample():
            return changes.open_new(model, sample.sample(_("Sample league")), world)
        case AskToDelete(key) if key in model.shelf.things:
            name = model.shelf.things[key].name
            question = f"{_('Delete “{name}”?', name=name)} {moved_to_bin()}"
            return model, [Confirm(question, DeleteLeague(key))]
        case DeleteLeague(key):
            return model, [Delete(LEAGUES, key, partial(Deleted, key))]
    return model, []
