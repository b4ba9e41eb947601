"""Dice as they lie on the table."""
