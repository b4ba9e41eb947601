"""The loop and the rendering, with a tool that does next to nothing."""

from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peluang import InputError
from peluang_site.loop.effects import After, Compute, Send
from peluang_site.loop.requests import Announce
from peluang_site.loop.running import Program
from peluang_site.views import changes, language
from peluang_site.views.markup import Node, h
from searching import seeded


class Note(NamedTuple):
    text: str
    effects: tuple = ()


def update(model, message, _world):
    if isinstance(message, Note):
        return (*model, message.text), message.effects
    return model, []


NOTES = Program((), update, lambda model: [h("p", " ".join(model), id="notes")])


class Refusing(NamedTuple):
    def run(self, loop):
        raise InputError("No.")


def test_messages_are_applied_in_order_and_a_named_timer_replaces_the_last(device):
    tab = device.tab(NOTES)
    timers = (After(1, Note("stale"), "timer"), After(2, Note("d"), "timer"))
    tab.send(Note("a", (Send(Note("b")), After(0, Note("c")), *timers)))
    assert tab.text("notes") == "a b c"
    tab.wait()
    assert tab.text("notes") == "a b c d"


def test_a_refused_write_leaves_the_model_as_it_was_and_asks_nothing_more(device):
    tab = device.tab(NOTES)
    tab.send(Note("a", (Refusing(), Announce("a"))))
    assert (tab.model, tab.requests, tab.browser.toasts) == ((), [], ["No."])


def test_nothing_is_announced_when_what_follows_from_a_message_is_refused(device):
    tab = device.tab(NOTES)
    tab.send(Note("undo", (Send(Note("back", (Refusing(),))), Announce("Undid it."))))
    assert (tab.model, tab.requests) == (("undo",), [])


def test_a_closed_page_is_asked_nothing_but_its_model_goes_on(device):
    tab = device.tab(NOTES)
    tab.send(Note("a", (After(1, Note("b", (Announce("b"),))),)))
    tab.leave()
    tab.wait()
    tab.open()
    assert (tab.text("notes"), tab.requests) == ("a b", [])


def test_work_that_crashes_is_reported_and_still_answers(device):
    def crashing():
        yield 1 / 0

    tab = device.tab(NOTES)
    tab.send(Note("a", (Compute("work", crashing(), Note, lambda _error: Note("failed")),)))
    with pytest.raises(ZeroDivisionError):
        tab.wait()
    assert tab.model == ("a", "failed")


def test_a_part_is_made_again_only_for_other_inputs_or_another_language():
    part = changes.remembered(lambda text: h("p", text))
    first = part("a")
    assert part("a") is first
    language.use("id", {})
    try:
        assert part("a") is not first
    finally:
        language.use("en", {})


def test_only_the_smallest_element_with_an_id_is_sent():
    def page(text, hidden):
        return h("div", h("p", "long"), h("div", h("b", h("i", text), id="inner")), id="outer", hidden=hidden)

    assert changes.changed(page("a", False), page("a", False)) == []
    assert changes.changed(page("a", False), page("b", False)) == [h("b", h("i", "b"), id="inner")]
    assert changes.changed(page("a", False), page("a", True)) == [
        ("div", {"id": "outer", "hidden": ""}, None)
    ]


def shapes():
    """An element as whether it has an id, its class and its children."""
    return st.recursive(
        st.sampled_from("ab"),
        lambda inner: st.tuples(st.booleans(), st.sampled_from("xy"), st.lists(inner, max_size=2)),
        max_leaves=6,
    )


def built(shape, path):
    if isinstance(shape, str):
        return shape
    has_id, kind, children = shape
    return h(
        f"p.{kind}",
        [built(child, f"{path}{at}") for at, child in enumerate(children)],
        id=path if has_id else None,
    )


def patched(node, change):
    if isinstance(node, str):
        return node
    if node.attributes.get("id") == change.attributes["id"]:
        return Node(
            change.tag, change.attributes, node.children if change.children is None else change.children
        )
    return node._replace(children=[patched(child, change) for child in node.children])


@seeded(200)
@given(shapes(), shapes())
def test_the_changes_turn_the_old_tree_into_the_new(old_shape, new_shape):
    tree, new = (h("div", built(shape, "n"), id="part") for shape in (old_shape, new_shape))
    for change in changes.changed(tree, new):
        tree = patched(tree, change)
    assert tree == new
