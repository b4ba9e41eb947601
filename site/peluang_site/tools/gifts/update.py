"""Whether the page shows an exchange or a private link. Other messages go on to the module for their job."""

from peluang.errors import InputError
from peluang.gifts import envelopes
from peluang_site.loop.messages import Left, Opened
from peluang_site.loop.running import Next, Program, first_to_answer
from peluang_site.loop.shelves import Follow
from peluang_site.loop.visit import World
from peluang_site.tools.gifts import changing, preparing, telling, view
from peluang_site.tools.gifts.changing import OPENING
from peluang_site.tools.gifts.model import CloseDialog, Gifts, MakeDraw
from peluang_site.widgets.kept.exchanges import EXCHANGES
from peluang_site.widgets.name_list import holding
from peluang_site.widgets.name_list.listing import ListChanged
from peluang_site.widgets.name_list.model import Options
from peluang_site.widgets.shelf import drafts


def update(model: Gifts, message: object, world: World) -> Next[Gifts]:
    """A new exchange's rules are checked whenever they may have changed."""
    if isinstance(message, ListChanged):
        model = model._replace(listing=message.listing)
    changed, effects = _update(model, message, world)
    is_news = isinstance(message, ListChanged) or (changed.draft, changed.key) != (model.draft, model.key)
    if is_news and changed.key == "":
        return changed, [*effects, preparing.check_rules(changed)]
    return changed, effects


def _update(model: Gifts, message: object, world: World) -> Next[Gifts]:
    match message:
        case Opened(link) if "for" in link:
            return model._replace(
                envelope=_envelope(link["for"]), is_unsealed=False, dialog=None, undos=()
            ), []
        case Opened():
            return OPENING.update(model._replace(envelope=None), message, world)
        case CloseDialog() | Left():
            return model._replace(dialog=None, is_unsealed=False), []
    updates = [OPENING.update, preparing.update, telling.update, changing.update]
    return first_to_answer(updates, model, message, world)


def _envelope(text: str) -> envelopes.Envelope | InputError:
    try:
        return envelopes.read(text)
    except InputError as error:
        return error


def _needs_list(model: Gifts, message: object) -> bool:
    return isinstance(message, MakeDraw) and not model.key


_TOOL = Program(Gifts(), update, view.view, [drafts.recall(EXCHANGES.tool), Follow(EXCHANGES)])
PROGRAM = holding.program(_TOOL, Options(), _needs_list)
