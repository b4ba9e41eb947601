"""All that this device keeps."""

from peluang.errors import Message

NAME = Message("Your data")
TITLE = Message("Your data and backups")
SUMMARY = Message("See what is kept on this device, and back it all up in one file.")
