"""The blind timer: a league's live night, with no league."""

from peluang.errors import Message

NAME = Message("Blind timer")
TITLE = Message("Poker blind timer and tournament clock")
SUMMARY = Message("A poker clock that starts with one tap. Add players, seats and prizes while it runs.")
