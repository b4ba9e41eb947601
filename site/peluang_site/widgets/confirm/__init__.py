"""A question before something is deleted."""
