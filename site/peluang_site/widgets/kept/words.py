"""What a series is called, wherever it is listed."""

from peluang.prizes.model import Series
from peluang_site.views.language import _


def series_kind(series: Series) -> str:
    """Arisan or door prizes."""
    return _("Arisan") if series.is_arisan else _("Door prizes")


def series_title(series: Series) -> str:
    """The series' title, or its kind if it has none."""
    return series.title or series_kind(series)
