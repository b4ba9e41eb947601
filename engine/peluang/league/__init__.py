"""A poker league: its nights, points and standings."""
