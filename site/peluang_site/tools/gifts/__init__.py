"""A gift exchange in which nobody knows the pairs, not even the organiser."""

from peluang.errors import Message

NAME = Message("Secret Santa")
TITLE = Message("Secret Santa name draw")
SUMMARY = Message(
    "Draw who gives a gift to whom, with couples kept apart. Not even the organiser sees the pairs."
)
