"""All that the page knows, and its own messages. The calls are kept with the list."""

from typing import NamedTuple

from peluang.lists.model import Call
from peluang.lists.steps import Step
from peluang_site.widgets.name_list.listing import Listing
from peluang_site.widgets.name_list.model import Box
from peluang_site.widgets.undo.stack import Undos


class Calling(NamedTuple):
    listing: Listing = Listing()
    undos: Undos = ()
    box: Box = Box()

    @property
    def on_stage(self) -> Call | None:
        """Today's latest call, if its pupil is still on the list."""
        names = self.listing.names
        latest = names.calls[-1] if names.calls else None
        if (
            latest
            and latest.date == self.box.today
            and any(each.id == latest.person for each in names.people)
        ):
            return latest
        return None


class CallNext(NamedTuple):
    pass


class NotHere(NamedTuple):
    """Mark this pupil absent, give them their turn back, and call another."""

    call: Call


class StartAgain(NamedTuple):
    pass


class Revert(NamedTuple):
    """Undo: these steps on the list."""

    steps: tuple[Step, ...]
