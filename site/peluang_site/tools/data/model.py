"""All that the Your data page knows, and the messages of its own that can reach it."""

from typing import NamedTuple

from peluang.errors import InputError
from peluang.storage.backups import Backup
from peluang.storage.restoring import Step
from peluang_site.views.fields import Fields
from peluang_site.widgets.backup.model import Backups
from peluang_site.widgets.kept.inventory import Inventory


class Reading(NamedTuple):
    """A backup is being read, and compared with the device. `field` is where it came from."""

    field: str


class Offer(NamedTuple):
    """What restoring would do. `chosen` names the things that are to take the place of the device's own."""

    backup: Backup
    steps: list[Step]
    chosen: frozenset[str] = frozenset()
    is_restoring: bool = False
    has_failed: bool = False


class Data(NamedTuple):
    """`inventory` is None until the stores have been read."""

    inventory: Inventory | None = None
    backups: Backups = Backups()
    restoring: Reading | Offer | None = None
    fields: Fields = Fields()
    can_share: bool = False


def name_of(step: Step) -> str:
    """What a step is known by, however often it is planned."""
    return f"{step.kind.name}-{step.kept.key}"


class CanShare(NamedTuple):
    pass


class FilePicked(NamedTuple):
    content: bytes


class ReadText(NamedTuple):
    pass


class Planned(NamedTuple):
    backup: Backup
    steps: list[Step]


class NotRead(NamedTuple):
    error: InputError


class Choose(NamedTuple):
    name: str
    value: str = ""


class Restore(NamedTuple):
    pass


class Restored(NamedTuple):
    """`left` are the steps as they now stand. Any that still does something was not stored."""

    left: list[Step]
    error: InputError | None


class Withdraw(NamedTuple):
    pass


class BringBack(NamedTuple):
    kind: str
    key: str


class AskToRemove(NamedTuple):
    kind: str
    key: str


class RemoveForGood(NamedTuple):
    kind: str
    key: str
