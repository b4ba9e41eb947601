"""Small SVG charts. Marks stretch with the page while labels keep their size."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from peluang_site.views.language import Real, percent, short
from peluang_site.views.markup import Node, h

MAX_BARS = 150
MAX_DOTS = 40


class Series(NamedTuple):
    name: str
    points: Mapping[int, Real]
    line: bool = False


def _ticks(low: float, high: float, most: int, least_step: float = 0) -> list[float]:
    """Round values that cover `low` to `high`."""
    rough = max((high - low) / most, least_step) or 1
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    first = math.floor(low / step)
    return [index * step for index in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _binned(points: Mapping[int, Real], low: int, width: int) -> dict[int, float]:
    """The tallest value in each bin, which keeps the outline and the scale of the chart."""
    bins: dict[int, float] = {}
    for x, y in points.items():
        slot = (x - low) // width
        bins[slot] = max(float(y), bins.get(slot, -math.inf))
    return dict(sorted(bins.items()))


def chart(
    label: str,
    series: Sequence[Series],
    *,
    x_title: str,
    marked: int | None = None,
    y_text: Callable[[float], str] = lambda chance: percent(chance, 4),
) -> Node:
    """Bars and lines over whole numbers. `marked` points one out."""
    xs = [x for one in series for x in one.points] + ([] if marked is None else [marked])
    low, high = min(xs, default=0), max(xs, default=0)
    width = -((low - high - 1) // MAX_BARS)
    slots = (high - low) // width + 1
    bins = [_binned(one.points, low, width) for one in series]
    ys = [0.0, *(y for one in bins for y in one.values())]
    y_ticks = _ticks(min(ys), max(ys), 4)

    def down(y: float) -> float:
        return round(100 * (y_ticks[-1] - y) / (y_ticks[-1] - y_ticks[0]), 2)

    def across(x: int) -> str:
        return f"{100 * ((x - low) // width + 0.5) / slots:.2f}%"

    def bars(points: Mapping[int, float]) -> str:
        return "".join(f"M{slot + 0.1:.1f} {down(0)}V{down(y)}h.8V{down(0)}z" for slot, y in points.items())

    marks, dots = [], []
    for index, (one, points) in enumerate(zip(series, bins, strict=True)):
        if not one.line:
            marks.append(h(f"path.bars.series-{index}", d=bars(points)))
            if marked is not None and (slot := (marked - low) // width) in points:
                marks.append(h("path.marked", d=bars({slot: points[slot]})))
        elif points:
            outline = "L".join(f"{slot + 0.5} {down(y)}" for slot, y in points.items())
            marks.append(h(f"path.line.series-{index}", d=f"M{outline}"))
            if slots <= MAX_DOTS:
                dots += [
                    h(f"circle.series-{index}", cx=across(low + slot), cy=f"{down(y)}%", r=3)
                    for slot, y in points.items()
                ]

    digits = len(short(max(-low, high)))
    x_ticks = [round(x) for x in _ticks(low, high, max(2, 26 // (digits + 1)), 1) if low <= x <= high]
    plot = h(
        "svg",
        (h("line.grid", x1=0, x2="100%", y1=f"{down(y)}%", y2=f"{down(y)}%") for y in y_ticks),
        (h("text.y", y_text(y), x=-6, y=f"{down(y)}%", dy=4) for y in y_ticks),
        h("svg", marks, viewBox=f"0 0 {slots} 100", preserveAspectRatio="none"),
        dots,
        (h("text", short(x), x=across(x), y="100%", dy=16) for x in x_ticks),
        None if marked is None else h("text.pointer", f"▾{short(marked)}", x=across(marked), y=-4, dx=-4),
        role="img",
        aria_label=label,
    )
    keys = [h(f"span.key.series-{i}", one.name, data_line=one.line) for i, one in enumerate(series)]
    return h("figure.chart", plot, h("figcaption", h("span", x_title), keys if len(series) > 1 else None))
