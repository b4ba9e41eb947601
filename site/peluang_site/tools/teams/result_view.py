"""Teams as cards, text and CSV."""

from collections.abc import Sequence
from functools import lru_cache

from peluang.lists import splitting
from peluang.lists.model import NameList, Split
from peluang.names.model import MAX_NAMES, Person
from peluang.text.spreadsheet import text_cell, to_csv
from peluang_site.tools.teams.model import TapPerson
from peluang_site.views import posts
from peluang_site.views.changes import remembered
from peluang_site.views.language import _, date_text, decimal_mark, ngettext, number, say
from peluang_site.views.markup import Node, h
from peluang_site.views.posts import Card, Line, Picture, Post
from peluang_site.widgets.projector import view as projector
from peluang_site.widgets.results import view as results

CAPTAIN = " ★"
MOST_PLANNED = 24
# A random order goes on the projector in columns of this many.
ORDER_COLUMN = 12


def _result(selector: str, content: list[Node], style: str | None = None) -> Node:
    """A shuffle moves every name, so `data-replaced` tells a render not to compare the old with the new."""
    return h(
        selector, content, id="result", role="group", aria_label=_("Result"), data_replaced=True, style=style
    )


@remembered
def waiting(sizes: Sequence[int], days: Sequence[int]) -> Node:
    """Cards of the planned sizes, with a question mark for each member. With no plan, one question mark."""
    planned = []
    for at, size in enumerate(sizes[:MOST_PLANNED]):
        planned.append(results.team_card(at, results.team_title(at, day_names(days)), [h("li", "?")] * size))
    return _result("div.teams.fitted.waiting", planned or [h("p.quiet", "?")])


def day_names(days: Sequence[int]) -> list[str]:
    """These days of the week, which count from 0 for Monday."""
    week = _("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()
    return [week[day] for day in days]


def team_title(names: NameList, split: Split, at: int) -> str:
    """A team's day, name or number."""
    return results.team_title(at, day_names(split.days) or splitting.titles(names, split))


def title(names: NameList, split: Split) -> str:
    """What the result is, and whose."""
    kind = _("Random order") if split.is_order else _("Groups")
    what = split.title.strip() or (_("Duty rota") if split.days else kind)
    return f"{what} · {names.title}" if names.title else what


def _labels(names: NameList, split: Split) -> list[list[str]]:
    teams = splitting.members(names, split.teams)
    return [[label(person, names, split) for person in team] for team in teams]


def label(person: Person, names: NameList, split: Split) -> str:
    """The person's name, with a star for a captain."""
    is_captain = person.id in names.captains and not split.is_order
    return person.label + CAPTAIN if is_captain else person.label


def _in_columns(order: list[str]) -> list[list[str]]:
    return [order[start : start + ORDER_COLUMN] for start in range(0, len(order), ORDER_COLUMN)]


@remembered
def cards(names: NameList, split: Split, picked: str) -> Node:
    """A card for each team, whose names are buttons for swapping; or the random order."""
    made = []
    if split.is_order:
        for at, column in enumerate(_in_columns(_labels(names, split)[0])):
            made.append(results.ranked(column, start=1 + at * ORDER_COLUMN))
    else:
        for at, team in enumerate(splitting.members(names, split.teams)):
            rows = [_person(each.id, label(each, names, split), each.id == picked) for each in team]
            average = splitting.average(team, names.plan.balance)
            note = "" if average is None else _("Average {value}", value=number(average, 1))
            made.append(results.team_card(at, team_title(names, split, at), rows, note))
    return _result("div.teams.fitted", made, _projector_fit(names, split))


@lru_cache(2 * MAX_NAMES)  # A shuffle or a tap needs nearly all the same buttons again.
def _person(person: str, name: str, is_picked: bool) -> Node:
    pressed = "true" if is_picked else "false"
    swap = h(
        "button.person",
        name,
        type="button",
        id=f"person-{person}",
        aria_pressed=pressed,
        sends=TapPerson(person),
    )
    return h("li", swap)


@remembered
def _projector_fit(names: NameList, split: Split) -> str:
    """The style that fits this result on a projector."""
    teams = _labels(names, split)
    if split.is_order:
        return projector.fit(_in_columns([f"000. {name}" for name in teams[0]]))
    return projector.fit([[f"{team_title(names, split, at)} 0", *team] for at, team in enumerate(teams)])


def _date_line(split: Split) -> str:
    return date_text(split.date) + (f" · {_('adjusted by hand')}" if split.is_adjusted else "")


def heading(names: NameList, split: Split) -> str:
    """The title and the date, and whether the result was changed by hand."""
    return f"{title(names, split)} · {_date_line(split)}"


def fairness(names: NameList, split: Split) -> list[Node]:
    """How the result was made, how many repeats it has, and any rule that it breaks."""
    if split.is_adjusted:
        how = _("This was changed after the draw, so it is no longer left to chance alone.")
    elif split.is_order:
        how = _("Drawn at random: every order was equally likely.")
    elif split.is_even:
        how = _("Drawn at random: every split that keeps the rules was equally likely.")
    else:
        how = _("Found by a search: a good split, though not every split was equally likely.")
    broken = [] if splitting.is_outdated(names, split) else splitting.broken_rules(names, split)
    said = [h("p.notice", say(rule)) for rule in broken]
    repeats = None if split.is_order or split.is_adjusted else splitting.repeats(names, split)
    if repeats == 0:
        said.append(h("p.headline", _("Everyone has new partners.")))
    elif repeats:
        pairs = ngettext(
            "{count} pair has been together before.", "{count} pairs have been together before.", repeats
        )
        said.append(h("p.headline", pairs))
    return [*said, h("p.hint", how)]


def as_text(names: NameList, split: Split) -> str:
    """The result for a chat. It says nothing of rules or marks."""
    teams = _labels(names, split)
    titles = [team_title(names, split, at) for at in range(len(teams))]
    text = results.numbered(teams[0]) if split.is_order else results.teams_as_text(teams, titles)
    return f"{heading(names, split)}\n\n{text}"


def post(names: NameList) -> Post | None:
    """What Share sends."""
    split = names.split
    if not split or not any(teams := _labels(names, split)):
        return None
    if split.is_order:
        made = posts.in_columns("", posts.numbered_lines(teams[0]))
    else:
        made = [
            Card(team_title(names, split, at), list(map(Line, team)), at) for at, team in enumerate(teams)
        ]
    return Post(as_text(names, split), Picture(title(names, split), _date_line(split), posts.in_rows(made)))


def as_csv(names: NameList, split: Split) -> str:
    """A row for each person."""
    teams = splitting.members(names, split.teams)
    if split.is_order:
        rows = [[str(place), text_cell(person.label)] for place, person in enumerate(teams[0], 1)]
        return to_csv([["#", _("Name")], *rows], decimal_mark())
    rows = [[_("Day") if split.days else _("Team"), _("Name"), _("Captain")]]
    for at, team in enumerate(teams):
        first = text_cell(team_title(names, split, at))
        rows += [
            [first, text_cell(person.label), "★" if person.id in names.captains else ""] for person in team
        ]
    return to_csv(rows, decimal_mark())
