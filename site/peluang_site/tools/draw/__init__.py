"""Sealed draws."""

from peluang.errors import Message

NAME = Message("Sealed draw")
SUMMARY = Message("A raffle that the host cannot rig and everyone in the chat can check.")
