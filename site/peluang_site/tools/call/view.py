"""The parts of the page: who is called now, and who has been."""

from itertools import groupby

from peluang.lists import calling
from peluang.lists.model import Call, NameList
from peluang_site.tools.call.model import Calling, CallNext, NotHere, StartAgain
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _, date_text, listed
from peluang_site.views.markup import Node, disclosure, h
from peluang_site.views.posts import Post
from peluang_site.widgets.name_list import people_view
from peluang_site.widgets.name_list import view as name_list
from peluang_site.widgets.results.view import numbered, ranked
from peluang_site.widgets.stage import view as stage
from peluang_site.widgets.undo import stack


def view(model: Calling) -> list[Node]:
    names, call = model.listing.names, model.on_stage
    return [
        _stage(names, call),
        _buttons(call),
        name_list.next_step(model.listing, bool(names.calls)),
        _called(names),
        stack.bar(model.undos),
    ]


def _stage(names: NameList, call: Call | None) -> Node:
    shown = stage.one_name(people_view.labels(names.people)[call.person]) if call else stage.unknown()
    left = len(calling.still_to_call(names))
    note = _("{count} still to be called", count=left)
    if names.calls and not left:
        note = _("Everyone here has had a turn. The next call starts a new round.")
    return stage.stage("", shown, note, names.title)


def _buttons(call: Call | None) -> Node:
    main = button(_("Call the next pupil"), "primary", id="call", data_once=True, sends=CallNext())
    not_here = None
    if call:
        not_here = button(_("Absent: call another"), "", id="not-here", data_once=True, sends=NotHere(call))
    return h(
        "div.actions", main, controls.sound_switch(), controls.projector_switch(), not_here, id="calling"
    )


def _by_day(names: NameList) -> list[tuple[str, list[str]]]:
    label = people_view.labels(names.people)
    calls = [call for call in calling.this_round(names) if call.person in label]
    days = groupby(calls, key=lambda call: call.date)
    return [(date_text(date), [label[call.person] for call in day]) for date, day in days]


@remembered
def _called(names: NameList) -> Node:
    rows = []
    count = 0
    for date, called in _by_day(names):
        rows += [h("p.hint", date), ranked(called, start=count + 1)]
        count += len(called)
    again = button(_("Start again"), id="start-again", data_once=True, sends=StartAgain())
    header = h("header.actions.spread", h("h2.label", _("Called in this round")), again)
    waiting = listed(person.label for person in calling.still_to_call(names))
    fold = disclosure(_("Not called yet"), h("p", waiting), id="not-called") if waiting else None
    return h("section.card.setup", header, rows, fold, id="called", hidden=not names.calls)


def post(names: NameList) -> Post | None:
    """What Share sends: those who were called in this round, day by day."""
    days = [f"{date}\n{numbered(called)}" for date, called in _by_day(names)]
    heading = " · ".join(filter(None, [_("Called in this round"), names.title]))
    return Post("\n\n".join([heading, *days])) if days else None
