"""Coin tosses and their tally."""

from peluang.errors import Message

NAME = Message("Coin toss")
TITLE = Message("Flip a coin: heads or tails")
SUMMARY = Message("Toss up to ten coins, and watch your tally close in on the exact odds.")
