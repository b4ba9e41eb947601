from hypothesis.stateful import invariant

from mashing import Mashing, mash
from peluang_site.tools.guide.calculators_view import CALCULATORS
from peluang_site.tools.guide.update import PROGRAM
from tabs import walk


def test_a_calculator_answers_and_keeps_its_numbers_through_a_move(device):
    tab = device.tab(PROGRAM)
    tab.type("run-2", "5")
    tab.switch_language()
    assert tab.texts("run-answer", "dd") == ["97.17%"]


def test_each_calculator_keeps_its_own_error_and_shows_no_old_answer(device):
    tab = device.tab(PROGRAM)
    tab.type("target-1", "21")
    tab.type("heads-1", "")
    tab.press("Toss 100 coins")
    assert "from 1 to 20" in tab.text("target-error")
    assert "from 1 to 50" in tab.text("heads-error")
    assert "aria-invalid" in tab.find("target-1").attributes
    assert tab.text("target-answer") == tab.text("heads-answer") == ""
    tab.type("target-1", "20")
    assert "9.75%" in tab.text("target-answer")


def test_each_experiment_answers_and_leaves_the_others_alone(device):
    tab = device.tab(PROGRAM)
    answers = {}
    for name in ("fallacy", "runs", "decide", "spread"):
        assert tab.text(f"{name}-answer") == ""
        tab.press(f"{name}-button")
        answers[name] = tab.text(f"{name}-answer")
    assert all(text and tab.text(f"{name}-answer") == text for name, text in answers.items())
    assert any(
        node.attributes.get("class", "").startswith("line ") for node in walk([tab.find("spread-answer")])
    )


class GuideMashing(Mashing):
    program = PROGRAM
    texts = ("20", "30")

    @invariant()
    def a_calculator_has_an_answer_or_an_error(self):
        for tab in self.tabs:
            for name, *_rest in CALCULATORS if tab.is_open else ():
                assert bool(tab.text(f"{name}-answer")) != bool(tab.text(f"{name}-error"))


def test_any_message_at_any_moment():
    mash(GuideMashing, examples=5, steps=25)
