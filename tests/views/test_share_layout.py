"""A picture to post keeps every name whole and inside its frame."""

import pytest

from peluang_site.views import posts
from peluang_site.views.posts import Card, Line, Picture
from peluang_site.widgets.share import layout


def measure(text, font):
    return 0.6 * font.size * len(text)


@pytest.mark.parametrize(
    "name", ["Raden Roro Ayu Sekar Kusumaningtyas Wardhani", "W" * 100, "عبد الرحمن بن خالد"]
)
def test_forty_names_are_whole_and_inside_the_picture(name):
    cards = [Card("Senin", [Line(name)] * 8, at) for at in range(5)]
    drawing = layout.lay_out(Picture("Piket", "7A", posts.in_rows(cards)), measure)
    texts = [shape for shape in drawing.shapes if isinstance(shape, layout.Text)]
    assert "".join(text.text for text in texts).replace(" ", "").count(name.replace(" ", "")) == 40
    assert len({(text.x, text.y) for text in texts}) == len(texts)
    for text in texts:
        assert 0 < text.y < drawing.height
        if text.align == "left":
            assert text.x + measure(text.text, text.font) < drawing.width
