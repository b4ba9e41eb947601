"""Sharing a tool's address, and the code that embeds it."""
