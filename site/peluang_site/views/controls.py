"""Controls that both the build and the browser draw."""

from peluang_site.views.language import MINUS, _
from peluang_site.views.markup import Node, h


def stepper(field: str, label: str, value: int, low: int, high: int, errors: str = "form-error") -> Node:
    def step(by: int, sign: str, name: str) -> Node:
        return h("button", sign, type="button", data_step=by, aria_label=name, tabindex=-1)

    number = h(
        "input",
        id=field,
        type="number",
        value=value,
        min=low,
        max=high,
        autocomplete="off",
        aria_describedby=errors,
    )
    return h(
        "div.field",
        h("label", label, for_=field),
        h(
            "div.stepper",
            step(-1, MINUS, _("Less: {label}", label=label)),
            number,
            step(1, "+", _("More: {label}", label=label)),
        ),
    )
