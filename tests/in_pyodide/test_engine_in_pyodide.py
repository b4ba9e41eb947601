import gzip
import re
import shutil
from importlib.util import find_spec
from pathlib import Path

from peluang_site.builder import bundle

HERE = Path(__file__).parent
PACKAGES = ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments")
# These need libraries that Pyodide does not have.
CPYTHON_ONLY = shutil.ignore_patterns("conftest.py", "*_properties.py", "*_oracle.py", "__pycache__")


def test_the_engine_passes_its_tests_as_shipped(tmp_path):
    shipped = {}
    for pack in bundle.bundles(bundle.app_sources()).values():
        shipped |= bundle.unzipped(gzip.decompress(pack))
    rest = {path: text for path, text in bundle.library_sources().items() if path + "c" not in shipped}
    (tmp_path / "library.zip").write_bytes(bundle.zipped(rest | shipped))
    (tmp_path / "shipped.txt").write_text("\n".join(map(bundle.module_name, shipped)))
    for name in PACKAGES:
        shutil.copytree(
            Path(find_spec(name).origin).parent, tmp_path / "packages" / name, ignore=CPYTHON_ONLY
        )
    shutil.copy(find_spec("py").origin, tmp_path / "packages")
    shutil.copytree(HERE.parent, tmp_path / "tests", ignore=CPYTHON_ONLY)
    shutil.copy(HERE / "run_engine_tests.py", tmp_path)
    run = bundle.run_in_pyodide(tmp_path, "library.zip", "run_engine_tests.py")
    assert run.returncode == 0, (run.stdout + run.stderr)[-5000:]
    assert re.search(r"\d+ passed", run.stdout)
