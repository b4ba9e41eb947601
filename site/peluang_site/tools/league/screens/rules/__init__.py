"""A league's name and scoring."""
