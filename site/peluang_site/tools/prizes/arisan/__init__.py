"""An arisan (Malay: main kutu): door prizes whose prizes are monthly meetings, with dues."""

from peluang.errors import Message

NAME = Message("Arisan")
TITLE = Message("Arisan draw and dues book")
SUMMARY = Message(
    "Draw each month’s winner, tick who has paid, and post it to the group. No notebook needed."
)
