"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from peluang import dice
from peluang.formula import systems
from peluang_site.cli import main

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def blocks(kind):
    found = [
        pytest.param(block, id=path.name)
        for path, text in PAGES.items()
        for block in re.findall(rf"(?s)```{kind}\n(.*?)```", text)
    ]
    assert found
    return found


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples(block):
    result = doctest.DocTestRunner(verbose=False).run(
        doctest.DocTestParser().get_doctest(block, {}, "", "", 0)
    )
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize("block", blocks("console"))
def test_terminal_examples(block, capsys):
    command, _, printed = block.partition("\n")
    assert main(shlex.split(command.removeprefix("$ peluang "))) == 0
    assert capsys.readouterr().out == printed


def test_the_table_of_dice_notation():
    cells = re.findall(r"(?m)^\| (`.*?) \|", PAGES[ROOT / "docs/chance.md"])
    examples = re.findall("`(.*?)`", "".join(cells))
    assert {sum(dice.odds(text).values()) for text in examples} == {1}


def test_the_table_of_scoring_systems():
    assert [
        text for text in systems.SYSTEMS.values() if f"`{text}`" not in PAGES[ROOT / "docs/formula.md"]
    ] == []


def anchors(text):
    return {
        re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall("(?m)^#+ (.*)", text)
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    assert page.name == "README.md" or f"(docs/{page.name})" in PAGES[ROOT / "README.md"]
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(PAGES[target])
