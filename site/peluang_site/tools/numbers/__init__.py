"""Random numbers."""

from peluang.errors import Message

NAME = Message("Random numbers")
TITLE = Message("Random number generator")
SUMMARY = Message("One number or ten thousand, from any range, with or without repeats.")
