"""Import what the site uses, and compile every module that this brought in."""

import _ast
import gc
import importlib
import json
import marshal
import sys
import zipimport
from functools import cache
from importlib.util import MAGIC_NUMBER

ARCHIVE = "/lib/python{}{}.zip".format(*sys.version_info)
SOURCES = zipimport.zipimporter(ARCHIVE)
# In a .pyc file, the magic number is followed by flags, a date and a size. With no source, zeros will do.
PYC_HEADER = MAGIC_NUMBER + bytes(12)
LEAST_SHARED_SOURCE = 8000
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


@cache
def nodes_of(path: str) -> list[_ast.AST]:
    """Return every node of a file's syntax tree. Importing `ast` for this would put it in the trace."""
    nodes = [compile(SOURCES.get_data(path), path, "exec", _ast.PyCF_ONLY_AST)]
    for node in nodes:  # The list grows as we go.
        for value in vars(node).values():
            if isinstance(value, _ast.AST):
                nodes.append(value)
            elif isinstance(value, list):
                nodes += [child for child in value if isinstance(child, _ast.AST)]
    return nodes


def check_asyncio_names(path: str) -> None:
    """Fail if a file uses a part of asyncio that library_edits.py has left out."""
    for node in nodes_of(path):
        if isinstance(node, _ast.Attribute) and getattr(node.value, "id", None) == "asyncio":
            getattr(sys.modules["asyncio"], node.attr)


def check_codecs(path: str) -> None:
    """Fail if a file names a codec that is not in the main pack."""
    for node in nodes_of(path):
        if not isinstance(node, _ast.Call):
            continue
        named = [keyword.value for keyword in node.keywords if keyword.arg == "encoding"]
        if getattr(node.func, "attr", "") in ("encode", "decode"):
            named += node.args[:1]
        for name in named:
            if isinstance(name, _ast.Constant) and isinstance(name.value, str):
                loaded = set(sys.modules)
                "".encode(name.value)
                if set(sys.modules) != loaded:
                    raise LookupError(f"{path} needs the codec {name.value}. Add it to CODECS in bundle.py.")


@cache
def named_imports(path: str) -> list[str]:
    """Return the modules that a file imports, even inside functions, which importing it does not run."""
    names = []
    for node in nodes_of(path):
        if isinstance(node, _ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, _ast.ImportFrom) and node.module:
            names.append(node.module)
    return names


def trace(names: list[str], ours: list[str]) -> dict[str, str]:
    """Import these modules and the libraries that ours name, and return the path of each that is loaded."""
    for name in names:
        importlib.import_module(name)
    for name, path in loaded_paths().items():
        for imported in named_imports(path) if name in ours else ():
            if imported not in ours:
                importlib.import_module(imported)
    return loaded_paths()


def forget(name: str) -> None:
    """Make the next import of a module run it again, even one of the form `from package import module`."""
    del sys.modules[name]
    package, _dot, module = name.rpartition(".")
    if package in sys.modules:
        vars(sys.modules[package]).pop(module, None)


def bytecode(source: bytes, path: str) -> bytes:
    """Return the .pyc file for a source."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=DROP_ASSERTS_AND_DOCSTRINGS)
    return PYC_HEADER + marshal.dumps(code)


def write_module(pack: str, path: str, source: bytes) -> None:
    """Compile a source into its pack's folder."""
    from pathlib import Path  # Only now, so that it is not in the trace.

    target = Path("packs", pack, path).with_suffix(".pyc")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(bytecode(source, path))


def packs_by_need(needed_by: dict[str, list[str]], paths: dict[str, str]) -> dict[str, str]:
    """Return each module's pack. What is shared but not worth a request goes in one that all pages get."""
    pack_of = {}
    sizes: dict[str, int] = {}
    for name, needs in needed_by.items():
        # Whoever asks for the extra pack gets every page's too.
        pack = "-".join(need for need in needs if need != "extra") or "extra"
        pack_of[name] = pack
        sizes[pack] = sizes.get(pack, 0) + len(SOURCES.get_data(paths[name]))
    too_small = {pack for pack, size in sizes.items() if "-" in pack and size < LEAST_SHARED_SOURCE}
    return {name: "common" if pack in too_small else pack for name, pack in pack_of.items()}


def main() -> None:
    # These halve the time: shared modules are imported again for each need, and no syntax tree is freed.
    zipimport._compile_source = cache(zipimport._compile_source)  # type: ignore[attr-defined]
    gc.disable()

    with open("plan.json", "rb") as file:  # noqa: PTH123 - importing pathlib would put it in the trace
        plan = json.load(file)
    in_main = trace(plan["main"], plan["ours"])
    paths = dict(in_main)
    needed_by: dict[str, list[str]] = {}
    for need, modules in plan["needs"].items():
        loaded = trace(modules, plan["ours"])
        paths |= loaded
        for name in sorted(loaded.keys() - in_main.keys()):
            needed_by.setdefault(name, []).append(need)
            forget(name)  # So that the next need shows all that it imports.

    # What no page imports is not shipped, but a mistake in it still fails.
    everything = trace(plan["ours"], plan["ours"])
    for name in plan["ours"]:
        check_asyncio_names(everything[name])
        check_codecs(everything[name])
    pack_of = packs_by_need(needed_by, paths)
    for name, path in paths.items():
        source = f"PACK_OF = {pack_of!r}".encode() if name == "peluang_packs" else SOURCES.get_data(path)
        write_module(pack_of.get(name, "main"), path, source)


main()
