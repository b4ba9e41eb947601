"""What a private link opens as: an envelope with a name on it, and then what is inside."""

from peluang.errors import InputError
from peluang.gifts.envelopes import Envelope
from peluang_site.tools.gifts import words
from peluang_site.tools.gifts.model import Unseal
from peluang_site.views.controls import button
from peluang_site.views.language import _, date_text, local_time, say
from peluang_site.views.markup import Node, h, icon


def envelope(found: Envelope | InputError, is_open: bool) -> Node:
    if isinstance(found, InputError):
        content = [h("p.notice.bad", say(found.message), id="bad-link")]
    else:
        content = _inside(found) if is_open else _outside(found)
    own = h("p.hint", h("a", _("Make your own"), href="#new=1"))
    return h("section.controls", content, own, id="lead", data_state="envelope")


def _outside(found: Envelope) -> list[Node]:
    front = h(
        "div.stage.envelope",
        icon("gifts"),
        h("p", words.title(found.details)),
        h("strong", _("For {name}", name=found.giver)),
        id="envelope",
    )
    return [
        front,
        button(
            _("I am {name}: open it", name=found.giver),
            "primary",
            id="unseal",
            data_once=True,
            sends=Unseal(True),
        ),
        h("p.hint", _("If that is not you, leave it closed and tell the organiser.")),
    ]


def _inside(found: Envelope) -> list[Node]:
    day, hour = local_time(found.sent).split()
    sent = f"{date_text(day)}, {hour}"
    slip = h(
        "div.stage.dark.slip",
        h("h2", words.title(found.details)),
        h("p", _("{name}, you give to", name=found.giver)),
        h("strong", found.receiver, id="receiver", tabindex=-1),
        h("div", [h("p", fact) for fact in words.facts(found.details)]),
    )
    return [
        slip,
        button(_("Close the envelope"), "", id="reseal", data_once=True, sends=Unseal(False)),
        h("p.hint", _("Keep it a secret. The same link opens it again.")),
        h("p.hint", _("This link was sent on {time}. If you get a newer one, go by that.", time=sent)),
    ]
