"""All that the guide knows, and the message of its own that can reach it."""

from typing import NamedTuple

from peluang.experiments import Runs, Tally
from peluang_site.views.fields import Fields


class Guide(NamedTuple):
    """What has been typed in the calculators, and the last outcome of each experiment."""

    fields: Fields = Fields()
    after_streaks: Tally | None = None
    runs: Runs | None = None
    option: int | None = None
    faces: Tally | None = None


class Try(NamedTuple):
    experiment: str
