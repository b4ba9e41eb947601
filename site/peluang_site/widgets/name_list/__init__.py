"""The list of people that Teams, Wheel and the draws work on."""
