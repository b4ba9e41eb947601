import re

import pytest

# As they read once the tags are gone, so a table's cells follow one another.
FIGURES = [
    "5 3.125% 1 in 32",
    "10 0.098% 1 in 1,024",
    "turns up 97.2%",
    "six or more 80.7%",
    "40 to 60 heads 96.5%",
    "only 24.6%",
    "four to six heads 65.6%",
    "1 time in 512",
    "1 16.7% 2 30.6% 3 42.1% 4 51.8% 6 66.5% 8 76.7%",
    "6 5/36 13.9% 7 6/36 16.7%",
    "chance of 1/6, double six 1/36, and at least one six 11/36",
    "a d12 averages 6.5",
    "11 or more 50% 75% 25% 15 or more 30% 51% 9% 20 5% 9.75% 0.25% Mean 10.5 13.825 7.175",
]
LESSONS = [
    "gambler’s fallacy",
    "complement",
    "no sign of rigging",
    "The first result stands",
    "not a legally binding draw",
]


def guide_text(site_files, code):
    """The words of the guide in one language, without tags and with single spaces."""
    html = site_files[f"{code}/guide/index.html"].decode()
    without_tags = re.sub("<[^>]+>", " ", html)
    return " ".join(without_tags.split())


def states(text, phrase):
    """Whether the text has the phrase, and not merely within a longer word or number."""
    return re.search(rf"\b{re.escape(phrase)}(?!\w)", text) is not None


@pytest.mark.parametrize("phrase", FIGURES + LESSONS)
def test_the_guide_states(site_files, phrase):
    assert states(guide_text(site_files, "en"), phrase)


def test_figures_follow_the_language(site_files):
    assert states(guide_text(site_files, "id"), "10,5 13,825 7,175")
    assert states(guide_text(site_files, "ms"), "10.5 13.825 7.175")
