"""Opening and deleting, for a tool whose model has a `shelf`, the `key` of the open thing, and `undos`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from peluang.errors import Message
from peluang_site.loop.effects import Toast
from peluang_site.loop.kinds import OnShelf
from peluang_site.loop.messages import Opened
from peluang_site.loop.requests import WriteLink
from peluang_site.loop.running import Next
from peluang_site.loop.shelves import Add, Delete, Shelf, ShelfChanged
from peluang_site.loop.visit import World
from peluang_site.views.language import _
from peluang_site.widgets.shelf.view import DeleteThing
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undo, Undos


class HasShelf(Protocol):
    """`key` is "" for a new thing, and None until the page is first opened."""

    @property
    def shelf(self) -> Shelf[Any]: ...
    @property
    def key(self) -> str | None: ...
    @property
    def undos(self) -> Undos: ...
    @property
    def _replace(self) -> Any: ...


Model = TypeVar("Model", bound=HasShelf)


class Deleted(NamedTuple):
    key: str
    thing: Any


class BringBack(NamedTuple):
    key: str
    thing: Any


class Opening(Generic[Model]):
    """`afresh` gives the model without all that was about the thing that was open."""

    def __init__(self, kind: OnShelf[Any], afresh: Callable[[Model], Model]) -> None:
        self.kind = kind
        self.afresh = afresh

    def update(self, model: Model, message: object, _world: World) -> Next[Model]:
        match message:
            case ShelfChanged(shelf):
                model = model._replace(shelf=shelf)
                return self.open(model, "") if model.key and model.key not in shelf.things else (model, [])
            case Opened(link):
                return self._follow_link(model, link)
            case DeleteThing(key):
                return model, [Delete(self.kind, key, partial(Deleted, key))]
            case Deleted(key, thing):
                what = Message("deleting {name}", name=self.kind.title(thing))
                return model._replace(undos=stack.add(model.undos, what, BringBack(key, thing))), []
            case BringBack(key, thing):
                return self.add(model, key, thing)
            case Undo():
                undos, effects = stack.take_back(model.undos)
                return model._replace(undos=undos), effects
        return model, []

    def add(self, model: Model, key: str, thing: object) -> Next[Model]:
        """Keep a thing, and show it."""
        opened, effects = self.open(model, key)
        return opened, [Add(self.kind, key, thing), *effects]

    def open(self, model: Model, key: str) -> Next[Model]:
        """Show the thing of this key, or a new one."""
        if key != model.key:
            model = self.afresh(model)._replace(key=key, undos=())
        if key:
            return model, [WriteLink({"id": key})]
        return model, [WriteLink({"new": "1"} if model.shelf.things else {})]

    def _follow_link(self, model: Model, link: Mapping[str, str]) -> Next[Model]:
        """Open the thing in the link, or else the newest."""
        if "id" in link and link["id"] not in model.shelf.things:
            opened, _effects = self.open(model, "")  # The link stays, in case the store was only slow.
            return opened, [Toast(_("That address opens only on the organiser’s device."))]
        if "id" in link or "new" in link:
            return self.open(model, link.get("id", ""))
        return self.open(model, max(model.shelf.things, default="") if model.key is None else model.key)
