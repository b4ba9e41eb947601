"""Splitting a list into teams."""

from peluang.errors import Message

NAME = Message("Groups and teams")
TITLE = Message("Random group and team generator")
SUMMARY = Message(
    "Paste the names and get even groups, with boys and girls mixed and new partners each time."
)
