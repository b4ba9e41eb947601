"""What a device or a backup holds."""

from typing import NamedTuple

from peluang.dice.saved_rolls import SavedRoll
from peluang.draw.sealing import Draw
from peluang.league.model import League
from peluang.lists.model import NameList
from peluang.numbers import Hat
from peluang.prizes.model import Series
from peluang.prizes.standing import Standing
from peluang.storage.backups import Backup
from peluang_site.views.language import _, ngettext
from peluang_site.views.markup import Node, h
from peluang_site.widgets.kept.words import series_kind, series_title


class Thing(NamedTuple):
    """Something that is kept. `tool` is the slug of the tool that opens it."""

    tool: str
    name: str
    about: str


def _names(count: int) -> str:
    return ngettext("{count} name", "{count} names", count)


def of_league(league: League) -> Thing:
    """With its nights and players, and any unfinished night, which may be all that a copy differs in."""
    nights = ngettext("{count} night", "{count} nights", len(league.nights))
    players = ngettext("{count} player", "{count} players", len(league.roster))
    about = f"{nights} · {players}"
    if league.draft:
        about += f" · {_('an unfinished night')}"
    return Thing("league", league.name, about)


def of_list(names: NameList) -> Thing:
    """With its lines, since reading every list for its people would be slow."""
    lines = ngettext("{count} line", "{count} lines", sum(bool(line.text.strip()) for line in names.lines))
    return Thing("teams", names.title, f"{_('A list of names')} · {lines}")


def of_series(series: Series) -> Thing:
    """With its winners so far, which tell an older copy from a newer."""
    winners = ngettext("{count} winner", "{count} winners", len(Standing(series).wins))
    return Thing(
        "prizes", series_title(series), f"{series_kind(series)} · {_names(len(series.names))} · {winners}"
    )


def of_draw(draw: Draw) -> Thing:
    """With whether it still waits."""
    about = _names(len(draw.terms.entries)) if draw.reply else _("Waiting for the witness")
    return Thing("draw", draw.terms.title or _("Sealed draw"), f"{_('Sealed draw')} · {about}")


def of_roll(roll: SavedRoll) -> Thing:
    """With its notation."""
    return Thing("dice", roll.name, roll.text)


def of_hat(hat: Hat) -> Thing:
    """With how many numbers stay out."""
    return Thing("numbers", _("Random numbers"), _("{count} drawn so far", count=len(hat.drawn)))


def things(held: Backup) -> list[Thing]:
    """All of it but the wallet."""
    return [
        *map(of_league, held.leagues),
        *map(of_list, held.lists),
        *map(of_series, held.series),
        *map(of_draw, held.draws),
        *map(of_roll, held.rolls),
        *map(of_hat, held.hats),
    ]


def offered_row(thing: Thing) -> Node:
    """A line of the preview."""
    return h("li", h("span", h("strong", thing.name), h("span.hint", thing.about)))
