import re

import pytest

FIGURES = [
    "5 3.125% 1 in 32", "10 0.098% 1 in 1,024", "turns up 97.2%", "six or more 80.7%", "40 to 60 heads 96.5%",
    "only 24.6%", "four to six heads 65.6%", "1 time in 512", "1 16.7% 2 30.6% 3 42.1% 4 51.8% 6 66.5% 8 76.7%",
    "6 5/36 13.9% 7 6/36 16.7%", "chance of 1/6, double six 1/36, and at least one six 11/36", "a d12 averages 6.5",
    "11 or more 50% 75% 25% 15 or more 30% 51% 9% 20 5% 9.75% 0.25% Mean 10.5 13.825 7.175",
    "gambler’s fallacy", "complement", "no sign of rigging", "The first result stands", "not a legally binding draw",
]  # fmt: skip


def words(site_files, code):
    return " ".join(re.sub("<[^>]+>", " ", site_files[f"{code}/guide/index.html"].decode()).split())


@pytest.mark.parametrize("figure", FIGURES)
def test_the_guide_states(site_files, figure):
    assert figure in words(site_files, "en")


def test_figures_follow_the_language(site_files):
    assert "10,5 13,825 7,175" in words(site_files, "id")
    assert "10.5 13.825 7.175" in words(site_files, "ms")
