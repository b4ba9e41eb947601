"""We load no packages, so only what Pyodide reads as it starts is here."""

import sys
from collections import UserString
from importlib import import_module

# Making a snapshot checks that Python holds this object, as the real module does.
LOADED_PACKAGES = import_module("pyodide_js").loadedPackages

# Pyodide's JavaScript calls `__str__` on these, which a plain string loses on its way there.
DSO_DIR = UserString("/usr/lib")
SITE_PACKAGES = UserString("/lib/python{}.{}/site-packages".format(*sys.version_info))


def init_loaded_packages() -> None:
    """Do nothing: there are no packages to record."""
