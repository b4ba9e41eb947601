"""Edits to the standard library, so that starting Pyodide does not import what a browser never calls."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from peluang_site.builder.common import SITE, BuildError, Files, fingerprint, is_left_out, read_files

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


class Group(NamedTuple):
    """Edits that work only together. docs/start-up.md says what each group buys."""

    # Modules that we replace whole, each with its fingerprint from when our stand-in was compared with it.
    replaced: Mapping[str, str] = {}
    # In each file, texts and what takes their place.
    texts: Mapping[str, Mapping[bytes, bytes]] = {}
    # In each file, modules to import only if they are used. The site uses none of them.
    imported_on_use: Mapping[str, tuple[str, ...]] = {}


GROUPS = {
    "asyncio": Group(
        replaced={"asyncio/__init__.py": "a3b6d13b0bb2"},
        texts={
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
        },
        imported_on_use={
            "asyncio/events.py": ("signal", "socket", "subprocess", "threading"),
            "asyncio/futures.py": ("logging",),
            "concurrent/futures/_base.py": ("logging", "threading"),
        },
    ),
    "inspect": Group(
        replaced={
            "inspect.py": "170612e0b0da",
            "_pyodide/_base.py": "da0c05f72280",
            "_pyodide/docstring.py": "12c972a55298",
            "pyodide/code.py": "3ba515151867",
        },
        texts={
            # We give no JavaScript function a signature. This is the one that it works out for the others.
            "_pyodide/jsbind.py": {
                b"from inspect import (\n    Parameter,\n    getattr_static,\n    isclass,\n": b"",
                b"    iscoroutinefunction,\n    ismethod,\n    signature,\n)\n": b"",
                b"no_default = Parameter.empty": b"no_default = object()",
                b"func_to_sig_inner(_default_sig_stencil, None)": (
                    b"JsFuncSignature(_default_sig_stencil, False, 0, (), (), py2js_default,"
                    b" (), (), (), py2js_default, js2py_default_call_result)"
                ),
            },
        },
    ),
    "packages": Group(replaced={"pyodide/_package_loader.py": "7a4c23b824af"}),
    "importlib": Group(
        texts={
            # Deprecated names bring in pathlib, tempfile, shutil and random.
            "importlib/abc.py": {
                b"from .resources import abc as _resources_abc\n": b"",
                b"if name in _resources_abc.__all__:": b"if False:",
            },
        },
    ),
    "zipimport": Group(replaced={"sitecustomize.py": "dc664c5aaa39"}),
}


def _apply(group: Group, files: Files, stand_ins: Files) -> list[str]:
    """Make a group's edits in `files`, and return what did not fit."""
    misfits = []
    for path, expected in group.replaced.items():
        found = fingerprint({path: files.get(path, b"")})
        if found != expected:
            misfits.append(f"{path} has changed: compare our stand-in, then set its fingerprint to {found}")
        files[path] = stand_ins[path]
    for path, texts in group.texts.items():
        for old, new in texts.items():
            if old not in files.get(path, b""):
                misfits.append(f"{path} no longer has {old.decode()!r}")
            files[path] = files.get(path, b"").replace(old, new)
    for path, modules in group.imported_on_use.items():
        for module in modules:
            source, count = re.subn(rf"(?m)^ *import {module}\n".encode(), b"", files.get(path, b""))
            if not count:
                misfits.append(f"{path} no longer imports {module}")
            use = rf"(?<![\w.]){module}\.(?=\w)".encode()
            files[path] = re.sub(use, f"__import__('{module}').".encode(), source)
    return misfits


def edited(library: Files) -> Files:
    """Return the library with these edits. If some no longer fit, the build fails and lists them all."""
    stand_ins = read_files(STAND_INS, "**/*.py") | {"asyncio/__init__.py": _ASYNCIO}
    files = library | {"pyscript.py": stand_ins["pyscript.py"]}
    misfits = []
    for name, group in GROUPS.items():
        if not is_left_out(name):
            misfits += [f"\n  {name}: {misfit}" for misfit in _apply(group, files, stand_ins)]
    if misfits:
        raise BuildError("library_edits.py does not fit this Pyodide." + "".join(misfits))
    return files
