"""The parts of Random numbers: the balls, the fields, the hat and the odds."""

from collections.abc import Sequence
from fractions import Fraction

from peluang.numbers import Hat, Request
from peluang_site.tools.numbers.model import CopyHat, CopyResult, Generate, Negate, Numbers, Refill, Result
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import _, number
from peluang_site.views.markup import Node, facts, h, icon
from peluang_site.views.odds import one_in, precise_percent
from peluang_site.views.posts import Post
from peluang_site.widgets.undo import stack

MAX_BALLS = 100


def view(model: Numbers) -> list[Node]:
    is_sorted = model.fields.is_on("sorted")
    next_draw = model.request
    hat = h("section", id="hat", hidden=True)
    if model.fields.is_on("across"):
        out = model.out
        left = _left(model.request, out)
        hat = _hat(out, left, is_sorted, model.is_hat_stored, model.has_unread)
        next_draw = None
        if model.request and left:
            next_draw = Request(1, left, min(model.request.amount, left), distinct=True)
    return [
        *_stage(model.result, is_sorted),
        _actions(model.result is not None),
        *_form(model.fields),
        hat,
        _odds(next_draw),
        stack.bar(model.undos),
    ]


def in_order(drawn: Sequence[int], is_sorted: bool) -> Sequence[int]:
    """The numbers as they are shown, copied and announced."""
    return sorted(drawn) if is_sorted else drawn


def post(model: Numbers) -> Post | None:
    """What Share sends: the range, and the numbers that were drawn from it."""
    if model.result is None:
        return None
    low, high, drawn = model.result
    numbers = _as_text(in_order(drawn, model.fields.is_on("sorted")))
    return Post(f"{_('From {low} to {high}', low=low, high=high)}: {numbers}")


def _as_text(drawn: Sequence[int]) -> str:
    return ", ".join(map(str, drawn))


def _ball(value: int) -> Node:
    """A number on a ball. The stylesheet sizes it by its length."""
    text = number(value)
    return h("span", text, style=f"--digits:{len(text)}")


def _balls(drawn: Sequence[int]) -> list[Node]:
    """A ball for each number, or plain text when there are too many."""
    if len(drawn) > MAX_BALLS:
        return [h("p", _as_text(drawn))]
    return [_ball(value) for value in drawn]


@remembered
def _stage(result: Result | None, is_sorted: bool) -> list[Node]:
    balls, drawn_from = [h("span", "?")], None
    if result:
        balls = _balls(in_order(result.drawn, is_sorted))
        drawn_from = h("span", _("From {low} to {high}", low=result.minimum, high=result.maximum))
    return [
        h("div", balls, id="numbers", tabindex=0, role="group", aria_label=_("Result")),
        h("p.verdict", drawn_from, id="result"),
    ]


@remembered
def _actions(has_result: bool) -> Node:
    return h(
        "div.actions",
        controls.button(_("Draw numbers"), "primary", id="generate", data_once=True, sends=Generate()),
        controls.button([icon("copy"), _("Copy")], "", has_result, id="copy", sends=CopyResult()),
        id="generating",
    )


@remembered
def _form(fields: Fields) -> list[Node]:
    def whole(field: str, label: str) -> Node:
        return controls.text_field(field, label, fields.text(field), "form-error", inputmode="numeric")

    def signed(field: str, label: str) -> Node:
        name = _("Change the sign: {label}", label=label)
        sign = controls.button("±", "square", id=f"negate-{field}", aria_label=name, sends=Negate(field))
        return h("div.signed", whole(field, label), sign)

    def tick(field: str, label: str) -> Node:
        return controls.tick(label, fields.is_on(field), id=field, sends=Typed(field))

    request = h(
        "div.controls",
        h("div.row", signed("minimum", _("Minimum")), signed("maximum", _("Maximum"))),
        h("div.row", whole("count", _("How many")), tick("distinct", _("No repeats"))),
        controls.error_line("form-error"),
        tick("across", _("Drawn numbers stay out of later draws")),
        id="request",
    )
    return [request, h("div", tick("sorted", _("Sort from low to high")), id="sorting")]


@remembered
def _left(request: Request | None, out: tuple[int, ...]) -> int | None:
    """How many numbers of the range are still in. None, while the fields are wrong."""
    return Hat(request.minimum, request.maximum, out).left if request else None


@remembered
def _hat(out: tuple[int, ...], left: int | None, is_sorted: bool, is_stored: bool, has_unread: bool) -> Node:
    counts = facts(
        (_("Drawn so far"), number(len(out))), (_("Still in"), "–" if left is None else number(left))
    )
    warning = _("This browser is not saving these numbers. They stay out until you reload.")
    unread = _("Some saved data is damaged or comes from a newer version. It has been left as it is.")
    has_any = bool(out)
    return h(
        "section.card.stack",
        h("div", counts, id="hat-count"),
        h("p", _as_text(in_order(out, is_sorted)) if out else None, id="drawn-so-far"),
        None if is_stored else h("p.notice", warning),
        h("p.notice", unread) if has_unread else None,
        h(
            "div.actions",
            controls.button(
                _("Put them all back"), "small", has_any, id="refill", data_once=True, sends=Refill()
            ),
            controls.button([icon("copy"), _("Copy")], "small", has_any, id="copy-hat", sends=CopyHat()),
        ),
        id="hat",
        aria_label=_("Drawn so far"),
    )


@remembered
def _odds(request: Request | None) -> Node:
    """The chance of each number and, when several are drawn, of a given number and of a repeat."""
    if request is None:
        return h("div", id="odds")
    rows = [(_("Each number, in one draw"), one_in(Fraction(1, request.size)))]
    if request.amount > 1:
        rows.append((_("A given number comes up"), precise_percent(request.chance_to_appear())))
        rows.append((_("Some number comes up twice"), precise_percent(request.chance_of_a_repeat())))
    pairs = [h("div", h("dt", label), h("dd", value)) for label, value in rows]
    return h("div", h("dl.pairs", pairs), id="odds")
