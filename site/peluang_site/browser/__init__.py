"""Runs in Pyodide: one module a browser concern, and one a page under `pages`."""
