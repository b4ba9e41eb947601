"""What goes into the memory snapshot: the modules that never touch the page."""

import gc
import sys
import zipimport
from importlib import import_module

# These hold JavaScript objects, which a snapshot cannot carry over.
NEEDS_A_PAGE = ("peluang_site.ui.", "pyscript")


def preload() -> None:
    bundle = zipimport.zipimporter(next(path for path in sys.path if path.endswith(".zip")))
    for name in bundle.get_data("modules.txt").decode().split():
        if not name.startswith(NEEDS_A_PAGE):
            import_module(name)
    gc.collect()
    gc.freeze()  # All of this lives for the whole visit, so later collections can pass it by.
