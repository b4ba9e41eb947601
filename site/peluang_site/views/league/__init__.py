"""What the league page shows."""
