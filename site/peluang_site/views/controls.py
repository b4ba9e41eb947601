"""Controls that both the build and the browser draw."""

from collections.abc import Mapping
from typing import Any

from peluang_site.views.language import MINUS, _
from peluang_site.views.markup import Child, Node, h


def stepper(
    field: str, label: str, value: int, low: int, high: int, errors: str = "form-error", **data: object
) -> Node:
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
        **data,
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


def tick(label: Child, checked: bool, **attributes: object) -> Node:
    return h(
        "label.tick", h("input", type="checkbox", checked=checked, autocomplete="off", **attributes), label
    )


def options(choices: Mapping[Any, str], chosen: object) -> list[Node]:
    return [
        h("option", label, value=str(value), selected=value == chosen) for value, label in choices.items()
    ]


def select(label: str, choices: Mapping[Any, str], chosen: object, **attributes: object) -> Node:
    return h("label.field", h("span.label", label), h("select", options(choices, chosen), **attributes))


def button(label: Child, kind: str = "small", **attributes: object) -> Node:
    return h(f"button.{kind}", label, type="button", **attributes)
