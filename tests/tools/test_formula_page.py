import pytest
from hypothesis.stateful import invariant

from mashing import Mashing, mash
from peluang.formula import systems
from peluang_site.tools.formula.update import PROGRAM
from peluang_site.views.faults import FieldError
from peluang_site.widgets.workbench.model import ShowPlace

SWALLOWING = "30 * k + f < p / 3 + 1 ? 100 : 1"


def places(tab):
    return tab.texts("preview", "button")


def test_each_system_shows_its_formula_and_every_place(device):
    tab = device.tab(PROGRAM)
    tab.type("players", "4")
    tab.type("system", "linear")
    assert (tab.text("formula"), places(tab)) == ("p - f + 1", ["14", "23", "32", "41"])
    tab.type("system", "fixed")
    tab.type("fixed-places", "50, 30")
    tab.type("fixed-rest", "5")
    assert places(tab) == ["150", "230", "35", "45"]
    tab.type("formula", tab.text("formula") + " + k")
    tab.type("variable-k", "2")
    tab.send(ShowPlace(3))
    assert tab.find("fixed") is None
    assert "5 + 2 → 7" in tab.text("arithmetic")


def test_a_half_typed_formula_is_given_time_and_then_a_fix(device):
    tab = device.tab(PROGRAM)
    tab.type("formula", "f = 1 ? 5 : 0")
    assert (tab.text("formula-error"), places(tab)) == ("", [])
    tab.wait(1)
    assert tab.texts("formula-error", "mark") == ["="]
    tab.press("Use this fix")
    assert (tab.text("formula"), tab.text("formula-error")) == ("f == 1 ? 5 : 0", "")


def test_the_checker_answers_for_the_latest_formula(device):
    tab = device.tab(PROGRAM)
    tab.type("formula", "[100, 85, 70][f]")
    tab.wait()
    assert "fails with 4 players, at place 4" in tab.text("findings")
    tab.type("formula", SWALLOWING)
    assert tab.text("findings") == "Checking…"
    tab.switch_language()
    tab.wait()
    tab.press("Use this fix")
    tab.wait()
    assert tab.text("formula") == "30 * k + (f < p / 3 + 1 ? 100 : 1)"
    assert "No mistakes found" in tab.text("findings")


def test_a_wrong_table_of_points_cannot_be_saved_as_the_formula_before(device):
    tab = device.tab(PROGRAM)
    tab.type("system", "fixed")
    tab.type("fixed-places", "")
    assert "Type the points" in tab.text("fixed-error")
    with pytest.raises(FieldError, match="fixed-places"):
        tab.model.workbench.checked_text()


def test_faults_of_the_example_stand_beside_it(device):
    tab = device.tab(PROGRAM)
    tab.type("players", "1")
    assert tab.text("example-error")
    assert places(tab) == []
    tab.type("players", "2")
    tab.type("formula", "1 / 0")
    assert (tab.text("example-error"), places(tab)) == ("", ["1Fails", "2Fails"])
    assert tab.text("formula-error")


def test_a_pasted_label_is_dropped(device):
    tab = device.tab(PROGRAM)
    tab.type("formula", "Points = p - f")
    tab.wait()
    assert (tab.text("formula"), tab.link) == ("p - f", {"formula": "p - f"})


def test_a_pattern_from_the_gallery_goes_into_the_field_and_the_link(device):
    tab = device.tab(PROGRAM)
    (top_third,) = [label for label in tab.texts("gallery", "button") if label.startswith("Top third")]
    tab.press(top_third)
    tab.wait()
    assert "sqrt(p / 10)" in tab.text("formula")
    assert tab.link == {"formula": tab.text("formula")}


def test_the_link_follows_the_formula_and_a_stale_one_loses_no_typing(device):
    tab = device.tab(PROGRAM, {"formula": "f <= 2 ? [9, 4][f] : 1"})
    assert tab.find("fixed-places").attributes["value"] == "9, 4"
    tab.type("formula", "p")
    tab.leave()
    tab.wait()
    tab.open()
    assert (tab.text("formula"), tab.link) == ("p", {"formula": "p"})
    tab.type("system", "logarithmic")
    tab.wait()
    assert (tab.text("formula"), tab.link) == (systems.DEFAULT, {})


class FormulaMashing(Mashing):
    program = PROGRAM
    texts = ("f = 1", "Points = k", "1 / 0", "50, 30")

    @invariant()
    def the_preview_is_of_the_formula_in_the_field(self):
        for tab in self.tabs:
            if tab.is_open and places(tab):
                assert tab.model.workbench.formula.text == tab.text("formula")


def test_anything_at_any_moment(monkeypatch):
    monkeypatch.setattr("peluang.formula.checker.MAX_FIELD", 12)
    mash(FormulaMashing, examples=15, steps=30)
