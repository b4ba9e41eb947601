"""Splitting a list into teams."""

from peluang.errors import Message

NAME = Message("Teams")
SUMMARY = Message("Paste a list and get even teams, with the captains spread fairly.")
