"""Writing a points formula, with its preview and its checker."""
