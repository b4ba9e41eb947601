"""The pack of file readers, which is fetched when a visit first needs it."""

from importlib import import_module

from pyodide.ffi import JsException
from pyscript import window

from peluang.errors import InputError
from peluang.slicing import slices, work


async def load_extra() -> None:
    """Fetch the readers, and import them a few at a time: all at once would stall the page."""
    await _fetch_extra()
    pack_of = import_module("peluang_packs").PACK_OF  # The build writes this.
    modules = [name for name, pack in pack_of.items() if pack == "extra"]
    readers = [name for name in modules if not name.startswith("peluang_site.")]
    await slices.finish(work.each(import_module, readers))


async def _fetch_extra() -> None:
    try:
        await window.peluangFetchPacks("extra")
    except JsException as error:
        if "404" in str(error):  # A new build has taken the place of the one that this page runs on.
            raise InputError("Peluang has been updated. Reload the page, and try again.") from None
        raise InputError(
            "This part of the site could not be loaded. Check your connection, and try again."
        ) from None
