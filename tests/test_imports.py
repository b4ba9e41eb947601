"""Imports run one way: tools → widgets → browser → loop → views → engine."""

import ast
import graphlib
import sys
from pathlib import Path

import pytest

from peluang_site.tools import TOOLS

ROOT = Path(__file__).parents[1]
# A generator with a state of its own would be frozen into the start-up snapshot.
LIBRARY = tuple(sys.stdlib_module_names - {"random"})
ENGINE = ("peluang",)
VIEWS = (*ENGINE, "peluang_site.views")
PYODIDE = ("js", "pyodide", "pyscript")
LOOP = (*VIEWS, "peluang_site.loop")
BROWSER = (*LOOP, *PYODIDE, "peluang_site.browser")
WIDGETS = (*BROWSER, "peluang_site.widgets")
BUILD_TOOLS = ("babel", "bs4", "jinja2", "markupsafe", "playwright")
MAY_IMPORT = {
    "peluang": (*ENGINE, "bs4"),
    "peluang_site.views": VIEWS,
    "peluang_site.loop": LOOP,
    "peluang_site.browser": BROWSER,
    "peluang_site.widgets": WIDGETS,
    "peluang_site.commands": (*ENGINE, "peluang_site.commands"),
    "peluang_site.builder": (*VIEWS, *BUILD_TOOLS, "peluang_site.builder", "peluang_site.tools"),
}
for slug in ["home", *(tool.slug for tool in TOOLS if not tool.occasion_of)]:
    MAY_IMPORT[f"peluang_site.tools.{slug}"] = (*WIDGETS, f"peluang_site.tools.{slug}")


def find_modules():
    modules = {}
    for folder in (ROOT / "engine", ROOT / "site"):
        for path in folder.rglob("*.py"):
            if "in_pyodide" not in path.parts:
                name = ".".join(path.relative_to(folder).with_suffix("").parts)
                modules[name.removesuffix(".__init__")] = path
    return modules


MODULES = find_modules()


def imports_of(path):
    """Every module that the file names, inside functions and under TYPE_CHECKING too."""
    found = set()
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                found.add(submodule if submodule in MODULES else node.module)
    return found


IMPORTS = {name: imports_of(path) for name, path in MODULES.items()}


def is_within(name, packages):
    return any(name == package or name.startswith(f"{package}.") for package in packages)


def reached_from(name):
    reached, waiting = set(), [name]
    while waiting:
        new = IMPORTS.get(waiting.pop(), set()) - reached
        reached |= new
        waiting += new
    return reached


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_what_lies_below_it(layer):
    modules = [name for name in MODULES if is_within(name, [layer])]
    assert modules
    allowed = (*MAY_IMPORT[layer], *LIBRARY)
    assert [
        (name, other) for name in modules for other in IMPORTS[name] if not is_within(other, allowed)
    ] == []


def test_every_folder_of_tools_is_a_listed_tool():
    folders = {path.parent.name for path in ROOT.glob("site/peluang_site/tools/**/page.py")}
    assert folders == {"home", *(tool.slug for tool in TOOLS)}


def test_no_model_update_or_view_reaches_the_browser():
    views = [name for name in MODULES if name.endswith((".model", ".update", ".view", "_view"))]
    assert views
    assert [name for name in views if reached_from(name) & set(PYODIDE)] == []


def test_there_is_no_import_circle():
    graphlib.TopologicalSorter(IMPORTS).prepare()  # Raises CycleError, naming the circle.
