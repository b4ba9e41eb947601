"""The parts of the wheel's page."""

from collections.abc import Sequence

from peluang import InputError, wheel
from peluang.lists import links
from peluang.lists.model import NameList
from peluang.names import columns, entries
from peluang.names.model import MAX_NAMES, Entry, Person
from peluang.wheel import History, Win
from peluang_site.tools.wheel import disc_view
from peluang_site.tools.wheel.model import Clear, CopyWinners, PutBack, Remove, Spin, UseReady, Wheel
from peluang_site.views import controls, posts
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _, date_text, first_few, say
from peluang_site.views.markup import Child, Node, h, icon
from peluang_site.views.posts import Line, Picture, Post
from peluang_site.widgets.name_list.model import GoToNames
from peluang_site.widgets.results.view import ranked
from peluang_site.widgets.undo import stack


def view(model: Wheel) -> list[Node]:
    names = model.listing.names
    people = model.spinning.people if model.spinning else names.still_in
    on_wheel, fault = weighted(people)
    if model.spinning:
        angle = model.spinning.angle
    else:
        angle = resting_angle(model.history, people, [entry.weight for entry in on_wheel])
    is_still = model.spinning is None
    return [
        h("div", _disc(on_wheel), id="turning", style=f"rotate:{angle:.5f}deg" if angle else None),
        _pointed_at(model.history, people, on_wheel, is_still),
        _result(names_of(model.result, names), fault, is_still),
        _spin_buttons(is_still),
        _after_spin(
            bool(model.result), is_still and bool(names.winners), bool(model.history.wins or names.winners)
        ),
        _ways_in(),
        _removals(names.winners, is_still),
        _winners(landed(model), names, is_still),
        _count(model.fields.text("count")),
        _chances(on_wheel if model.fields.is_on("chances") else None),
        stack.bar(model.undos if is_still else ()),
    ]


@remembered
def weighted(people: list[Person]) -> tuple[list[Entry], str]:
    """The people as entries. If a weight is wrong there are none, and the text says why."""
    try:
        return entries.weighted(people), ""
    except InputError as error:
        return [], say(error.message)


def embedded_entries(names: NameList) -> str:
    """Those on the wheel, a line each. A name that ends in *3 by itself has its weight written after that."""
    written = []
    for name, weight in weighted(names.still_in)[0]:
        is_plain = weight == 1 and columns.named("", name).name == name
        written.append(name if is_plain else f"{name} *{weight}")
    return "\n".join(written)


def resting_angle(history: History, people: list[Person], weights: list[int]) -> float:
    """In degrees. With its last winner gone, the wheel rests on the edge between two slices."""
    ids = [person.id for person in people]
    if not weights or not history.last_spin or history.last_spin[0].person not in ids:
        return 0
    winner = ids.index(history.last_spin[0].person)
    return -360 * float(wheel.resting_place(weights, winner, history.percent_across))


def landed(model: Wheel) -> History:
    """The history as the room may see it: without the winners that the wheel is still turning to."""
    history = model.history
    if not model.spinning:
        return history
    return history._replace(wins=tuple(win for win in history.wins if win not in model.spinning.winners))


def names_of(wins: Sequence[Win], names: NameList) -> list[str]:
    """The winners as the list now spells them, or as it did if they are no longer on it."""
    if not wins:
        return []
    labels = {person.id: person.label for person in names.people}
    return [labels.get(win.person, win.name) for win in wins]


@remembered
def _disc(on_wheel: list[Entry]) -> Node:
    return h("svg", disc_view.face(on_wheel), id="disc", viewBox="-100 -100 200 200")


def _pointed_at(history: History, people: list[Person], on_wheel: list[Entry], is_still: bool) -> Node:
    """The name of the slice at the pointer, where the slice is too thin for a room to read it."""
    ids = [person.id for person in people]
    name = ""
    if is_still and on_wheel and history.last_spin and history.last_spin[0].person in ids:
        entry = on_wheel[ids.index(history.last_spin[0].person)]
        if not disc_view.is_legible(entry.weight, sum(each.weight for each in on_wheel)):
            name = entry.name
    return h("p", name, id="pointed-at", aria_hidden="true", hidden=not name)


