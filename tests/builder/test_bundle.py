import gzip

import pytest

from peluang_site.builder import bundle, site
from peluang_site.builder.common import BuildError


def packs(site_files):
    return {
        path.rpartition("/")[2]: bundle.unzipped(gzip.decompress(content))
        for path, content in site_files.items()
        if path.endswith(".pack")
    }


def test_bundles_hold_bytecode_and_rare_modules_come_second(site_files):
    main, extra = packs(site_files)["main.pack"], packs(site_files)["extra.pack"]
    assert [name for name in main | extra if not name.endswith(".pyc")] == ["modules.txt"]
    assert {"zipfile/__init__.pyc", "csv.pyc", "encodings/cp437.pyc"} <= extra.keys() - main.keys()


def test_a_build_is_reproducible_and_compiles_only_what_changed(site_files, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "cache_folder", lambda: tmp_path)
    assert site.assemble("https://example.org/club/tools") == site_files
    monkeypatch.setattr(bundle, "run_in_pyodide", None)
    assert site.assemble("https://example.org/club/tools") == site_files


def test_a_missing_import_fails_the_build_even_inside_a_function(tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "cache_folder", lambda: tmp_path)
    with pytest.raises(BuildError, match="no_such_module"):
        bundle.bundles({"a_tool.py": b"def later():\n    import no_such_module\n"})
