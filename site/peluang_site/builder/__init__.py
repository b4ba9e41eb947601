"""Runs in CPython: assembles and previews the site."""
