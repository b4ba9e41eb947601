"""The wheel's slices, which run clockwise from the pointer on the right."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from peluang import wheel
from peluang.names import Entry
from peluang.text import shortened
from peluang_site.views.language import _, number
from peluang_site.views.markup import Node, h, table
from peluang_site.views.odds import precise_percent
from peluang_site.widgets.name_list.view import EXAMPLE

RADIUS = 100
_NARROWEST_LABEL = 1 / 110
_EM_PER_LETTER = 0.58


def _rim(turn: float) -> str:
    return f"{RADIUS * math.cos(math.tau * turn):.5f} {RADIUS * math.sin(math.tau * turn):.5f}"


def _labels(entries: Sequence[Entry], slices: Sequence[tuple[float, float]]) -> Iterator[Node]:
    for (name, _weight), (start, end) in zip(entries, slices, strict=True):
        if end - start >= _NARROWEST_LABEL:
            narrows = 1.1 / (math.tau * (end - start))  # In ems from the hub: too narrow for a line of text.
            length = _EM_PER_LETTER * len(name)
            size = min(12, 250 * (end - start), max(4.8, min(89 / (length + narrows), 73 / length)))
            text = shortened(name, int((89.01 - max(16, size * narrows)) / (_EM_PER_LETTER * size)))
            yield h("text", text, x=89, font_size=size, transform=f"rotate({180 * (start + end):.3f})")


def face(entries: Sequence[Entry] = tuple(map(Entry, EXAMPLE))) -> list[Node]:
    slices = [(float(start), float(end)) for start, end in wheel.slices([e.weight for e in entries] or [1])]
    paths = []
    for at, (start, end) in enumerate(slices):
        # Two arcs, since one cannot draw a whole circle.
        arcs = "".join(f"A{RADIUS} {RADIUS} 0 0 1 {_rim(turn)}" for turn in ((start + end) / 2, end))
        meets_the_first = at == len(slices) - 1 and at % 8 == 0
        paths.append(h(f"path.colour-{3 if meets_the_first else at % 8}", d=f"M0 0L{_rim(start)}{arcs}z"))
    return [*paths, *_labels(entries, slices[: len(entries)])]


def chances(entries: Sequence[Entry]) -> Node:
    total = sum(entry.weight for entry in entries)
    shown = {
        weight: (number(weight), precise_percent(Fraction(weight, total)))
        for weight in {e.weight for e in entries}
    }
    rows = [(name, *shown[weight]) for name, weight in entries]
    return table(_("Each entry’s chance"), [_("Name"), _("Weight"), _("Chance")], rows)
