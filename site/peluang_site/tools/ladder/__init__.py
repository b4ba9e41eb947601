"""Amidakuji."""

from peluang.errors import Message

NAME = Message("Amidakuji")
SUMMARY = Message("Follow the ladder to see who wins, who goes first or who buys the coffee.")
