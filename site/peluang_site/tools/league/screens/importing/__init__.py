"""Importing a club's sheet. What needs the file readers is in `sheet/`, which is fetched with them."""
