"""An exchange that is drawn: who has been told, and the two ways to tell them."""

from peluang.gifts.model import Exchange, Told, told
from peluang_site.tools.gifts import words
from peluang_site.tools.gifts.model import CopyNews, SendLink, TapName, TickSent
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, tick
from peluang_site.views.fields import Fields
from peluang_site.views.language import _, listed, ngettext
from peluang_site.views.markup import Child, Node, h, icon, table, with_classes
from peluang_site.widgets.shelf import view as shelf


def lead(exchange: Exchange, fields: Fields, is_failing: bool) -> Node:
    """The way of telling starts as the one that was last used."""
    last_was_sent = any(telling.how == "sent" for telling in exchange.tellings[-1:])
    return _lead(exchange, fields.text("way") or ("links" if last_was_sent else "phone"), is_failing)


@remembered
def _lead(exchange: Exchange, way: str, is_failing: bool) -> Node:
    people = told(exchange)
    progress = _(
        "{count} of {total} told", count=sum(each.knows for each in people.values()), total=len(people)
    )
    stage = h(
        "div.stage.dark.post",
        h("h2", words.title(exchange.details), id="gifts-title"),
        h("div", [h("p", fact) for fact in words.facts(exchange.details)]),
        h("p.progress", progress, id="told-count"),
        [h("p.remark", said) for said in words.about_the_draw(exchange)],
        id="gifts-stage",
    )
    ways = {"phone": _("Pass the phone"), "links": _("Send links")}
    return h(
        "section.controls",
        stage,
        shelf.not_saving(is_failing),
        _again(exchange, people),
        _pairs(exchange) if exchange.is_shown else None,
        controls.segments("way", _("How to tell people"), ways, way, labelled=False),
        _links(exchange, people) if way == "links" else _names(exchange, people),
        button([icon("copy"), _("Copy the message for the group")], "", id="copy-news", sends=CopyNews()),
        id="lead",
        data_state="drawn",
    )


def _again(exchange: Exchange, people: dict[int, Told]) -> Node:
    """It lists all who have a new slip, told before or not. Otherwise it could come down to one giver."""
    renewed = exchange.draw.renewed
    due = [
        person
        for person, each in people.items()
        if each.is_outdated or (person in renewed and not each.knows)
    ]
    is_shown = any(each.is_outdated for each in people.values())
    why = _(
        "A name here may well keep its receiver, so the list gives no pair away. Nobody else’s has changed."
    )
    names = listed(exchange.names[person] for person in due)
    said = [h("strong", _("Tell again: {names}.", names=names)), " ", why if renewed else None]
    return h("p.notice", said if is_shown else None, id="tell-again", role="status", hidden=not is_shown)


def _state(each: Told) -> Child:
    if each.is_outdated:
        return _("Tell again")
    if each.times_opened:
        return [icon("check"), ngettext("Opened {count} time", "Opened {count} times", each.times_opened)]
    return [icon("check"), _("Link sent")] if each.is_sent else _("Not yet opened")


def _names(exchange: Exchange, people: dict[int, Told]) -> list[Node]:
    tiles = []
    for person, each in people.items():
        kind = with_classes("tile", done=each.knows, due=each.is_outdated)
        content = [h("strong", exchange.names[person]), h("span", _state(each))]
        tiles.append(
            h("li", button(content, kind, id=f"open-{person}", data_once=True, sends=TapName(person)))
        )
    how = _("Each person taps their own name. A name that has been opened is marked, so peeking shows.")
    return [h("p.hint", how), h("ul.tiles", tiles, id="gift-names")]


def _links(exchange: Exchange, people: dict[int, Told]) -> list[Node]:
    rows = []
    for person, each in people.items():
        name = exchange.names[person]
        note = h("small", _state(each)) if each.is_outdated or each.times_opened else None
        sent = tick(
            h("span", name, note),
            each.is_sent,
            id=f"sent-{person}",
            aria_label=f"{_('Link sent')}: {name}",
            sends=TickSent(person),
        )
        label = _("Send again") if each.is_sent else _("Send")
        send = button(
            [icon("share"), label],
            id=f"send-{person}",
            aria_label=f"{label}: {name}",
            data_once=True,
            sends=SendLink(person),
        )
        rows.append(h("li", h("div", sent), send))
    how = _(
        "Send each link in a private chat. It holds only that person’s receiver, and whoever has it can open it."  # noqa: E501
    )
    return [h("p.hint", how), h("ul.card.entries", rows, id="gift-links")]


def _pairs(exchange: Exchange) -> Node:
    names = exchange.names
    rows = [[names[giver], names[exchange.draw.slips[giver].receiver]] for giver in exchange.people]
    return h("div.card", table(_("All the pairs"), [_("Giver"), _("Receiver")], rows), id="pairs")
