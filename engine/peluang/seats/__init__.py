"""A class in the seats of its room."""
