"""Sealed draws."""

from peluang.errors import Message

NAME = Message("Sealed draw")
TITLE = Message("A giveaway draw that anyone can check")
SUMMARY = Message("A raffle that the host cannot rig and everyone in the chat can check.")
