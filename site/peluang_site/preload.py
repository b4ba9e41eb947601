"""What goes into the memory snapshot: the app and every page, imported but not started."""

import gc
from importlib import import_module

from peluang_site import pack_finder


def preload() -> None:
    """Import every module but the file readers. None may read the page or draw a value as it is imported."""
    pack_finder.install()
    import_module("peluang_site.app")
    for module, pack in pack_finder.PACK_OF.items():
        if pack != "extra":
            import_module(module)
    # Plinko's first view counts all its odds, and the counts are cached.
    plinko = import_module("peluang_site.tools.plinko.update").PROGRAM
    plinko.view(plinko.first)
    gc.collect()
    gc.freeze()  # All of this lives for the whole visit, so later collections can pass it by.
