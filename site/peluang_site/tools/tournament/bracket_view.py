"""The whole knockout as one picture, which scales to a desktop, a projector or a printed page."""

from functools import lru_cache
from typing import NamedTuple

from peluang.text import shortened
from peluang.tournament.fixtures import Match, Side
from peluang.tournament.model import THIRD_PLACE
from peluang.tournament.progress import Progress
from peluang_site.tools.tournament import words
from peluang_site.views.language import _
from peluang_site.views.markup import Node, h, with_classes

WIDTH = 168
LINE = 21
GAP = 16
PITCH = 2 * LINE + 8
HEADING = 24
LONGEST_NAME = 18
# With more matches than this in the first round, the lower half goes on the right.
MOST_IN_ONE_COLUMN = 8


class Spot(NamedTuple):
    """The left edge and the middle of a match's box."""

    x: int
    y: int


class _Line(NamedTuple):
    text: str
    score: str
    kind: str


class _Layout:
    def __init__(self, first_round: int) -> None:
        self.rounds = first_round.bit_length()
        self.has_two_sides = first_round > MOST_IN_ONE_COLUMN
        self.first_round = first_round
        self.columns = 2 * self.rounds - 1 if self.has_two_sides else self.rounds
        self.height = PITCH * (first_round // 2 if self.has_two_sides else first_round)

    def spot(self, depth: int, place: int) -> Spot:
        """Where the match goes that has this place in the round of this depth."""
        in_round = self.first_round >> depth
        column = depth
        if self.has_two_sides and in_round > 1:
            in_round //= 2
            if place >= in_round:
                column, place = self.columns - 1 - depth, place - in_round
        return Spot(column * (WIDTH + GAP), HEADING + self.height * (2 * place + 1) // (2 * in_round))


def bracket(progress: Progress | None, hidden: frozenset[int]) -> Node:
    """`hidden` are the entrants whom a projector has yet to reveal. The cards have the same as text."""
    rounds = progress.fixtures.knockout if progress else []
    if progress is None or not rounds:
        return h("div.card", id="bracket", hidden=True)
    layout = _Layout(len(rounds[0]))
    height = HEADING + layout.height
    drawn = []
    for depth, matches in enumerate(rounds):
        for place, match in enumerate(match for match in matches if match.stage != THIRD_PLACE):
            spot = layout.spot(depth, place)
            onward = layout.spot(depth + 1, place // 2) if depth + 1 < len(rounds) else None
            if spot.y == layout.spot(depth, 0).y:
                drawn.append(_heading(match, spot.x, HEADING - 9))
            drawn.append(_box(spot, onward, match_lines(progress, match, hidden)))
    if rounds[-1][0].stage == THIRD_PLACE:
        final = layout.spot(len(rounds) - 1, 0)
        spot = Spot(final.x, final.y + PITCH + HEADING)
        drawn += [
            _heading(rounds[-1][0], spot.x, spot.y - LINE - 6),
            _box(spot, None, match_lines(progress, rounds[-1][0], hidden)),
        ]
        height = max(height, spot.y + PITCH // 2)
    width = layout.columns * (WIDTH + GAP) - GAP
    picture = h("svg", drawn, viewBox=f"-2 0 {width + 4} {height}", role="img", aria_label=_("Bracket"))
    return h("div.card", picture, id="bracket", style=f"--width:{width}px")


def _heading(match: Match, x: int, y: int) -> Node:
    return h("text.round", words.stage_name(match.stage), x=x + WIDTH // 2, y=y)


def match_lines(progress: Progress, match: Match, hidden: frozenset[int]) -> tuple[_Line, ...]:
    """The two sides of a match, each with its score."""
    result = progress.result(match)
    lines = []
    for at, side in enumerate((match.one, match.other)):
        entrant = progress.entrant(side)
        has_won = result is not None and result.winner == entrant
        score = str(result.score[at]) if result and result.score else "✓" * has_won
        if result and result.is_walkover and has_won:
            score = _("w/o")
        if result and result.penalties:
            score += f" ({result.penalties[at]})"
        kind = with_classes("text", won=has_won, unknown=entrant is None or entrant in hidden)
        lines.append(_Line("?" if entrant in hidden else _label(progress, side, len(score)), score, kind))
    return tuple(lines)


def _label(progress: Progress, side: Side | None, room_taken: int) -> str:
    entrant = progress.entrant(side)
    if entrant is None:
        return words.side_name(progress, side)
    marks = words.marks(progress.tournament, entrant)
    return f"{_short(progress.tournament.name(entrant), LONGEST_NAME - len(marks) - room_taken)} {marks}"


_short = lru_cache(512)(shortened)


@lru_cache(256)  # A result changes two boxes, and the rest stay as they are.
def _box(spot: Spot, onward: Spot | None, lines: tuple[_Line, ...]) -> Node:
    x, y = spot
    path = f"M{x} {y}h{WIDTH}"
    if onward and onward.x > x:
        path += f"h{GAP // 2}V{onward.y}h{GAP // 2}"
    elif onward:
        path += f"M{x} {y}h-{GAP // 2}V{onward.y}h-{GAP // 2}"
    texts = []
    for at, line in enumerate(lines):
        baseline = y + at * LINE - 6
        texts.append(h(line.kind, line.text, x=x + 6, y=baseline))
        texts.append(h(f"{line.kind}.end", line.score, x=x + WIDTH - 6, y=baseline))
    frame = h("rect", x=x, y=y - LINE, width=WIDTH, height=2 * LINE, rx=6)
    return h("g", frame, h("path", d=path), texts, id=f"box-{x}-{y}")
