"""Plinko for play coins."""

from peluang.errors import Message

NAME = Message("Plinko")
TITLE = Message("Free Plinko with play coins")
SUMMARY = Message("Drop a ball for play coins, and follow every step of its exact payout.")
