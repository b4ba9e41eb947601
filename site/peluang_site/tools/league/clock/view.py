"""The league's entry screen, with nothing of a league around it."""

from peluang_site.tools.league import view as league
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.entry import view as entry
from peluang_site.tools.league.screens.entry.model import Entry
from peluang_site.views.markup import Node
from peluang_site.widgets.undo import stack


def view(model: Leagues) -> list[Node]:
    assert isinstance(model.screen, Entry)
    return [
        league.troubles(model.shelf.is_failing, model.shelf.has_unread, has_unsaved_rules=False),
        entry.view(model.screen, model.league, model.device, is_alone=True),
        stack.bar(model.desk.undos),
    ]
