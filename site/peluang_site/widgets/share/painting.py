"""Paints a picture on a canvas."""

from __future__ import annotations

import math
from functools import cache

import js
from pyscript import document, window

from peluang_site.views.posts import Picture
from peluang_site.widgets.share import layout
from peluang_site.widgets.share.layout import Box, Font, Path, Text

SHARPNESS = 2
# Safari on an iPhone paints nothing on a larger canvas.
MOST_PIXELS = 16_000_000
CORNER = 9


async def paint(picture: Picture) -> js.Blob:
    """The picture as a PNG."""
    canvas = js.OffscreenCanvas.new(1, 1)
    context = canvas.getContext("2d")
    family = window.getComputedStyle(document.body).getPropertyValue("font-family")

    def use(font: Font) -> None:
        context.font = f"{700 if font.is_bold else 400} {font.size}px {family}"

    @cache
    def measure(text: str, font: Font) -> float:
        use(font)
        return context.measureText(text).width

    width, height, shapes = layout.lay_out(picture, measure)
    scale = min(SHARPNESS, math.sqrt(MOST_PIXELS / (width * height)))
    canvas.width, canvas.height = int(width * scale), int(height * scale)
    context.scale(scale, scale)
    context.fillStyle = layout.PAPER
    context.fillRect(0, 0, width, height)
    context.lineWidth = 2
    context.textBaseline = "middle"
    for shape in shapes:
        match shape:
            case Text(text, x, y, font, align, colour):
                use(font)
                context.textAlign, context.fillStyle = align, colour
                context.fillText(window.peluangIsolateNames(text), x, y)
            case Box(x, y, box_width, box_height, fill, edge):
                context.fillStyle, context.strokeStyle = fill, edge
                context.beginPath()
                context.roundRect(x, y, box_width, box_height, CORNER)
                context.fill()
                context.stroke()
            case Path(points):
                context.strokeStyle = layout.EDGE
                context.beginPath()
                for x, y in points:
                    context.lineTo(x, y)
                context.stroke()
    return await canvas.convertToBlob()
