"""What the list box's updates know besides the box."""

from typing import NamedTuple

from peluang_site.loop.visit import World
from peluang_site.widgets.name_list.listing import Listing
from peluang_site.widgets.name_list.model import Options


class Context(NamedTuple):
    listing: Listing
    options: Options
    world: World

    def new_id_prefix(self) -> str:
        """The start of some new people's ids."""
        return self.world.new_key()[-8:]
