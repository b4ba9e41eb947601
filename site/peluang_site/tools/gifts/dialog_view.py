"""The dialog: one person's look at their receiver, or a question for the organiser."""

from peluang.gifts.model import Exchange, told
from peluang_site.tools.gifts.model import Asking, CloseDialog, Gifts, Peeking, Redraw, ShowAll, Stuck
from peluang_site.views.controls import button
from peluang_site.views.language import _, say
from peluang_site.views.markup import Child, Node, h


def dialog(model: Gifts) -> Node:
    content = None
    match model.own, model.dialog:
        case Exchange() as exchange, Peeking(person) as peeking if person in exchange.draw.slips:
            content = _peeking(exchange, peeking)
        case Exchange(), Asking("showing"):
            why = _(
                "The page will say for good that they were shown. To replace a lost link, just send it again."
            )
            content = _question(_("Show all the pairs?"), why, _("Show all"), ShowAll())
        case Exchange(), Asking():
            why = _(
                "Everyone must be told again, though some may get the same receiver by chance. The page counts each draw."  # noqa: E501
            )
            content = _question(_("Draw every pair again?"), why, _("Draw again"), Redraw())
        case Exchange(), Stuck(error, again):
            content = _question(
                _("The rules do not allow this"), say(error.message), _("Let a pair break a rule"), again
            )
    return h("div.stack", content, id="asking")


def _question(title: str, why: str, answer: str, message: object) -> Child:
    cancel = button(_("Cancel"), "", id="cancel", autofocus=True, sends=CloseDialog())
    go_ahead = button(answer, "danger", id="go-ahead", data_once=True, sends=message)
    return [h("h2", title, id="dialog-title"), h("p", why), h("div.actions.even", cancel, go_ahead)]


def _peeking(exchange: Exchange, peeking: Peeking) -> Child:
    """The receiver is on the page only while it shows."""
    person, has_looked, is_showing = peeking
    receiver = exchange.names[exchange.draw.slips[person].receiver] if is_showing else "?"
    was_opened = told(exchange)[person].times_opened > has_looked
    return [
        h("h2", _("Only for {name}", name=exchange.names[person]), id="dialog-title"),
        h("p.notice", _("This name has been opened before."), hidden=not was_opened),
        h(
            "div.stage.dark.slip",
            h("p", _("You give to")),
            h("strong", receiver, id="receiver", role="status"),
        ),
        button(_("Hold to see"), "primary", id="hold", type="button"),
        button(_("Done") if has_looked else _("That is not me"), "", id="done", sends=CloseDialog()),
    ]
