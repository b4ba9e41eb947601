"""The standings and the list of nights."""
