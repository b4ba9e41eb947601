"""Door prizes. The arisan is an occasion of this tool."""

from peluang.errors import Message

NAME = Message("Door prizes")
TITLE = Message("Door prize and lucky draw for an event")
SUMMARY = Message("Draw an evening’s prizes from names or coupons, on a big screen and with a record.")
