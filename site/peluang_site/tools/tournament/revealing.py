"""The order in which a projector reveals the draw."""

from itertools import zip_longest

from peluang.tournament.model import LEAGUE, Tournament
from peluang_site.tools.tournament import words
from peluang_site.tools.tournament.model import Cup
from peluang_site.views.language import _


def can_be_revealed(tournament: Tournament) -> bool:
    """A league's draw is only the order of its matches, and a draw is no news once play has begun."""
    return tournament.format != LEAGUE and not tournament.results


def count_shown(model: Cup) -> int | None:
    """How many names the room has seen, or None if it sees them all."""
    if model.is_projected and model.shown and can_be_revealed(model.shown):
        return model.revealed
    return None


def order(tournament: Tournament) -> list[int]:
    """The seeds, and then the slots from the top; or one name for each group in turn."""
    draw = tournament.draw
    in_turn = [entrant for row in zip_longest(*draw.groups) for entrant in row]
    seeds = [seed for seed in tournament.seeds if seed in draw.slots]
    return [entrant for entrant in dict.fromkeys([*seeds, *draw.slots, *in_turn]) if entrant is not None]


def hidden(model: Cup) -> frozenset[int]:
    """The entrants whom the room has yet to see."""
    count = count_shown(model)
    return frozenset(order(model.shown)[count:] if model.shown and count is not None else ())


def where(tournament: Tournament, turn: int) -> str:
    """Where the name goes that is revealed at this turn."""
    revealed = order(tournament)[: turn + 1]
    draw = tournament.draw
    for at, group in enumerate(draw.groups):
        if revealed[-1] in group:
            return words.group_name(at)
    slot = draw.slots.index(revealed[-1])
    opponent = draw.slots[slot - 1 if slot % 2 else slot + 1]
    if opponent is None:
        return _("Bye")
    return _("against {name}", name=tournament.name(opponent) if opponent in revealed else "?")
