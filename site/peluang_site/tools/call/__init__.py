"""Calling on pupils, with nobody twice until all have been called."""

from peluang.errors import Message

NAME = Message("Call on a pupil")
TITLE = Message("Random student picker with no repeats")
SUMMARY = Message("One tap calls the next pupil. Nobody is called twice until everyone has had a turn.")
