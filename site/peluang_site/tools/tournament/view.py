"""The parts of the tournament's page."""

import re

from peluang.errors import InputError
from peluang_site.tools.tournament import (
    bracket_view,
    lead_view,
    match_view,
    plan_view,
    revealing,
    score_view,
    settings_view,
    table_view,
)
from peluang_site.tools.tournament.model import Cup, progress_of
from peluang_site.views.language import _, date_text, say
from peluang_site.views.markup import Node, h
from peluang_site.widgets.kept.tournaments import TOURNAMENTS
from peluang_site.widgets.shelf import view as shelf
from peluang_site.widgets.undo import stack

_LOCAL_TIME = re.compile("([0-9]{4}-(?:0[1-9]|1[0-2])-[0-9]{2})T([0-9]{2}:[0-9]{2})")


def view(model: Cup) -> list[Node]:
    progress = progress_of(model.shown) if model.shown else None
    is_new = not model.shown and not model.posted
    can_change = model.own is not None
    hidden = revealing.hidden(model)
    things = {} if model.posted else model.shelf.things
    return [
        _notices(model),
        plan_view.choice(model) if is_new else lead_view.lead(model, progress),
        bracket_view.bracket(progress, hidden),
        table_view.tables(progress, model.explained, can_change),
        table_view.screen(progress if model.is_projected else None, hidden),
        match_view.one_round(progress, model.round, can_change),
        match_view.order_of_play_list(progress, model.is_printing or model.fields.is_on("order")),
        plan_view.options(model) if is_new else settings_view.settings(model.own, model.fields),
        shelf.card(TOURNAMENTS, things, model.key or "", _("New tournament"), model.shelf.has_unread),
        score_view.dialog(model),
        stack.bar(model.undos),
    ]


def _notices(model: Cup) -> Node:
    said = None
    if isinstance(model.posted, InputError):
        said = say(model.posted.message)
    elif model.posted:
        said = _("This is how the tournament stood when the link was made. Only its organiser can change it.")
        if made := _LOCAL_TIME.fullmatch(model.posted_on):
            said = f"{date_text(made[1])} {made[2]}. {said}"
    own = h("a", _("Make your own"), href="#new=1")
    posted = h("p.notice.plain", said, " ", own, id="posted", hidden=not said)
    is_failing = model.own is not None and model.shelf.is_failing
    return h(
        "div.stack.setup",
        posted,
        shelf.not_saving(is_failing),
        id="cup-notices",
        hidden=not said and not is_failing,
    )
