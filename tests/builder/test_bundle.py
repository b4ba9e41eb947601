"""What goes into the packs, and when they are compiled."""

import gzip

import pytest

from peluang_site.builder import bundle, glue, library_edits, npm, runtime, site, wasm_exports
from peluang_site.builder.common import BuildError


def names_for(need, site_files):
    """The modules that are fetched before a page or a language can be opened."""
    names = set()
    for path, content in site_files.items():
        needs = path.rpartition("/")[2].removesuffix(".pack").split("-")
        if path.endswith(".pack") and {need, "main", "common"} & set(needs):
            names |= set(bundle.unzipped(gzip.decompress(content)))
    return names


def test_a_page_gets_its_own_bytecode_and_little_else(site_files):
    names = names_for("plinko", site_files)
    assert all(name.endswith(".pyc") for name in names)
    assert "peluang_site/tools/plinko/page.pyc" in names
    unwanted = (
        "peluang/league/model",
        "peluang_messages/id",
        "zipfile",
        "logging",
        "socket",
        "ast.",
        "dis.",
        "threading",
    )
    assert [name for name in names if name.startswith(unwanted)] == []


def test_file_readers_come_on_demand_but_exports_do_not(site_files):
    assert "csv.pyc" in names_for("league", site_files)
    assert "zipfile/__init__.pyc" in names_for("extra", site_files) - names_for("league", site_files)


def test_a_pyodide_that_does_not_fit_fails_the_build():
    folder = npm.shipped_packages() / "pyodide"
    loader, script, wasm = ((folder / name).read_bytes() for name in runtime.PYODIDE_FILES)
    with pytest.raises(BuildError, match="exports in a new way"):
        wasm_exports.trim(wasm, script.replace(b"var _", b"let _"), loader)
    for old, new in [(b"wasmImports", b"imports"), (b'Module["', b'self["')]:
        with pytest.raises(BuildError, match="glue in a new way"):
            glue.trim(script.replace(old, new), wasm, loader)


def test_a_library_that_does_not_fit_fails_the_build_with_every_misfit(monkeypatch):
    paths = ["asyncio/mixins.py", "asyncio/futures.py", "pyodide/_package_loader.py", "sitecustomize.py"]
    library = bundle.standard_library() | dict.fromkeys(paths, b"rewritten = True")
    with pytest.raises(BuildError) as failure:
        library_edits.edited(library)
    assert [path for path in paths if path not in str(failure.value)] == []
    monkeypatch.setenv("PELUANG_WITHOUT", "asyncio packages zipimport")
    assert {library_edits.edited(library)[path] for path in paths} == {b"rewritten = True"}


def test_a_build_is_reproducible_and_compiles_only_what_changed(site_files, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "cache_folder", lambda: tmp_path)
    assert site.assemble("https://example.org/club/tools") == site_files
    monkeypatch.setattr(bundle, "run_in_pyodide", lambda *_: pytest.fail("It compiled again."))
    assert bundle.bundles(bundle.app_sources())["main"] in site_files.values()


@pytest.mark.parametrize(
    ("line", "missing"),
    [
        ("import no_such_module", "no_such_module"),
        ("import asyncio; asyncio.Queue()", "Queue"),
        ("b''.decode('koi8-r')", "koi8-r"),
    ],
)
def test_what_is_not_shipped_fails_the_build_even_inside_a_function(tmp_path, monkeypatch, line, missing):
    monkeypatch.setattr(bundle, "cache_folder", lambda: tmp_path)
    with pytest.raises(BuildError, match=missing):
        bundle.bundles({"a_tool.py": f"def later():\n    {line}\n".encode()})
