"""The roster, and a player's own page."""
