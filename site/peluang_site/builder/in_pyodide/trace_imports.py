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
# In a .pyc file, the magic number is followed by flags, a date and a size. With no source, zeros will do.
PYC_HEADER = MAGIC_NUMBER + bytes(12)
DROP_ASSERTS = 1
DROP_ASSERTS_AND_DOCSTRINGS = 2


def loaded_paths() -> dict[str, str]:
    """Return the path in the archive of each module imported from it so far, by the module's name."""
    paths = {}
    for name, module in sys.modules.items():
        spec = getattr(module, "__spec__", None)
        origin = getattr(spec, "origin", None)
        if origin and origin.startswith(ARCHIVE):
            paths[name] = origin.removeprefix(ARCHIVE + "/")
    return paths


def named_imports(path: str) -> Iterator[str]:
    """Yield the modules that a file imports, even inside functions, which importing it does not run."""
    for node in ast.walk(ast.parse(SOURCES.get_data(path))):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield alias.name
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def trace(names: list[str], ours: list[str]) -> set[str]:
    """Import these modules and the libraries that ours name, and return the paths of all that is loaded."""
    for name in names:
        importlib.import_module(name)
        if name not in ours:
            continue
        for imported in named_imports(loaded_paths()[name]):
            if imported not in ours:
                importlib.import_module(imported)
    return set(loaded_paths().values())


def bytecode(path: str) -> bytes:
    """Return the .pyc file for a source in the archive."""
    # Pyodide's C code reads the docstrings of its `_pyodide` package.
    level = DROP_ASSERTS if path.startswith("_pyodide/") else DROP_ASSERTS_AND_DOCSTRINGS
    code = compile(SOURCES.get_data(path), path, "exec", dont_inherit=True, optimize=level)
    return PYC_HEADER + marshal.dumps(code)


def write_bundle(folder: str, paths: set[str]) -> None:
    """Compile these sources into a folder."""
    from pathlib import Path  # Only now, so that it is not in the trace.

    for path in sorted(paths):
        target = Path(folder, path).with_suffix(".pyc")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(bytecode(path))


def main() -> None:
    with open("plan.json", "rb") as file:  # noqa: PTH123 - importing pathlib would put it in the trace
        plan = json.load(file)
    main_paths = trace(plan["main"], plan["ours"])
    extra_paths = trace(plan["extra"], plan["ours"]) - main_paths
    write_bundle("main", main_paths)
    write_bundle("extra", extra_paths)


main()
