"""Throwing many times, with what came up shown over the exact odds."""
