"""Curves and multipliers, as the player reads them."""

from fractions import Fraction

from peluang.plinko.rules import Curve
from peluang_site.views.language import _, number

NOTHING = "–"


def curve_name(curve: Curve) -> str:
    """What the player calls a curve."""
    names = {Curve.LINEAR: _("Linear"), Curve.QUADRATIC: _("Quadratic"), Curve.CUBIC: _("Cubic")}
    return names[curve]


def times(multiplier: Fraction, decimals: int = 2) -> str:
    """A multiplier as text, such as "×1.25"."""
    return "×" + number(multiplier, decimals)
