"""Random numbers."""

from peluang.errors import Message

NAME = Message("Random numbers")
SUMMARY = Message("One number or ten thousand, from any range, with or without repeats.")
