"""The wheel of names."""

from peluang.errors import Message

NAME = Message("Wheel of names")
TITLE = Message("Wheel of names: spin a random name picker")
SUMMARY = Message("Type the names, spin, and get a random winner. It decides what to eat, too.")
