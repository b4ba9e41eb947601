"""The parts of the gift exchange's page."""

from peluang_site.tools.gifts import dialog_view, envelope_view, people_view, plan_view, settings_view
from peluang_site.tools.gifts.model import Gifts
from peluang_site.views.language import _
from peluang_site.views.markup import Node, h
from peluang_site.widgets.kept.exchanges import EXCHANGES
from peluang_site.widgets.shelf import view as shelf
from peluang_site.widgets.undo import stack


def view(model: Gifts) -> list[Node]:
    if model.envelope:
        lead = envelope_view.envelope(model.envelope, model.is_unsealed)
        more = h("section.card.more", id="more", hidden=True)
    elif model.own:
        lead = people_view.lead(model.own, model.fields, model.shelf.is_failing)
        more = settings_view.settings(model.own, model.fields)
    else:
        lead, more = plan_view.lead(model), plan_view.options(model)
    things = {} if model.envelope else model.shelf.things
    return [
        lead,
        more,
        shelf.card(EXCHANGES, things, model.key or "", _("New exchange"), model.shelf.has_unread),
        dialog_view.dialog(model),
        stack.bar(model.undos),
    ]
