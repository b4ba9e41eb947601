"""A seating plan: the list and the keep-apart rules of Teams, in a room of desks."""

from peluang.errors import Message

NAME = Message("Seating plan")
TITLE = Message("Random classroom seating chart maker")
SUMMARY = Message("Shuffle the class into its desks, with some pupils in front and some kept apart.")
