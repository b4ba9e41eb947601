"""What goes into the two bundles, and when they are compiled."""

import gzip

import pytest

from peluang_site.builder import bundle, site
from peluang_site.builder.common import BuildError


def names_in(pack, site_files):
    (content,) = [content for path, content in site_files.items() if path.endswith(f"/{pack}")]
    return set(bundle.unzipped(gzip.decompress(content)))


def test_bundles_hold_only_bytecode(site_files):
    names = names_in("main.pack", site_files) | names_in("extra.pack", site_files)
    assert [name for name in names if not name.endswith(".pyc")] == ["modules.txt"]


@pytest.mark.parametrize("name", ["zipfile/__init__.pyc", "encodings/cp437.pyc"])
def test_rare_modules_come_second(site_files, name):
    assert name not in names_in("main.pack", site_files)
    assert name in names_in("extra.pack", site_files)


def test_csv_comes_first_since_exports_need_it(site_files):
    assert "csv.pyc" in names_in("main.pack", site_files)


def test_a_build_is_reproducible_and_compiles_only_what_changed(site_files, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "cache_folder", lambda: tmp_path)
    assert site.assemble("https://example.org/club/tools") == site_files
    monkeypatch.setattr(bundle, "run_in_pyodide", lambda *_: pytest.fail("It compiled again."))
    assert site.assemble("https://example.org/club/tools") == site_files


def test_a_missing_import_fails_the_build_even_inside_a_function(tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "cache_folder", lambda: tmp_path)
    with pytest.raises(BuildError, match="no_such_module"):
        bundle.bundles({"a_tool.py": b"def later():\n    import no_such_module\n"})
