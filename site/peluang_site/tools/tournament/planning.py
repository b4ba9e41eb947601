"""Reading the fields of a new tournament."""

from collections.abc import Mapping

from peluang.lists import splitting
from peluang.names import entries
from peluang.text import clean, shortened
from peluang.tournament import drawing
from peluang.tournament.model import GROUPS, LEAGUE, MAX_ENTRANTS, Entrant, Rules, Tournament
from peluang_site.tools.tournament.model import Cup
from peluang_site.views.fields import Fields
from peluang_site.views.language import listed
from peluang_site.widgets.grouping import model as grouping
from peluang_site.widgets.kept.tournaments import FORMAT_NAMES
from peluang_site.widgets.results.view import team_title

LONGEST_MEMBERS = 120


def has_teams(model: Cup) -> bool:
    """Whether Teams has split the list."""
    split = model.listing.names.split
    return split is not None and not split.is_order


def is_of_teams(model: Cup) -> bool:
    """Whether the entrants are those teams, and not the list's names."""
    return has_teams(model) and model.draft.text("from") == "teams"


def entrants(model: Cup) -> dict[str, Entrant]:
    """The entrants, by the ids that the fields know them by. A pair with no title goes by its two names."""
    names = model.listing.names
    if not names.split or not is_of_teams(model):
        return {person: Entrant(label) for person, label in entries.distinct_labels(names.present).items()}
    teams = {}
    for at, team in enumerate(splitting.members(names, names.split.teams)):
        members = [person.label for person in team]
        has_title = any(names.plan.titles[at : at + 1])
        if len(members) in (1, 2) and not has_title:
            entrant = Entrant(" / ".join(members))
        else:
            entrant = Entrant(team_title(at, names.plan.titles), shortened(listed(members), LONGEST_MEMBERS))
        teams[f"{names.split.id}-{at}"] = entrant
    return teams


def labels(model: Cup) -> dict[str, str]:
    """Each entrant's name, by id."""
    return {key: entrant.name for key, entrant in entrants(model).items()}


def chosen_format(draft: Fields, count: int) -> str:
    """The format that the organiser chose, or else the one that suits so many entrants."""
    return draft.text("format") if draft.text("format") in FORMAT_NAMES else drawing.proposed_format(count)


def groups_text(draft: Fields, count: int) -> str:
    """What the field for the number of groups holds."""
    return draft.texts.get("group-count", str(drawing.proposed_groups(count)))


def group_count(draft: Fields, count: int) -> int:
    """How many groups there are to be. A bad number is refused at its field."""
    if chosen_format(draft, count) != GROUPS:
        return 1
    return draft.put("group-count", groups_text(draft, count)).whole("group-count", 2, MAX_ENTRANTS // 2)


def rules(draft: Fields) -> Rules:
    """The rules that the fields give."""
    return Rules(
        legs=2 if draft.is_on("legs") else 1,
        through=1 if draft.text("through") == "1" else 2,
        has_third_place=draft.is_on("third-place"),
    )


def seeds(draft: Fields, known: Mapping[str, object]) -> list[str]:
    """The seeds' ids, best first."""
    return [seed for seed in draft.text("seeds").splitlines() if seed in known]


def clubs(model: Cup, names: Mapping[str, str]) -> list[list[str]]:
    """The ids of those who are to be in different groups."""
    people = [] if is_of_teams(model) else model.listing.names.present
    return grouping.by_column(model.draft, people) + grouping.tapped(model.draft, names)


def undrawn(model: Cup) -> Tournament:
    """The tournament that the fields describe."""
    found = entrants(model)
    id_of = {key: at for at, key in enumerate(found)}
    chosen = chosen_format(model.draft, len(found))
    apart = clubs(model, labels(model)) if chosen == GROUPS else []
    return Tournament(
        title=clean(model.draft.text("title")),
        format=chosen,
        entrants=tuple(found.values()),
        seeds=() if chosen == LEAGUE else tuple(id_of[seed] for seed in seeds(model.draft, found)),
        clubs=tuple(tuple(id_of[key] for key in club) for club in apart),
        rules=rules(model.draft),
    )
