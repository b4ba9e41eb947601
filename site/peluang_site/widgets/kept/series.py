"""Door prizes and arisan, on IndexedDB."""

from peluang.prizes import formats
from peluang_site.loop.shelves import Kind

SERIES = Kind("series", formats.loads, formats.dumps)
