"""Import what the site uses, and compile every module that this brought in."""

import ast
import importlib
import json
import marshal
import sys
import zipimport
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER

ARCHIVE = "/lib/python{}{}.zip".format(*sys.version_info)
SOURCES = zipimport.zipimporter(ARCHIVE)


def loaded() -> dict[str, str]:
    """Paths in the archive, by module name."""
    origins = {
        name: getattr(getattr(module, "__spec__", None), "origin", None)
        for name, module in sys.modules.items()
    }
    return {name: o.removeprefix(ARCHIVE + "/") for name, o in origins.items() if o and o.startswith(ARCHIVE)}


def named_imports(path: str) -> Iterator[str]:
    """Also those inside functions, which importing the module does not run."""
    for node in ast.walk(ast.parse(SOURCES.get_data(path))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def trace(names: list[str], ours: list[str]) -> set[str]:
    for name in names:
        importlib.import_module(name)
        for imported in named_imports(loaded()[name]) if name in ours else ():
            if imported not in ours:
                importlib.import_module(imported)
    return set(loaded().values())


def bytecode(path: str) -> bytes:
    # Pyodide's C code reads the docstrings of its `_pyodide` package.
    level = 1 if path.startswith("_pyodide/") else 2
    code = compile(SOURCES.get_data(path), path, "exec", dont_inherit=True, optimize=level)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def main() -> None:
    with open("plan.json", "rb") as file:  # noqa: PTH123 - importing pathlib would put it in the trace
        plan = json.load(file)
    first = trace(plan["main"], plan["ours"])
    second = trace(plan["extra"], plan["ours"]) - first
    from pathlib import Path

    for bundle, paths in (("main", first), ("extra", second)):
        for path in sorted(paths):
            target = Path(bundle, path + "c")
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(bytecode(path))


main()
