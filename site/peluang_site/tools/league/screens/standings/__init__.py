"""The standings, and the ways to post them."""
