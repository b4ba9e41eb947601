"""Entering a night."""
