"""The wheel's slices, which run clockwise from the pointer on the right.

Angles are in turns, from 0 to 1. Lengths are in the SVG's units, measured from the centre.
"""

import math
from collections.abc import Sequence
from fractions import Fraction

from peluang import wheel
from peluang.names.model import Entry
from peluang.text import shortened
from peluang_site.views.language import _, number
from peluang_site.views.markup import Node, h, table
from peluang_site.views.odds import precise_percent
from peluang_site.widgets.results.view import COLOURS

RADIUS = 100
# For a last slice that would have the colour of the first, which it touches.
_SPARE_COLOUR = 3

# A label runs along its slice, from clear of the hub to just inside the rim.
_LABEL_START = 16
_LABEL_END = 89
_NARROWEST_LABELLED_SLICE = 1 / 200
_NARROWEST_LEGIBLE_SLICE = 1 / 40
_EM_PER_LETTER = 0.58
_LINE_HEIGHT = 1.1
_LARGEST_FONT = 12
# A long name shrinks down to this size, and is then cut short.
_SMALLEST_FONT_FOR_LENGTH = 4.8
# A thin slice holds a font of no more than its angle times this.
_FONT_PER_TURN = 250
# Keeps a rounding error from cutting a name that fits exactly.
_SLACK = 0.01


def _point_on_rim(turn: float) -> str:
    x = RADIUS * math.cos(math.tau * turn)
    y = RADIUS * math.sin(math.tau * turn)
    return f"{x:.5f} {y:.5f}"


def _slice_path(start: float, end: float) -> str:
    """The SVG path of a slice. It has two arcs, since one cannot draw a whole circle."""
    middle = (start + end) / 2
    arc_to = f"A{RADIUS} {RADIUS} 0 0 1 "
    return f"M0 0L{_point_on_rim(start)}{arc_to}{_point_on_rim(middle)}{arc_to}{_point_on_rim(end)}z"


def _colour(at: int, slices: int) -> int:
    colour = at % COLOURS
    is_last = at == slices - 1
    if is_last and colour == 0:
        return _SPARE_COLOUR
    return colour


def _label(name: str, start: float, end: float) -> Node:
    """A name along the middle of its slice, as large as fits, and cut short if it must be."""
    angle = end - start
    name_ems = _EM_PER_LETTER * len(name)
    # For this many ems from the centre, the slice is too narrow for a line of text.
    tip_ems = _LINE_HEIGHT / (math.tau * angle)

    size_clear_of_tip = _LABEL_END / (name_ems + tip_ems)
    size_clear_of_hub = (_LABEL_END - _LABEL_START) / name_ems
    size_for_length = max(_SMALLEST_FONT_FOR_LENGTH, min(size_clear_of_tip, size_clear_of_hub))
    size = min(_LARGEST_FONT, _FONT_PER_TURN * angle, size_for_length)

    room = _LABEL_END + _SLACK - max(_LABEL_START, size * tip_ems)
    text = shortened(name, int(room / (_EM_PER_LETTER * size)))
    degrees = 360 * (start + end) / 2
    return h("text", text, x=_LABEL_END, font_size=size, transform=f"rotate({degrees:.3f})")


def is_legible(weight: int, total: int) -> bool:
    """Whether a slice of this weight has a label that a room can read."""
    return weight / total >= _NARROWEST_LEGIBLE_SLICE


def labels_every_slice(weights: Sequence[int]) -> bool:
    """Whether even the thinnest slice has a label that can be read as the wheel turns."""
    return is_legible(min(weights), sum(weights))


def face(entries: Sequence[Entry]) -> list[Node]:
    """The wheel's slices, then the labels of those wide enough for one. With no entries, a blank disc."""
    weights = [entry.weight for entry in entries] if entries else [1]
    slices = [(float(start), float(end)) for start, end in wheel.slices(weights)]
    paths = []
    labels = []
    for at, (start, end) in enumerate(slices):
        paths.append(h(f"path.colour-{_colour(at, len(slices))}", d=_slice_path(start, end)))
        if entries and end - start >= _NARROWEST_LABELLED_SLICE:
            labels.append(_label(entries[at].name, start, end))
    return paths + labels


def chances(entries: Sequence[Entry]) -> Node:
    """A table of each entry's weight and chance."""
    total = sum(entry.weight for entry in entries)
    # A long list has few different weights, so each is written out only once.
    figures = {}
    for weight in {entry.weight for entry in entries}:
        figures[weight] = (number(weight), precise_percent(Fraction(weight, total)))
    rows = [(name, *figures[weight]) for name, weight in entries]
    return table(_("Each entry’s chance"), [_("Name"), _("Weight"), _("Chance")], rows)
