"""The list of leagues."""
