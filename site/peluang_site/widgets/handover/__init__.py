"""Carrying a list from one tool to the next."""
