"""Amidakuji."""

from peluang.errors import Message

NAME = Message("Amidakuji")
TITLE = Message("Amidakuji: the ghost leg ladder game")
SUMMARY = Message("Follow the ladder to see who wins, who goes first or who buys the coffee.")
