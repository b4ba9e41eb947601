"""Importing a club's sheet."""
