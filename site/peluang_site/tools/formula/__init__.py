"""The points formula workbench, as a page of its own."""

from peluang.errors import Message

NAME = Message("Points formula")
TITLE = Message("Poker league points formula tester")
SUMMARY = Message("Try a scoring formula on every place, and find its mistakes before the season.")
