"""The engine's tests pass on the interpreter and the bytecode that visitors get."""

import gzip
import re
import shutil
from importlib.util import find_spec
from pathlib import Path

from peluang_site.builder import bundle

HERE = Path(__file__).parent
PYTEST_PACKAGES = ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments")
# These need libraries that Pyodide does not have.
CPYTHON_ONLY = shutil.ignore_patterns("conftest.py", "*_properties.py", "*_oracle.py", "__pycache__")


def write_library(folder):
    """Write every pack as one zip, with the rest of the standard library for pytest's sake."""
    shipped = {}
    for pack in bundle.bundles(bundle.app_sources()).values():
        shipped |= bundle.unzipped(gzip.decompress(pack))
    # With all in one zip, the finder of packs is not installed.
    rest = {path: text for path, text in bundle.library_sources().items() if path + "c" not in shipped}
    del shipped["inspect.pyc"]  # Ours is too short for pytest. The engine does not import it.
    rest["inspect.py"] = bundle.standard_library()["inspect.py"]
    (folder / "library.zip").write_bytes(bundle.zipped(rest | shipped))
    (folder / "shipped.txt").write_text("\n".join(bundle.module_name(path) for path in shipped))


def copy_pytest(folder):
    for name in PYTEST_PACKAGES:
        package = Path(find_spec(name).origin).parent
        shutil.copytree(package, folder / name, ignore=CPYTHON_ONLY)
    shutil.copy(find_spec("py").origin, folder)


def test_the_engine_passes_its_tests_as_shipped(tmp_path):
    write_library(tmp_path)
    copy_pytest(tmp_path / "packages")
    shutil.copytree(HERE.parent, tmp_path / "tests", ignore=CPYTHON_ONLY)
    shutil.copy(HERE / "run_engine_tests.py", tmp_path)
    run = bundle.run_in_pyodide(tmp_path, "library.zip", "run_engine_tests.py")
    assert run.returncode == 0, (run.stdout + run.stderr)[-5000:]
    assert re.search(r"\d+ passed", run.stdout)
