"""Where on a row each result stands. The columns' roles make the shape.

One player and one place: a row is a result. Several places: their headings are the nights if a column holds
the player, and the players if none does. Several players: their headings are places, or nights, or they stand
in blocks side by side, or they are the parts of one name.
"""

from bisect import bisect
from collections.abc import Mapping
from typing import NamedTuple

from peluang.league import places
from peluang.league.sheets import cells, dates
from peluang.league.sheets.layout import Layout
from peluang.league.sheets.table import Cell, Grid, Line


class Slot(NamedTuple):
    """A `Cell` is a heading that holds for every row. With no `night`, the row says which night it is."""

    player: list[int] | Cell
    place: int | Cell
    night: Cell | None = None
    beside: Mapping[str, int] = {}

    def result(self, line: Line) -> dict[str, Cell]:
        """Its cells on this row, by role."""
        if isinstance(self.player, Cell):
            player = self.player
        else:
            name = " ".join(filter(None, map(line.cell, self.player)))
            player = Cell(name, line.number, self.player[0])
        place = self.place if isinstance(self.place, Cell) else line.located(self.place)
        rank, prize = cells.place_and_prize(place.text)
        found = {"player": player, "place": place._replace(text=rank)}
        if prize:
            found["winnings"] = place._replace(text=prize)
        return found | {role: line.located(at) for role, at in self.beside.items() if line.cell(at)}


def find(grid: Grid, layout: Layout) -> list[Slot]:
    slots = _bare(grid, layout)
    anchors = [_anchor(slot, layout) for slot in slots]
    for column in layout.columns(*cells.OF_A_RESULT) if slots else ():
        at = max(0, bisect(anchors, column) - 1)
        slots[at] = slots[at]._replace(beside={**slots[at].beside, layout.roles[column]: column})
    return slots


def _anchor(slot: Slot, layout: Layout) -> int:
    """The column that is the slot's own. Counts and prizes belong to the one before them."""
    if isinstance(slot.player, list) and len(layout.columns("player")) > 1:
        return slot.player[0]
    return slot.place if isinstance(slot.place, int) else slot.place.column


def _bare(grid: Grid, layout: Layout) -> list[Slot]:
    heading = layout.headings.located
    players, ranks = layout.columns("player"), layout.columns("place") or layout.columns("points")
    if not players:
        return [Slot(heading(c), c) for c in ranks] if ranks[1:] else []
    if not ranks:
        return [Slot([c], heading(c)) for c in players if places.place(heading(c).text)]
    if players[1:] and len(ranks) == len(players):
        return _side_by_side(grid, layout, list(zip(players, ranks, strict=True)))
    if not ranks[1:] and all(dates.names_a_night(heading(c).text) for c in players):
        return [Slot([c], ranks[0], heading(c)) for c in players]
    across = ranks[1:] or (not layout.columns("date") and dates.names_a_night(heading(ranks[0]).text))
    return [Slot(players, c, heading(c) if across else None) for c in ranks]


def _side_by_side(grid: Grid, layout: Layout, blocks: list[tuple[int, int]]) -> list[Slot]:
    """Each block is a night, named on the row above its headings."""
    above = grid.lines[layout.start - 2] if layout.start > 1 else layout.headings._replace(cells=[])
    labels = [above.located(c) for c, text in enumerate(above.cells) if text and cells.role(text) != "date"]
    if len(labels) != len(blocks):
        labels = [Cell("", above.number, player) for player, _rank in blocks]
    return [Slot([player], rank, label) for (player, rank), label in zip(blocks, labels, strict=True)]
