"""Runs inside Pyodide: pytest on the shipped bytecode, refusing any import that visitors would not have."""

import builtins
import sys
from pathlib import Path

sys.path += ["/job/packages", "/job/tests"]
SHIPPED = {*Path("shipped.txt").read_text().split(), *sys.builtin_module_names}
real_import = builtins.__import__


def caused_by_the_engine(frame):
    """Whether the engine is nearer on the stack than any test, or pytest itself."""
    while frame and not frame.f_code.co_filename.startswith("/job/"):
        if frame.f_code.co_filename.startswith("peluang/"):
            return True
        frame = frame.f_back
    return False


def is_in_the_library(name):
    """Whether a loaded module came from the library's zip."""
    spec = getattr(sys.modules.get(name), "__spec__", None)
    origin = getattr(spec, "origin", None)
    return origin is not None and ".zip/" in origin


def guarded_import(name, globals=None, locals=None, fromlist=(), level=0):
    """Import as usual, but fail if the engine needs a module that is not shipped."""
    module = real_import(name, globals, locals, fromlist, level)
    is_relative = level > 0
    if is_relative or name in SHIPPED:
        return module
    if is_in_the_library(name) and caused_by_the_engine(sys._getframe(1)):
        raise AssertionError(f"{name} is not in the bundles")
    return module


import pytest  # noqa: E402 - it is on the path only now

builtins.__import__ = guarded_import
options = ["-q", "--capture=sys", "--import-mode=importlib", "--assert=plain", "--tb=short"]
options += ["-m", "not long_walk", "-o", "markers=long_walk"]
status = pytest.main([*options, "-p", "no:cacheprovider", "-p", "no:faulthandler", "tests/engine"])
assert status == 0, "the engine's tests failed in Pyodide"
