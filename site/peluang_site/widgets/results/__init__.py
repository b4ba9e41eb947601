"""Names as a result: team cards, a ranked list, and the same as text."""
