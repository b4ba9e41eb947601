"""Small SVG charts. Marks stretch with the page while labels keep their size.

So a chart is two SVGs. The inner one holds the bars and lines: it is one unit wide for each slot and
100 units tall, and it stretches. The outer one holds the labels and dots, placed by percentages.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from peluang_site.views.language import Real, percent, short
from peluang_site.views.markup import Node, h

MAX_BARS = 150
MAX_DOTS = 40
_Y_STEPS = 4
# About how many characters of labels fit under a chart on a phone.
_X_AXIS_CHARACTERS = 26

# The y that is shown in each slot.
_Heights = Mapping[int, float]


class Series(NamedTuple):
    """A y for each whole x, shown as bars or as a line."""

    name: str
    points: Mapping[int, Real]
    line: bool = False


class Band(NamedTuple):
    """A shaded range behind the lines. With one, the y axis need not take in 0."""

    name: str
    lows: Mapping[int, Real]
    highs: Mapping[int, Real]


def divide_rounding_up(amount: int, divisor: int) -> int:
    """The quotient, rounded up. Unlike `math.ceil(amount / divisor)`, it is exact for huge numbers."""
    return (amount + divisor - 1) // divisor


def _ticks(low: float, high: float, most_steps: int, least_step: float = 0) -> list[float]:
    """Round values that cover `low` to `high`: at least two, 1, 2 or 5 times a power of ten apart."""
    rough_step = max((high - low) / most_steps, least_step)
    if rough_step == 0:
        rough_step = 1
    unit = 10.0 ** math.floor(math.log10(rough_step))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough_step)
    first = math.floor(low / step)
    last = max(math.ceil(high / step), first + 1)
    return [index * step for index in range(first, last + 1)]


class _XAxis:
    """Whole numbers in equal slots. A slot holds one number, or several if there are over `MAX_BARS`."""

    def __init__(self, xs: Sequence[int], averaged: bool) -> None:
        self.averaged = averaged
        self.low = min(xs, default=0)
        self.high = max(xs, default=0)
        self.per_slot = divide_rounding_up(self.high - self.low + 1, MAX_BARS)
        self.slots = self.slot(self.high) + 1

    def slot(self, x: int) -> int:
        """The slot that holds `x`, counted from 0."""
        return (x - self.low) // self.per_slot

    def position(self, x: int) -> str:
        """The middle of the slot that holds `x`, as a percentage from the left."""
        return f"{100 * (self.slot(x) + 0.5) / self.slots:.2f}%"

    def heights(self, points: Mapping[int, Real]) -> _Heights:
        """The tallest y in each slot, which keeps the chart's outline and scale, or else their mean."""
        if self.averaged:
            return self._means(points)
        tallest: dict[int, float] = {}
        for x, y in points.items():
            slot = self.slot(x)
            tallest[slot] = max(float(y), tallest.get(slot, -math.inf))
        return dict(sorted(tallest.items()))

    def _means(self, points: Mapping[int, Real]) -> _Heights:
        means: dict[int, float] = {}
        for x, y in sorted(points.items()):
            slot = self.slot(x)
            means[slot] = means.get(slot, 0) + float(y) / self.per_slot
        return means

    def ticks(self) -> list[int]:
        """The numbers that get a label. The longer they are, the fewer fit."""
        longest_label = len(short(max(-self.low, self.high)))
        most_steps = max(2, _X_AXIS_CHARACTERS // (longest_label + 1))
        covering = _ticks(self.low, self.high, most_steps, least_step=1)
        return [round(x) for x in covering if self.low <= x <= self.high]


class _YAxis:
    """A scale from one round value to another, which takes in all of the heights."""

    def __init__(self, all_heights: Sequence[_Heights], from_zero: bool) -> None:
        ys = [0.0] if from_zero else []
        for heights in all_heights:
            ys.extend(heights.values())
        self.ticks = _ticks(min(ys), max(ys), _Y_STEPS)
        self.bottom = self.ticks[0]
        self.top = self.ticks[-1]

    def position(self, y: float) -> float:
        """How far down `y` is, from 0 at the top to 100 at the bottom."""
        return round(100 * (self.top - y) / (self.top - self.bottom), 2)


def _bars_path(heights: _Heights, y_axis: _YAxis) -> str:
    """The SVG path of a bar in each slot, with a tenth of the slot clear on either side."""
    base = y_axis.position(0)
    bars = [f"M{slot + 0.1:.1f} {base}V{y_axis.position(y)}h.8V{base}z" for slot, y in heights.items()]
    return "".join(bars)


def _line_path(heights: _Heights, y_axis: _YAxis) -> str:
    """The SVG path of a line through the middle of each slot."""
    corners = [f"{slot + 0.5} {y_axis.position(y)}" for slot, y in heights.items()]
    return "M" + "L".join(corners)


def _band_path(lows: _Heights, highs: _Heights, y_axis: _YAxis) -> str:
    """The SVG path along the highs, and back along the lows."""
    back = _line_path(dict(reversed(list(lows.items()))), y_axis)
    return _line_path(highs, y_axis) + back.replace("M", "L") + "z"


def _dots(index: int, heights: _Heights, x_axis: _XAxis, y_axis: _YAxis) -> list[Node]:
    """A dot on each point of a line, unless they would be crowded."""
    if x_axis.slots > MAX_DOTS:
        return []
    dots = []
    for slot, y in heights.items():
        x = x_axis.low + slot  # With so few slots, each holds one number.
        dots.append(h(f"circle.series-{index}", cx=x_axis.position(x), cy=f"{y_axis.position(y)}%", r=3))
    return dots


def _plot(
    series: Sequence[Series],
    x_axis: _XAxis,
    marked: int | None,
    target: int | None,
    y_text: Callable[[float], str],
    band: Band | None,
) -> list[Node]:
    """All that is shown, from the back to the front."""
    all_heights = [x_axis.heights(each.points) for each in series]
    edges = [x_axis.heights(band.lows), x_axis.heights(band.highs)] if band else []
    y_axis = _YAxis(all_heights + edges, from_zero=band is None)
    marked_slot = None if marked is None else x_axis.slot(marked)

    marks = [h("path.band", d=_band_path(edges[0], edges[1], y_axis))] if band else []
    if target is not None and target <= x_axis.high:
        first_slot = max(0, x_axis.slot(target))
        marks.append(h("path.target", d=f"M{first_slot} 0H{x_axis.slots}V100H{first_slot}z"))
    dots = []
    for index, heights in enumerate(all_heights):
        if not series[index].line:
            marks.append(h(f"path.bars.series-{index}", d=_bars_path(heights, y_axis)))
            if marked_slot is not None and marked_slot in heights:
                marked_bar = {marked_slot: heights[marked_slot]}
                marks.append(h("path.marked", d=_bars_path(marked_bar, y_axis)))
        elif heights:
            marks.append(h(f"path.line.series-{index}", d=_line_path(heights, y_axis)))
            dots += _dots(index, heights, x_axis, y_axis)
    stretched = h("svg", marks, viewBox=f"0 0 {x_axis.slots} 100", preserveAspectRatio="none")

    grid = []
    y_labels = []
    for y in y_axis.ticks:
        level = f"{y_axis.position(y)}%"
        grid.append(h("line.grid", x1=0, x2="100%", y1=level, y2=level))
        y_labels.append(h("text.y", y_text(y), x=-6, y=level, dy=4))

    x_labels = [h("text", short(x), x=x_axis.position(x), y="100%", dy=16) for x in x_axis.ticks()]
    if marked is not None:
        x_labels.append(h("text.pointer", f"▾{short(marked)}", x=x_axis.position(marked), y=-4, dx=-4))

    return [*grid, *y_labels, stretched, *dots, *x_labels]


def _legend(series: Sequence[Series]) -> list[Node]:
    """A key for each series. One series alone needs none."""
    if len(series) < 2:
        return []
    return [h(f"span.key.series-{at}", each.name, data_line=each.line) for at, each in enumerate(series)]


def _chance_text(chance: float) -> str:
    return percent(chance, 4)


def chart(
    label: str,
    series: Sequence[Series],
    *,
    x_title: str,
    marked: int | None = None,
    y_text: Callable[[float], str] = _chance_text,
    band: Band | None = None,
    target: int | None = None,
    averaged: bool = False,
) -> Node:
    """A chart of bars and lines over whole numbers.

    `label` is for screen readers, `marked` is an x to point out, and `y_text` writes the y axis's labels.
    From `target` on, the ground is shaded. `averaged` suits noisy values, where several share a bar.
    """
    xs = [x for each in series for x in each.points]
    if marked is not None:
        xs.append(marked)
    x_axis = _XAxis(xs, averaged)
    # The data attributes let a page tell which x was tapped.
    plot = h(
        "svg",
        _plot(series, x_axis, marked, target, y_text, band),
        role="img",
        aria_label=label,
        data_low=x_axis.low,
        data_slots=x_axis.slots,
        data_per_slot=x_axis.per_slot,
    )
    caption = h(
        "figcaption", h("span", x_title), _legend(series), h("span.key.band", band.name) if band else None
    )
    return h("figure.chart", plot, caption)
