"""Reads the sheet that a club already has: `grids` → `layout` → `gathering` → `reading`."""
