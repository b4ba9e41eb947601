"""The home page. It is built like a tool, but no menu lists it."""
