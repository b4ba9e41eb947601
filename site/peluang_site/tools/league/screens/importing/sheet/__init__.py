"""The sheet as it was read. Few visits need this, so it is in the extra pack."""
