"""What goes into the memory snapshot: the modules that never touch the page."""

import gc
import sys
import zipimport
from importlib import import_module


def _needs_a_page(module: str) -> bool:
    """Whether it may hold JavaScript objects, which a snapshot cannot carry over."""
    if module.startswith("peluang_site."):
        only_draws = module.startswith("peluang_site.views") or module.endswith(".view")
        return not only_draws
    return module.startswith("pyscript")


def preload() -> None:
    """Import all of the main bundle that can go into a snapshot."""
    archive = next(path for path in sys.path if path.endswith(".zip"))
    for module in zipimport.zipimporter(archive).get_data("modules.txt").decode().split():
        if not _needs_a_page(module):
            import_module(module)
    gc.collect()
    gc.freeze()  # All of this lives for the whole visit, so later collections can pass it by.
