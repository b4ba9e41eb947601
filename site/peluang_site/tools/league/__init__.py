"""The poker league."""

from peluang.errors import Message

NAME = Message("Poker league")
TITLE = Message("Poker league standings and points")
SUMMARY = Message("Enter each night or import your sheet, and post the standings.")
