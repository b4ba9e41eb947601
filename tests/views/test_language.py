from fractions import Fraction

import pytest

from peluang_site.views import language
from peluang_site.views.markup import h


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    language.use("en", {})


@pytest.mark.parametrize(("code", "text"), [("id", "1.017,34"), ("ms", "1,017.34"), ("en", "1,017.34")])
def test_numbers_follow_the_language(code, text):
    language.use(code, {})
    assert language.number(1000 + Fraction(3670016, 211635), 2) == text
    assert language.short(1000) == text[0:2] + "000"


def test_rounding_and_signs():
    assert language.number(Fraction(-5, 2)) == "−3"
    assert language.number(Fraction(-1, 1000), 2, signed=True) == "0.00"
    assert language.number(10**18 + 1, signed=True) == "+1,000,000,000,000,000,001"


def test_a_chance_never_rounds_to_impossible_or_certain():
    chances = 0, Fraction(1, 10**6), Fraction(1, 6), 1 - Fraction(1, 10**6), 1
    assert [language.percent(chance) for chance in chances] == ["0%", "<0.1%", "16.7%", ">99.9%", "100%"]


def test_text_in_markup_stays_text():
    assert h("p.a", "<b>&", title='"').__html__() == '<p class="a" title="&quot;">&lt;b&gt;&amp;</p>'
