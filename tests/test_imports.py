"""Imports run one way."""

import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
VIEWS = ("peluang", "peluang_site.views")
MAY_IMPORT = {
    "engine/peluang": ("peluang",),
    "site/peluang_site/views": VIEWS,
    "site/peluang_site/ui": (*VIEWS, "peluang_site.ui", "js", "pyodide", "pyscript"),
    "site/peluang_site/commands": ("peluang", "peluang_site.commands"),
    "site/peluang_site/builder": (
        *VIEWS,
        *("peluang_site.builder", "peluang_site.tools", "babel", "jinja2", "markupsafe", "playwright"),
    ),
}
# A generator with a state of its own would be frozen into the start-up snapshot.
LIBRARY = sys.stdlib_module_names - {"random"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_what_lies_below_it(layer):
    allowed = tuple(f"{name}." for name in (*MAY_IMPORT[layer], *LIBRARY))
    paths = [path for path in (ROOT / layer).rglob("*.py") if "in_pyodide" not in path.parts]
    assert paths
    assert [(p.name, name) for p in paths for name in imports(p) if not f"{name}.".startswith(allowed)] == []
