"""Standings opened from a read-only link."""
