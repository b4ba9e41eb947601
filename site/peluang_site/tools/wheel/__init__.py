"""The wheel of names."""

from peluang.errors import Message

NAME = Message("Wheel")
SUMMARY = Message("Spin for a name. Each slice is exactly as large as its chance.")
