"""Adding the nights of a sheet."""

from peluang.errors import Message
from peluang.league import editing
from peluang_site.loop.running import Next
from peluang_site.tools.league import changes
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.importing.model import Importing, ImportNights
from peluang_site.tools.league.words import InWords, nights_count
from peluang_site.views.fields import Typed


def update(model: Leagues, message: object) -> Next[Leagues]:
    match message:
        case Typed("cells", cells):
            return model._replace(screen=Importing(cells)), []
        case ImportNights(nights) if nights:
            latest = editing.in_order(nights)[-1]
            model = model.with_desk(model.desk._replace(new_night=latest.id))
            what = Message("importing {nights}", nights=InWords(nights_count, len(nights)))
            return changes.commit(
                model, what, lambda league: editing.add_nights(league, nights), then="standings"
            )
    return model, []
