"""Dice rolls and their odds."""

from peluang.errors import Message

NAME = Message("Dice")
TITLE = Message("Dice roller with exact odds")
SUMMARY = Message("Roll anything from one d6 to 4d6kh3, and see how lucky that roll was.")
