"""Plinko for play coins, with exact payouts."""

from peluang.plinko.odds import outlook
from peluang.plinko.rules import Curve, multiplier, score

__all__ = ["Curve", "multiplier", "outlook", "score"]
