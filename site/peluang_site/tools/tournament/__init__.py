"""A tournament, from the draw to the champion."""

from peluang.errors import Message

NAME = Message("Tournament bracket")
TITLE = Message("Tournament bracket and fixture maker")
SUMMARY = Message("A fair draw, the fixtures, the scores and the table, for a knockout, a league or groups.")
