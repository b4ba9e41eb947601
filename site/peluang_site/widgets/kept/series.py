"""The visit's door prizes and arisan."""

from peluang.prizes import formats
from peluang.storage.keeping import Collection
from peluang_site.browser import database, events, saving


class SeriesState:
    """Every series, on IndexedDB."""

    def __init__(self) -> None:
        store = database.Database("peluang.series", "series")
        self.saved = Collection(store, formats.loads, formats.dumps)
        self.last_open: str | None = None
        saving.keep_saved(self.saved, store)
        self.loading = events.spawn(self.saved.load())
