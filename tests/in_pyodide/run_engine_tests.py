"""Runs inside Pyodide: pytest on the shipped bytecode, refusing any import that visitors would not have."""

import builtins
import sys
from pathlib import Path

sys.path += ["/job/packages", "/job/tests"]
SHIPPED = {*Path("shipped.txt").read_text().split(), *sys.builtin_module_names}
real_import = builtins.__import__


def caused_by_the_engine(frame):
    while frame and not frame.f_code.co_filename.startswith("/job/"):
        if frame.f_code.co_filename.startswith("peluang/"):
            return True
        frame = frame.f_back
    return False


def guarded_import(name, globals=None, locals=None, fromlist=(), level=0):
    module = real_import(name, globals, locals, fromlist, level)
    origin = getattr(getattr(sys.modules.get(name), "__spec__", None), "origin", None) or ""
    if not level and ".zip/" in origin and name not in SHIPPED and caused_by_the_engine(sys._getframe(1)):
        raise AssertionError(f"{name} is not in the bundles")
    return module


import pytest  # noqa: E402

builtins.__import__ = guarded_import
options = ["-q", "--capture=sys", "--import-mode=importlib", "--assert=plain", "--tb=short"]
status = pytest.main([*options, "-p", "no:cacheprovider", "-p", "no:faulthandler", "tests/engine"])
assert status == 0, "the engine's tests failed in Pyodide"
