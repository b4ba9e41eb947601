"""The home page knows only what the device keeps."""

from peluang_site.loop.messages import Opened, StorageChanged
from peluang_site.loop.running import Next, Program
from peluang_site.loop.visit import World
from peluang_site.tools.home import kept_view
from peluang_site.widgets.kept.inventory import FollowDevice, Inventory, StockTaken, TakeStock


def update(model: Inventory, message: object, _world: World) -> Next[Inventory]:
    match message:
        case Opened() | StorageChanged():
            return model, [TakeStock()]
        case StockTaken(inventory):
            return inventory, []
    return model, []


PROGRAM = Program(Inventory(), update, kept_view.view, start=[FollowDevice()])
