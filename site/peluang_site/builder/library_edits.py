"""Edits to the standard library, so that starting Pyodide does not import what a browser never calls."""

import re

from peluang_site.builder.common import SITE, BuildError, Files, fingerprint, read_files

# Short modules of ours, each of which takes the place of the library's at the same path.
STAND_INS = SITE / "builder/in_pyodide/stand_ins"
# What is left of asyncio has futures, tasks and locks, but no sockets, processes or loop of its own.
_ASYNCIO = b"""
from .coroutines import *
from .events import *
from .events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
from .exceptions import *
from .futures import *
from .locks import *
from .tasks import *
from .timeouts import *
run = None  # Pyodide puts its own here.
"""
# The fingerprint of each module that we replace whole, as it was when its stand-in was last compared with it.
_REPLACED = {
    "_pyodide/_base.py": "da0c05f72280",
    "_pyodide/docstring.py": "12c972a55298",
    "asyncio/__init__.py": "a3b6d13b0bb2",
    "inspect.py": "170612e0b0da",
    "pyodide/_package_loader.py": "7a4c23b824af",
    "pyodide/code.py": "3ba515151867",
}
# In each file, the modules to import only when they are used. The site uses none of them.
_IMPORTED_ON_USE = {
    "asyncio/events.py": ("signal", "socket", "subprocess", "threading"),
    "asyncio/futures.py": ("logging",),
    "concurrent/futures/_base.py": ("logging", "threading"),
}
# In each file, texts and what takes their place.
_EDITS = {
    # The first three are default arguments of methods that Pyodide's loop does not have.
    "asyncio/events.py": {
        b"socket.AF_UNSPEC,": b"0,",
        b"socket.AI_PASSIVE,": b"1,",
        b"subprocess.PIPE": b"-1",
        b"import sys\n": b"import sys, _thread\n",
        b"threading.local": b"_thread._local",
        b"threading.Lock": b"_thread.allocate_lock",
    },
    "asyncio/futures.py": {b"logging.DEBUG - 1": b"9"},
    "asyncio/mixins.py": {
        b"import threading": b"import _thread",
        b"threading.Lock": b"_thread.allocate_lock",
    },
    # Only `as_completed` needs queues.
    "asyncio/tasks.py": {b"from . import queues\n": b""},
    # Only a future of a thread pool logs, and there are no threads.
    "concurrent/futures/_base.py": {b'logging.getLogger("concurrent.futures")': b"None"},
    # Deprecated names bring in pathlib, tempfile, shutil and random.
    "importlib/abc.py": {
        b"from .resources import abc as _resources_abc\n": b"",
        b"if name in _resources_abc.__all__:": b"if False:",
    },
    # We give no JavaScript function a signature. This is the one that it works out for all the others.
    "_pyodide/jsbind.py": {
        b"from inspect import (\n    Parameter,\n    getattr_static,\n    isclass,\n": b"",
        b"    iscoroutinefunction,\n    ismethod,\n    signature,\n)\n": b"",
        b"no_default = Parameter.empty": b"no_default = object()",
        b"func_to_sig_inner(_default_sig_stencil, None)": (
            b"JsFuncSignature(_default_sig_stencil, False, 0, (), (), py2js_default,"
            b" (), (), (), py2js_default, js2py_default_call_result)"
        ),
    },
}


def _does_not_fit(path: str) -> BuildError:
    return BuildError(f"{path} has changed in this Pyodide. Bring library_edits.py up to date.")


def _imported_on_use(source: bytes, module: str, path: str) -> bytes:
    """Return a source without `import module`, and with an import at each use of it."""
    source, count = re.subn(rf"(?m)^ *import {module}\n".encode(), b"", source)
    if not count:
        raise _does_not_fit(path)
    return re.sub(rf"(?<![\w.]){module}\.(?=\w)".encode(), f"__import__('{module}').".encode(), source)


def _stand_ins_for(library: Files) -> Files:
    """Return our stand-ins, if each module that they replace is the one that they were written for."""
    stand_ins = read_files(STAND_INS, "**/*.py") | {"asyncio/__init__.py": _ASYNCIO}
    for path in sorted({*_REPLACED, *(stand_ins.keys() & library.keys())}):
        found = fingerprint({path: library.get(path, b"")})
        if found != _REPLACED.get(path):
            raise BuildError(
                f"{path} has changed in this Pyodide. "
                f"Compare our stand-in with it, then set its fingerprint in library_edits.py to {found}."
            )
    return stand_ins


def edited(library: Files) -> Files:
    """Return the library with these edits. One that no longer fits fails the build."""
    files = library | _stand_ins_for(library)
    for path, edits in _EDITS.items():
        for old, new in edits.items():
            if old not in files.get(path, b""):
                raise _does_not_fit(path)
            files[path] = files[path].replace(old, new)
    for path, modules in _IMPORTED_ON_USE.items():
        for module in modules:
            files[path] = _imported_on_use(files.get(path, b""), module, path)
    return files
