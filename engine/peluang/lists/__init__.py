"""A list of people as Teams, Wheel and the draws share it, and as a device keeps it."""
