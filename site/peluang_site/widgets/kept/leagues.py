"""Leagues, on IndexedDB."""

from peluang.league import formats
from peluang_site.loop.shelves import Kind

LEAGUES = Kind("leagues", formats.loads, formats.dumps)
