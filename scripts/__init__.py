"""Chores for maintainers, run through make."""
