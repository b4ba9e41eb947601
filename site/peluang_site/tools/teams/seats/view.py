"""The parts of the seats' page."""

from peluang.lists import seating
from peluang.lists.model import NameList
from peluang.seats import rules
from peluang.seats.model import Seating
from peluang_site.tools.teams import saved_view, settings_view
from peluang_site.tools.teams.model import FitIn, Teams
from peluang_site.tools.teams.seats import posting, room_view
from peluang_site.tools.teams.seats.model import ROOM_FIELDS, TickInFront
from peluang_site.tools.teams.view import shuffle_button
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _, first_few, ngettext, say
from peluang_site.views.markup import Child, Node, h
from peluang_site.widgets.name_list import view as name_list
from peluang_site.widgets.name_list.people_view import labels
from peluang_site.widgets.undo import stack


def view(model: Teams) -> list[Node]:
    names, seats = model.names, model.names.seats
    saved, forgotten = ([plan.seating for plan in plans] for plans in (seats.saved, seats.forgotten))
    shown = h(
        "div",
        h("p", f"{posting.title(names)} · {posting.date_line(names)}", id="result-heading"),
        h("div.stage.tray", room_view.room(names, model.picked_seat)),
        room_view.picked_bar(names, model.picked_seat),
        h("div.stack.setup", _about(names, seats.shown) if seats.shown else None, id="about-result"),
        id="shown",
        data_searching=model.is_searching,
    )
    return [
        shuffle_button(model.is_searching),
        h("div.error", say(model.failure.message) if model.failure else None, id="form-error", role="alert"),
        shown,
        name_list.next_step(model.listing, seats.shown is not None),
        _room_fields(model),
        _rules(model),
        saved_view.shelf(saved, forgotten, seats.shown.id if seats.shown else ""),
        stack.bar(model.undos),
    ]


@remembered
def _about(names: NameList, shown: Seating) -> list[Child]:
    standing = None
    if said := posting.no_seat(names):
        fit_in = button(_("Give them free seats"), id="fit-in", sends=FitIn())
        standing = h("div.notice.with-buttons", h("p", said), fit_in, id="outdated")
    fairness = h("div.stack", _fairness(names, shown), id="fairness")
    return [standing, saved_view.actions(shown, seating.is_saved(names)), fairness]


def _fairness(names: NameList, shown: Seating) -> list[Node]:
    """Any rule that the plan breaks, how many sit together again, and how it was made."""
    kept, places, label = (
        seating.rules_for(names, but_for=shown.id),
        seating.places(names),
        labels(names.people),
    )
    said = []
    if close := sorted(label[pupil] for pupil in rules.too_close(kept, places)):
        said.append(h("p.notice", _("These should sit apart: {names}", names=first_few(close))))
    if far := sorted(label[pupil] for pupil in rules.too_far_back(kept, places)):
        said.append(h("p.notice", _("These should sit in front: {names}", names=first_few(far))))
    if again := rules.repeats(kept, places):
        pairs = ngettext(
            "{count} pair has been together before.", "{count} pairs have been together before.", again
        )
        said.append(h("p.headline", pairs))
    elif kept.old_neighbours:
        said.append(h("p.headline", _("Everyone has new neighbours.")))
    if shown.is_adjusted:
        how = _("This was changed after the draw, so it is no longer left to chance alone.")
    elif shown.is_even:
        how = _("Drawn at random: every plan that keeps the rules was equally likely.")
    else:
        how = _("Found by a search: a good plan, though not every plan was equally likely.")
    return [*said, h("p.hint", how)]


def _room_fields(model: Teams) -> Node:
    room = seating.room(model.names)
    words = {"rows": _("Rows"), "desks": _("Desks in a row"), "at_a_desk": _("Seats at a desk")}
    steppers = []
    for field, most in ROOM_FIELDS.items():
        value = model.fields.texts.get(field, getattr(room, field))
        steppers.append(h("div.inline", controls.stepper(field, words[field], value, 1, most, "room-error")))
    count = _("{seats} seats for {pupils} pupils", seats=len(room.seats), pupils=len(model.names.people))
    return h("section.card", steppers, controls.error_line("room-error"), h("p.hint", count), id="room-size")


def _rules(model: Teams) -> Node:
    """The folds name nobody while they are shut, since the class may be looking."""
    names, seats = model.names, model.names.seats
    is_open = model.fields.is_on("in-front")
    chips = []
    for pupil, label in labels(names.people).items() if is_open else ():
        ticked = pupil in seats.in_front
        chips.append(controls.tick(h("span", label), ticked, id=f"front-{pupil}", sends=TickInFront(pupil)))
    in_front = len(seats.in_front.intersection(person.id for person in names.people))
    summary = _("Who must sit in front") + (f" ({in_front})" if in_front else "")
    only_apart = names._replace(plan=names.plan._replace(together=()))
    apart = ngettext("{count} rule", "{count} rules", len(names.plan.apart)) if names.plan.apart else None
    return h(
        "section.card.more",
        controls.fold("in-front", summary, is_open, h("div.chips.picks", chips)),
        settings_view.rules(only_apart if model.fields.is_on("rules") else None, model.ticked, True),
        h("p.hint", apart) if apart else None,
        settings_view.new_partners(_("New neighbours"), seats.new_neighbours, bool(seats.saved)),
        id="seat-rules",
    )
