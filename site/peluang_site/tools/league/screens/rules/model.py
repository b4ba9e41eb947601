"""A league's name and scoring as they are being edited."""

from typing import NamedTuple

from peluang.errors import InputError
from peluang.league.model import League, Rules
from peluang.league.standings import Season
from peluang_site.views.fields import ON, Fields
from peluang_site.widgets.workbench.model import Workbench


def fields_of(name: str, rules: Rules) -> Fields:
    """The form's own fields, filled from a league."""
    split_ties = ON if rules.split_ties else ""
    return Fields(
        {"name": name, "best": str(rules.best), "minimum": str(rules.minimum), "split-ties": split_ties}
    )


class RulesForm(NamedTuple):
    """It is kept on the league's desk, so it outlasts a look at another screen.

    `name` and `rules` are what it was filled from.
    """

    name: str
    rules: Rules
    fields: Fields
    workbench: Workbench

    @property
    def is_changed(self) -> bool:
        return self.workbench.text != self.rules.formula or self.fields != fields_of(self.name, self.rules)


class Question(NamedTuple):
    """What the standings of this league would be with this formula and these fields."""

    league: League
    formula: str | None
    fields: Fields


class RulesScreen(NamedTuple):
    """`answer` is to the `question`, which follows the form."""

    season_name: str = ""
    question: Question | None = None
    is_comparing: bool = False
    answer: Season | None = None


class Compare(NamedTuple):
    """Typing has paused."""


class Compared(NamedTuple):
    question: Question | None
    answer: Season | InputError


class SaveRules(NamedTuple):
    pass


class NewSeason(NamedTuple):
    pass


class ScoreByFormula(NamedTuple):
    """Drop the points and the bonuses that came from a sheet."""
