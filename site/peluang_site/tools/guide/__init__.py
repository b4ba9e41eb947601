"""The guide to probability."""

from peluang.errors import Message

NAME = Message("Guide to probability")
TITLE = Message("Probability explained with coins and dice")
SUMMARY = Message("Streaks, sixes and fair decisions, with calculators and experiments to try.")
