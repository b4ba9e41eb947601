"""Buttons and fields. A field sends `Typed` with its own id, unless it is given another message."""

from collections.abc import Mapping
from typing import Any

from peluang_site.views.fields import Typed
from peluang_site.views.language import MINUS, _
from peluang_site.views.markup import Child, Node, disclosure, h, icon


def _sending(field: str, attributes: dict[str, object]) -> dict[str, Any]:
    return {"sends": Typed(field), **attributes}


def error_line(line: str) -> Node:
    """Where faults are told. A field names it with `aria-describedby`, and neighbours may share one."""
    return h("div.error", id=line, role="alert")


def text_field(field: str, label: str, value: str, errors: str = "", **attributes: object) -> Node:
    """A field for one line, with a line for errors of its own unless `errors` names another."""
    line = errors or f"{field}-error"
    box = h(
        "input",
        id=field,
        value=value,
        autocomplete="off",
        aria_describedby=line,
        **_sending(field, attributes),
    )
    return h("div.field", h("label", label, for_=field), box, None if errors else error_line(line))


def code_field(field: str, label: str, value: str, errors: str = "", **attributes: object) -> Node:
    """A field for notation, which a phone must not correct."""
    as_typed = {"class_": "code", "autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}
    return text_field(field, label, value, errors, **as_typed, **attributes)


def text_area(field: str, label: str, value: str, rows: int = 5, **attributes: object) -> Node:
    """A field for several lines, with its line for errors."""
    box = h(
        "textarea",
        value,
        id=field,
        rows=rows,
        autocomplete="off",
        spellcheck="false",
        aria_describedby=f"{field}-error",
        **_sending(field, attributes),
    )
    return h("div.field", h("label", label, for_=field), box, error_line(f"{field}-error"))


def segments(
    name: str,
    legend: str,
    choices: Mapping[str, str],
    chosen: str,
    labelled: bool = True,
    **attributes: object,
) -> Node:
    """Radio buttons side by side. `choices` maps each value to its label."""
    radios = []
    for value, label in choices.items():
        radio = h(
            "input",
            type="radio",
            name=name,
            value=value,
            checked=value == chosen,
            autocomplete="off",
            **_sending(name, attributes),
        )
        radios.append(h("label", radio, h("span", label)))
    return h("fieldset.segments", h("legend" if labelled else "legend.unseen", legend), h("div", radios))


def fold(field: str, summary: Child, is_open: bool, *content: Child, kind: str = "") -> Node:
    """A disclosure that tells the model when it opens, so that costly content is made only then."""
    return disclosure(summary, content, kind=kind, open=is_open, id=field, sends=Typed(field))


def stepper(
    field: str,
    label: str,
    value: int | str,
    low: int,
    high: int,
    errors: str = "form-error",
    once: bool = False,
    **data: object,
) -> Node:
    """A field for a whole number, between a minus and a plus button.

    `field` is the input's id, and `data` its further attributes. `errors` is the id of its line for errors.
    With `once`, a double tap makes one step.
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
        **_sending(field, data),
    )
    less = _step_button(-1, MINUS, _("Less: {label}", label=label), once)
    more = _step_button(1, "+", _("More: {label}", label=label), once)
    return h("div.field", h("label", label, for_=field), h("div.stepper", less, box, more))


def _step_button(step: int, sign: str, label: str, once: bool) -> Node:
    """A stepper's button. Tab skips it, since the arrow keys do the same in the field."""
    return h("button", sign, type="button", data_step=step, data_once=once, aria_label=label, tabindex=-1)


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


def button(label: Child, kind: str = "small", enabled: bool = True, **attributes: object) -> Node:
    """`kind` is its class. The "primary" button is the one that Enter presses in a form.

    A button that is not `enabled` keeps the keyboard's focus, which `disabled` would take from it.
    """
    attributes.setdefault("type", "submit" if kind == "primary" else "button")
    return h(f"button.{kind}", label, aria_disabled="false" if enabled else "true", **attributes)


def square(label: str, symbol: str, enabled: bool = True, **attributes: object) -> Node:
    """A button that shows only an icon."""
    return button(icon(symbol), "square", enabled, aria_label=label, title=label, **attributes)


def sound_switch() -> Node:
    """The switch that `browser/sound.py` works. `data-own` tells a render to leave an element alone."""
    icons = [icon("sound"), icon("mute")]
    label = _("Sound")
    return button(
        icons, "square", id="sound", aria_pressed="false", aria_label=label, title=label, data_own=True
    )


def projector_switch() -> Node:
    """The switch that `widgets/projector` works."""
    return square(
        _("Full screen"), "expand", id="project", aria_pressed="false", data_once=True, data_own=True
    )


def may_be_erased() -> Node:
    """A notice that shows only where the browser has not promised to keep our storage."""
    link = h("a", _("Make a backup, or add Peluang to the Home Screen"), href="../data/")
    warning = _("This browser may erase it; Safari does after seven days without a visit.")
    return h("p.notice.may-be-erased", warning, " ", link)
