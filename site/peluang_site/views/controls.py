"""Controls that both the build and the browser draw."""

from collections.abc import Mapping
from typing import Any

from peluang_site.views.language import MINUS, _
from peluang_site.views.markup import Child, Node, h


def stepper(
    field: str, label: str, value: int, low: int, high: int, errors: str = "form-error", **data: object
) -> Node:
    """A field for a whole number, between a minus and a plus button.

    `field` is the input's id, and `data` its further attributes. `errors` is the id of its line for errors.
    """
    box = h(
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
    less = _step_button(-1, MINUS, _("Less: {label}", label=label))
    more = _step_button(1, "+", _("More: {label}", label=label))
    return h("div.field", h("label", label, for_=field), h("div.stepper", less, box, more))


def _step_button(step: int, sign: str, label: str) -> Node:
    """A stepper's button. Tab skips it, since the arrow keys do the same in the field."""
    return h("button", sign, type="button", data_step=step, aria_label=label, tabindex=-1)


def tick(label: Child, checked: bool, **attributes: object) -> Node:
    """A checkbox with its label. The attributes go on the checkbox."""
    box = h("input", type="checkbox", checked=checked, autocomplete="off", **attributes)
    return h("label.tick", box, label)


def options(choices: Mapping[Any, str], chosen: object) -> list[Node]:
    """The options of a drop-down list. `choices` maps each value to its label."""
    return [
        h("option", label, value=str(value), selected=value == chosen) for value, label in choices.items()
    ]


def select(label: str, choices: Mapping[Any, str], chosen: object, **attributes: object) -> Node:
    """A drop-down list with its label. The attributes go on the list."""
    box = h("select", options(choices, chosen), **attributes)
    return h("label.field", h("span.label", label), box)


def button(label: Child, kind: str = "small", **attributes: object) -> Node:
    """A button that submits no form. `kind` is its class."""
    return h(f"button.{kind}", label, type="button", **attributes)