def _result(winners: list[str], fault: str, is_still: bool) -> Node:
    content: Child = h("span", "?")
    if fault:
        content = h("p.error", fault)
    elif not is_still:
        content = h("span.passing", "?", id="passing", data_own=True)
    elif len(winners) == 1:
        content = h("strong", winners[0])
    elif winners:
        content = ranked(winners)
    return h("div.card.winner", content, id="result", tabindex=0, role="group", aria_label=_("Result"))


@remembered
def _spin_buttons(is_still: bool) -> Node:
    spin = button(_("Spin"), "primary", is_still, id="spin", sends=Spin())
    return h("div.actions", spin, controls.sound_switch(), controls.projector_switch(), id="spin-buttons")


@remembered
def _after_spin(has_result: bool, can_put_back: bool, has_spun: bool) -> Node:
    return h(
        "div.actions.even",
        button(_("Remove the winner"), "", has_result, id="remove", sends=Remove()),
        button(
            _("Put back"), "", can_put_back, id="put-back-last", data_once=True, sends=PutBack(everyone=False)
        ),
        id="after-spin",
        hidden=not has_spun,
    )


def _ways_in() -> Node:
    """The way to the field for names, which a phone has below its screen, and the lists that are ready."""
    ready = {
        _("Yes or no"): [_("Yes"), _("No")],
        _("What to eat"): _("Pizza, Noodles, Burger, Fried rice, Curry, Sushi, Salad, Tacos").split(", "),
        "1–10": [str(number) for number in range(1, 11)],
    }
    buttons = [
        button([icon("pencil"), _("Enter names")], "small.inviting", id="go-to-names", sends=GoToNames())
    ]
    for at, (label, lines) in enumerate(ready.items()):
        buttons.append(button(label, id=f"ready-{at}", data_once=True, sends=UseReady("\n".join(lines))))
    return h("div.actions.even.setup", buttons, id="ways-in")


def post(model: Wheel) -> Post:
    """What Share sends: the winners so far, or on request a link to this wheel."""
    names = model.listing.names
    link = Post(
        link={"entries": links.pack(embedded_entries(names))}, offer=_("Send the wheel, with its names")
    )
    winners = names_of(landed(model).counting, names)
    if not winners:
        return link
    title = " · ".join(filter(None, [_("Winners") if len(winners) > 1 else _("Winner"), names.title]))
    lines = posts.numbered_lines(winners) if len(winners) > 1 else [Line(winners[0], is_strong=True)]
    cards = posts.in_rows(posts.in_columns("", lines))
    picture = Picture(title, date_text(model.box.today), cards, 360, is_centred=len(winners) == 1)
    return link._replace(text="\n".join([f"🎡 {title}", *(line.text for line in lines)]), picture=picture)


@remembered
def _removals(removed: list[Person], is_still: bool) -> Node:
    names = first_few([person.label for person in removed], 12)
    return h(
        "div.actions.spread",
        h("p.hint", _("Removed: {names}", names=names), id="removed"),
        button(_("Put everyone back"), "small", is_still, id="put-back", sends=PutBack(everyone=True)),
        id="removals",
        hidden=not removed,
    )


@remembered
def _winners(history: History, names: NameList, is_still: bool) -> Node:
    buttons = h(
        "div.actions",
        button(
            [icon("copy"), _("Copy")], "small", bool(history.counting), id="copy-drawn", sends=CopyWinners()
        ),
        button(_("Clear the winners"), "small", is_still, id="forget", sends=Clear()),
    )
    put_back = names_of([win for win in history.wins if win.is_put_back], names)
    note = h("p.hint", _("Won, and then put back: {names}", names=", ".join(put_back))) if put_back else None
    rows = h("div", ranked(names_of(history.counting, names)), note, id="winners-drawn")
    heading = h("h2.label", _("Winners"))
    return h("section.card.stack.setup", heading, rows, buttons, id="drawn", hidden=not history.wins)


@remembered
def _count(typed: str) -> Node:
    stepper = controls.stepper("count", _("Number of winners"), typed, 1, MAX_NAMES)
    return h("div", h("div.inline.setup", stepper), controls.error_line("form-error"), id="how-many")


@remembered
def _chances(on_wheel: list[Entry] | None) -> Node:
    table = disc_view.chances(on_wheel) if on_wheel else None
    return controls.fold("chances", _("Each entry’s chance"), on_wheel is not None, table, kind="card.setup")
