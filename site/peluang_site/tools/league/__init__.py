"""The poker league."""

from peluang.errors import Message

NAME = Message("Poker league")
SUMMARY = Message("Enter each night or import your sheet, and post the standings.")
